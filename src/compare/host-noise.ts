// How much of a change in a step its host may have made, with no change to the code.

import { findMedian, measureRange } from '../common/statistics.js'
import type { HostSpeed, StepTiming } from '../model/measurement.js'
import type { StepSet } from './whole-recording.js'

/** The share by which the host may be slower in one run than in another, however alike the baselines are. */
const findLeastNoise = (baselines: number): number => (baselines < 5 ? 0.6 : 0.4)

/** A host that is disturbed can be slower many times over. */
const BOUNDLESS = 100

/** Part of a launch call's time is fixed, so the rest of the host's work may slow by this power of it. */
const CALL_POWER = 2

/** A quiet host's ratio is about 1.1. */
const MOST_STALLS = 1.5

export interface HostNoise {
  /** By how much one side's host may be slower than the other's. */
  share: number
  disturbance?: 'stacks' | 'stalls' | 'full-cpu'
}

const hasStalled = ({ step: { stallRatio = 1 } }: StepSet): boolean => stallRatio > MOST_STALLS

/** The program may have filled the CPU itself, so that counts only where the recording cannot show stalls. */
const mayHaveStalledUnseen = ({ wasCpuFull = false, step }: StepSet): boolean =>
  wasCpuFull && step.stallRatio === undefined

/** `sign` is 1 where the later step is the slower, and -1 where the baselines are. */
export function measureHostNoise(baselines: readonly StepSet[], later: StepSet, sign: number): HostNoise {
  const steps = baselines.map(({ step }) => step)
  const slower = sign > 0 ? [later] : baselines
  const findRatio = (field: keyof HostSpeed): number =>
    ((later.step[field] ?? NaN) / findMedian(steps.flatMap((step) => step[field] ?? []))) ** sign || 1
  if (steps.some(({ hasStacks }) => Boolean(hasStacks) !== Boolean(later.step.hasStacks)))
    return { share: BOUNDLESS, disturbance: 'stacks' }
  if (slower.some(hasStalled)) return { share: BOUNDLESS, disturbance: 'stalls' }
  if (slower.some(mayHaveStalledUnseen)) return { share: BOUNDLESS, disturbance: 'full-cpu' }
  const times = steps.map(({ hostNs }) => hostNs)
  const shares = [
    findLeastNoise(baselines.length),
    (2 * measureRange(times)) / findMedian(times) || 0,
    findRatio('launchCallNs') ** CALL_POWER * Math.max(1, findRatio('stallRatio')) - 1
  ]
  return { share: Math.max(...shares) }
}

/** How much a step can grow where its host is slower by a share. */
export function measureHostsReach({ waits, busyNs, idleNs, hostNs }: StepTiming, share: number): number {
  // A host that never waits runs ahead of the GPU, and can lose that lead at no cost.
  const leadNs = waits.length === 0 ? Math.max(0, busyNs - hostNs) : 0
  return Math.max(hostNs * share - leadNs, idleNs * share)
}
