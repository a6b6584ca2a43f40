// Why the GPU idles more or less in one step than in another.

import { findLargest, sumOf } from '../common/statistics.js'
import { code, plural } from '../common/text.js'
import type { Part } from '../model/baseline.js'
import type { StepTiming, Wait } from '../model/measurement.js'
import type { KernelPart } from './kernel-parts.js'
import { MOST_LAUNCH_NS } from './noise.js'
import { makePart } from './part.js'

const READS_BACK = /^aten::(?:item|_local_scalar_dense|is_nonzero)$/

/** How much longer the host waits in one step than in another. */
export const measureAddedWaiting = (before: StepTiming, after: StepTiming): number =>
  sumOf(after.waits, ({ ns }) => ns) - sumOf(before.waits, ({ ns }) => ns)

/** The waits that one step has more of than another. A wait cannot cost more than the time for which it held the host. */
function findExtraWaits(
  fewer: StepTiming,
  more: StepTiming
): { count: number; mostNs: number; lead: Wait } | undefined {
  const count = sumOf(more.waits, ({ calls }) => calls) - sumOf(fewer.waits, ({ calls }) => calls)
  const extra = more.waits.flatMap((wait) => {
    const self = fewer.waits.find(({ name, operator }) => name === wait.name && operator === wait.operator)
    const calls = wait.calls - (self?.calls ?? 0)
    // Of waits with one name, the old ones may be the longest.
    const oldNs = self ? Math.min(self.ns, self.calls * (wait.longestNs ?? Infinity)) : 0
    return calls > 0 ? { ...wait, ns: Math.max(0, wait.ns - oldNs) } : []
  })
  const lead = findLargest(extra, ({ ns }) => ns)
  // One just before an old wait holds the host in its place, and the GPU idles only after the old one.
  const seenNs = Math.max(
    sumOf(extra, ({ idleNs = Infinity }) => idleNs),
    measureAddedWaiting(fewer, more)
  )
  const heldNs = sumOf(extra, ({ ns }) => ns)
  return lead && count > 0 ? { count, mostNs: Math.min(heldNs, seenNs), lead } : undefined
}

/** What the launches that one step has more of than another can cost its host. */
const measureExtraLaunches = (fewer: StepTiming, more: StepTiming): number =>
  Math.max(0, more.launches - fewer.launches) *
  Math.min(MOST_LAUNCH_NS, ...[fewer, more].map(({ hostNs, launches }) => hostNs / Math.max(1, launches)))

/** Adds the change in idle time to `parts`, as the cost of the waits and launches that came or went. Returns what they do not explain. */
export function shareIdleTime(before: StepTiming, after: StepTiming, parts: KernelPart[]): number {
  const sign = Math.sign(after.idleNs - before.idleNs)
  const [fewer, more] = sign > 0 ? [before, after] : [after, before]
  const makeIdlePart = (kind: Part['kind'], name: string, ns: number): Part =>
    sign > 0 ? makePart(kind, name, 0, ns) : makePart(kind, name, ns, 0)
  const addTo = (part: Part, ns: number): void => {
    part[sign > 0 ? 'afterNs' : 'beforeNs'] += ns
    part.addedNs += sign * ns
  }
  let left = more.idleNs - fewer.idleNs

  const waits = findExtraWaits(fewer, more)
  if (waits) {
    const { name, operator, source } = waits.lead
    const ns = Math.round(Math.min(left, waits.mostNs))
    const copy = parts.find((part) => part.kind === 'copy' && part.name === name)
    const count = sign > 0 ? plural(waits.count, 'new wait') : `${plural(waits.count, 'wait')} fewer`
    const reason = READS_BACK.test(operator ?? '') ? 'read-back' : 'wait'
    if (copy) addTo(copy, ns)
    else
      parts.push({
        ...makeIdlePart('sync', name, ns),
        why: `${count} in ${code(operator ?? name)}`,
        reason,
        operator,
        source
      })
    left -= ns
  }

  const launchNs = Math.round(Math.min(left, measureExtraLaunches(fewer, more)))
  if (launchNs > 0) {
    const count = `${before.launches} → ${plural(after.launches, 'launch', 'launches')}`
    const owner = parts.find(({ addedLaunches = 0 }) => sign * addedLaunches > (more.launches - fewer.launches) / 2)
    if (more.graphLaunches < fewer.graphLaunches) {
      const why = `${sign > 0 ? 'a CUDA graph was lost' : 'a CUDA graph took over'}, ${count}`
      parts.push({ ...makeIdlePart('launches', 'launches', launchNs), why, reason: 'graph-lost' })
    } else if (owner) addTo(owner, launchNs)
    else parts.push({ ...makeIdlePart('launches', 'launches', launchNs), why: count, reason: 'launches' })
  }
  return sign * (left - launchNs)
}
