// How much of a change in a step its host may have made, with no change to the code.

import { findMedian, measureRange } from '../common/statistics.js'
import type { StepTiming } from '../model/measurement.js'
import type { StepSet } from './whole-recording.js'

/** The share by which the host may be slower in one run than in another, however alike the baselines are. */
const findLeastNoise = (baselines: number): number => (baselines < 5 ? 0.6 : 0.4)

/** A host that is disturbed can be slower many times over. */
const BOUNDLESS = 100

/** The host's work may slow this much more than its launches do. */
const BEYOND_LAUNCHES = 1.2

/** A host with this many times the stalls of another is disturbed. Quiet ones differ by far less. */
const MOST_STALLS = 1.5

export interface HostNoise {
  /** By how much one side's host may be slower than the other's. */
  share: number
  disturbance?: 'stacks' | 'stalls' | 'full-cpu'
}

const findStalls = ({ stallRatio = 1 }: StepTiming): number => stallRatio
const findPace = ({ launchCallNs = NaN, stallRatio = 1 }: StepTiming): number => launchCallNs * stallRatio

/** The program may have filled the CPU itself, so that counts only where the recording cannot show stalls. */
const mayHaveStalledUnseen = ({ wasCpuFull = false, step }: StepSet): boolean =>
  wasCpuFull && step.stallRatio === undefined

/** `sign` is 1 where the later step is the slower, and -1 where the baselines are. */
export function measureHostNoise(baselines: readonly StepSet[], later: StepSet, sign: number): HostNoise {
  const steps = baselines.map(({ step }) => step)
  const findRatio = (measure: (step: StepTiming) => number): number =>
    (measure(later.step) / findMedian(steps.map(measure).filter(Number.isFinite))) ** sign
  if (steps.some(({ hasStacks }) => Boolean(hasStacks) !== Boolean(later.step.hasStacks)))
    return { share: BOUNDLESS, disturbance: 'stacks' }
  if (findRatio(findStalls) > MOST_STALLS) return { share: BOUNDLESS, disturbance: 'stalls' }
  if ((sign > 0 ? [later] : baselines).some(mayHaveStalledUnseen)) return { share: BOUNDLESS, disturbance: 'full-cpu' }
  const times = steps.map(({ hostNs }) => hostNs)
  const shares = [
    findLeastNoise(baselines.length),
    (2 * measureRange(times)) / findMedian(times) || 0,
    BEYOND_LAUNCHES * findRatio(findPace) - 1 || 0
  ]
  return { share: Math.max(...shares) }
}

/** How much a step can grow where its host is slower by a share. */
export function measureHostsReach({ waits, busyNs, idleNs, hostNs }: StepTiming, share: number): number {
  // A host that never waits runs ahead of the GPU, and can lose that lead at no cost.
  const leadNs = waits.length === 0 ? Math.max(0, busyNs - hostNs) : 0
  return Math.max(hostNs * share - leadNs, idleNs * share)
}
