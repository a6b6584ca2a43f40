import { findLargest, findMedian, groupBy, sumOf } from '../../common/statistics.js'
import { WHOLE_RECORDING } from '../../model/measurement.js'
import type { RecordedStep, RecordedSteps } from '../../model/timing.js'
import { findSteps, type RankSteps } from './bounds.js'
import { describeContents, listWaits, type GpuTime } from './contents.js'
import { measureHostSpeed } from './host-speed.js'
import { countWarmUp, describeLengths, measureLength } from './lengths.js'
import { Union } from './spans.js'
import type { Timeline } from './timeline.js'

/** Each GPU takes a pass over all the calls, so their number is limited. */
const MOST_GPUS = 256

/** Streams overlap, so each moment of a GPU's busy time goes to one piece of work. */
function shareTime({ work }: Timeline, rows: readonly number[]): GpuTime {
  const shares = new Float64Array(work.count)
  const [computing, background, busy] = [new Union(), new Union(), new Union()]
  for (const union of [computing, background])
    for (const row of rows) {
      if (work.what(row).isBackground !== (union === background)) continue
      const fresh = { start: Math.max(work.start(row), union.end), end: work.end(row) }
      shares[row] = Math.max(0, fresh.end - fresh.start) - (union === background ? computing.cover(fresh) : 0)
      union.add(work.start(row), work.end(row))
    }
  for (const row of rows) busy.add(work.start(row), work.end(row))
  return { shares, busy }
}

function measureRank(
  timeline: Timeline,
  rows: readonly number[],
  { steps, launchers }: RankSteps
): Pick<RecordedStep, 'timing' | 'kernels'> | undefined {
  const gpuTime = shareTime(timeline, rows)
  const warmUp = countWarmUp(steps)
  const counted = steps.slice(warmUp).map((step) => {
    const waits = listWaits(timeline, step, launchers)
    const hostNs = Math.max(0, step.range.end - step.range.start - sumOf(waits, ({ ns }) => ns))
    return { step, waits, hostNs, ns: measureLength(step), busyNs: gpuTime.busy.cover(step) }
  })
  const lengths = describeLengths(timeline, steps.slice(warmUp))
  // One step may log, or wait for the profiler to stop. The typical one has the calls that most have.
  const alike = groupBy(counted, ({ step, waits }) => `${step.work.length} ${waits.length}`).values()
  const usual = findLargest(alike, ({ length }) => length) ?? []
  const typical = findLargest(usual.length > 1 ? usual : counted, ({ ns }) => -Math.abs(ns - lengths.quartilesNs[1]))
  if (!typical) return undefined
  const { kernels, ...contents } = describeContents(timeline, typical.step, typical.waits, gpuTime)
  const median = (measure: (step: (typeof counted)[number]) => number): number =>
    Math.round(findMedian(counted.map(measure)))
  const timing = {
    range: typical.step.range.what,
    count: steps.length,
    warmUp,
    ...lengths,
    busyNs: median(({ busyNs }) => busyNs),
    idleNs: median(({ ns, busyNs }) => Math.max(0, ns - busyNs)),
    hostNs: median(({ hostNs }) => hostNs),
    ...measureHostSpeed(timeline, steps, typical.step),
    hasStacks: timeline.hasStacks || undefined,
    ...contents
  }
  return { timing, kernels }
}

/** What tells a report's ranks from their repeats in other reports. */
interface Setting {
  /** The time on the machine's clock from which the timeline counts. */
  zeroNs?: number
  rank?: string
}

/** Measures each process's steps on each GPU alone. `leftOut` counts the step ranges that could not be measured. */
export function measureSteps(timeline: Timeline, { zeroNs, rank = '' }: Setting): RecordedSteps & { leftOut: number } {
  const { work, steps, unclosed } = timeline
  const gpus = groupBy(steps.count > 0 ? work.select() : [], work.lane)
  const ranks: RecordedStep[] = []
  let leftOut = 0
  for (const [gpu, rows] of [...gpus].slice(0, MOST_GPUS)) {
    const found = findSteps(timeline, gpu, rows)
    leftOut = Math.max(leftOut, found.leftOut)
    const [first, last] = [found.steps[0], found.steps.at(-1)]
    if (!first || !last) continue
    const measured = measureRank(timeline, rows, found)
    const during = zeroNs === undefined ? undefined : { start: zeroNs + first.start, end: zeroNs + last.end }
    if (measured) ranks.push({ ...measured, place: `${rank} ${gpu.device ?? ''}`, during })
  }
  const ranges = [...(steps.count + unclosed > 0 ? [timeline.range ?? []].flat() : []), ...timeline.listRanges()]
  const transfers = timeline.range === WHOLE_RECORDING ? [...timeline.transfers.values()] : undefined
  return { ranks, ranges, transfers, leftOut: leftOut + unclosed }
}
