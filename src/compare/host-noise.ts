// How much of a change in a step its host may have made, with no change to the code.

import { findMedian, measureRange } from '../common/statistics.js'
import type { StepTiming } from '../model/measurement.js'

/** The share by which the host may be slower in one run than in another, however alike the baselines are. */
const findLeastNoise = (baselines: number): number => (baselines < 5 ? 0.6 : 0.4)

/** Tracing Python's calls, or a CPU that is full, can slow the host many times over. */
const BOUNDLESS = 100

/** The host's work may slow this much more than its launches do. */
const BEYOND_LAUNCHES = 1.2

/** The share by which the host of one step may be slower than that of another. */
export function measureHostNoise(slower: StepTiming, faster: StepTiming, baselines: readonly StepTiming[]): number {
  const isTracedAlike = [slower, ...baselines].every(
    ({ hasStacks }) => Boolean(hasStacks) === Boolean(faster.hasStacks)
  )
  if (!isTracedAlike || slower.wasCpuFull) return BOUNDLESS
  const times = baselines.map(({ hostNs }) => hostNs)
  const callRatio = slower.launchCallNs && faster.launchCallNs ? slower.launchCallNs / faster.launchCallNs : 1
  return Math.max(
    findLeastNoise(baselines.length),
    (2 * measureRange(times)) / findMedian(times) || 0,
    BEYOND_LAUNCHES * callRatio * (slower.stallRatio ?? 1) - 1
  )
}

/** How much a step can grow where its host is slower by a share. */
export function measureHostsReach({ waits, busyNs, idleNs, hostNs }: StepTiming, share: number): number {
  // A host that never waits runs ahead of the GPU, and can lose that lead at no cost.
  const leadNs = waits.length === 0 ? Math.max(0, busyNs - hostNs) : 0
  return Math.max(hostNs * share - leadNs, idleNs * share)
}
