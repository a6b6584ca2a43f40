import { findLargest, groupBy, sumOf } from '../../common/statistics.js'
import { isPageable, isUpload } from '../../knowledge/host-calls.js'
import type { Amount, Origin, StepContents } from '../../model/measurement.js'
import type { StepKernel } from '../../model/timing.js'
import type { Bounds } from './bounds.js'
import { traceOrigins } from './origins.js'
import type { Union } from './spans.js'
import type { Lane, Timeline } from './timeline.js'

/** A call in which the host waited for the GPU. */
export interface Blocked {
  row: number
  name: string
  ns: number
}

const MOST_OF_A_KIND = 50

/** A copy from or to pageable memory holds the host, whatever the call is named. With the wait that follows it, it is one wait. */
export function listWaits({ calls, work }: Timeline, step: Bounds, launchers: ReadonlySet<Lane>): Blocked[] {
  const transfers = step.work.filter((row) => work.what(row).kind === 'transfer')
  const copies = new Map(transfers.map((row) => [work.id(row), work.what(row).name]))
  const waits: Blocked[] = []
  let copying: Blocked | undefined
  for (const row of step.calls) {
    if (calls.lane(row) !== step.range.lane && !launchers.has(calls.lane(row))) continue
    const { name, kind } = calls.what(row)
    const [ns, copy = ''] = [calls.end(row) - calls.start(row), copies.get(calls.id(row))]
    if (kind === 'wait' && copying) copying.ns += ns
    else if (kind === 'wait') waits.push({ row, name, ns })
    const blocks = kind === 'blocking-copy' || (kind === 'copy' && isPageable(copy))
    copying = blocks ? { row, name: isUpload(copy) ? copy : name, ns } : undefined
    if (copying) waits.push(copying)
  }
  return waits
}

/** How long the GPU idled from each wait to the next. The last one's lasts into the next step, for which this one's start stands in. */
function measureIdling({ calls }: Timeline, step: Bounds, waits: readonly Blocked[], busy: Union): number[] {
  const starts = waits.map(({ row }) => Math.max(step.start, calls.start(row)))
  const measure = (start: number, end: number): number => Math.max(0, end - start) - busy.cover({ start, end })
  const leadNs = measure(step.start, starts[0] ?? step.start)
  return starts.map((start, index) => {
    const next = starts[index + 1]
    return next === undefined ? measure(start, step.end) + leadNs : measure(start, next)
  })
}

/** A GPU's busy time, and the share of it that each row of work has. */
export interface GpuTime {
  shares: Float64Array
  busy: Union
}

interface Item extends Origin {
  ns: number
}

/** The origin is that of the longest. */
function addUp(items: readonly Item[]): Amount & Origin {
  const { operator, source } = findLargest(items, ({ ns }) => ns) ?? {}
  return { calls: items.length, ns: Math.round(sumOf(items, ({ ns }) => ns)), operator, source }
}

const keepLongest = <T extends Amount>(amounts: T[]): T[] =>
  amounts.sort((a, b) => b.ns - a.ns).slice(0, MOST_OF_A_KIND)

/** What one step holds. */
export function describeContents(
  timeline: Timeline,
  step: Bounds,
  blocked: readonly Blocked[],
  { shares, busy }: GpuTime
): StepContents & { kernels: StepKernel[] } {
  const { calls, work } = timeline
  const origins = traceOrigins(timeline, step.range, step.calls)
  const callers = new Map(step.calls.map((row) => [calls.id(row), row]))
  const items = step.work.map((row) => {
    const call = callers.get(work.id(row)) ?? -1
    return { row, what: work.what(row), call, ns: shares[row] ?? 0, ...origins.get(call) }
  })
  const ofKind = groupBy(items, ({ what }) => what.kind)
  const launches = [...new Set(items.map(({ call }) => call))]
  const graphs = ofKind.get('graph')
  const idling = measureIdling(timeline, step, blocked, busy)
  const waits = blocked.map((wait, index) => ({ ...wait, idleNs: idling[index] ?? 0, ...origins.get(wait.row) }))
  return {
    launches: launches.length,
    graphLaunches: launches.filter((row) => calls.what(row).kind === 'graph').length,
    graphs: graphs && { calls: graphs.length, ns: addUp(graphs).ns },
    transfers: keepLongest(
      [...groupBy(ofKind.get('transfer') ?? [], ({ what }) => what.name)].map(([name, all]) => ({
        name,
        bytes: sumOf(all, ({ what }) => what.bytes ?? 0),
        hiddenNs: Math.round(sumOf(all, ({ row, ns }) => work.end(row) - work.start(row) - ns)) || undefined,
        ...addUp(all)
      }))
    ),
    waits: keepLongest(
      [...groupBy(waits, ({ name, operator }) => `${name} ${operator ?? ''}`).values()].map((all) => ({
        name: all[0]?.name ?? '',
        longestNs: Math.round(findLargest(all, ({ ns }) => ns)?.ns ?? 0),
        idleNs: Math.round(sumOf(all, ({ idleNs }) => idleNs)),
        ...addUp(all)
      }))
    ),
    kernels: [...groupBy(ofKind.get('kernel') ?? [], ({ what }) => what)].map(([{ name, shape = '' }, all]) => ({
      name,
      shape,
      ...addUp(all)
    }))
  }
}
