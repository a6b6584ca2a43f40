// What the gate says where it compared two runs, and cannot vouch for the result.

import { findMedian } from '../common/statistics.js'
import { code, plural } from '../common/text.js'
import { WHOLE_RECORDING, type TimingSet } from '../model/measurement.js'
import { formatChange } from './describe.js'
import { findMostRatio } from './noise.js'
import type { RatedStep } from './step-changes.js'
import { takeAsSteps } from './whole-recording.js'

export const OTHER_INPUTS = 'the two runs had inputs of other sizes. Seed them, and record the same number of steps'

const DISTURBANCES = {
  stacks: "only one side traced Python's calls, which slows the host. Record both in the same way",
  stalls: 'the host stalled at random, as when other processes or threads use its CPU',
  'full-cpu': 'the CPU was full, which slows the host. Profile it where the CPU has cores to spare'
}

/** With no steps, more GPU time may be a larger workload. */
export function describeMoreWork(earlier: readonly TimingSet[], later: TimingSet, limit: number): string | undefined {
  const whole = takeAsSteps(later, earlier)
  if (typeof whole === 'string') return undefined
  const [beforeNs, afterNs] = [findMedian(whole.baselines.map(({ step }) => step.busyNs)), whole.later.step.busyNs]
  return afterNs > beforeNs * findMostRatio(limit, ...earlier, later)
    ? `the GPU time of the whole recording changed by ${formatChange(beforeNs, afterNs)}, and no kernel is past the limit. That may be a larger workload; \`step-range\` says what one step of it is`
    : undefined
}

export function describeDoubt(
  { change: { range, beforeNs, afterNs }, hostNoise }: RatedStep,
  baselines: number
): string {
  const lead = `${range === WHOLE_RECORDING ? 'the GPU time' : code(range)} changed by ${formatChange(beforeNs, afterNs)}`
  if (!hostNoise) return `${lead}, but the times vary too much to be sure that it is past the limit`
  return hostNoise.disturbance
    ? `${lead}, but ${DISTURBANCES[hostNoise.disturbance]}`
    : `${lead}, but the host's speed varies too much to tell from ${plural(baselines, 'baseline')}`
}

export function describeSlowerAverage({ change: { range }, slowerOnAverage: means }: RatedStep): string | undefined {
  return (
    means &&
    `the median of ${code(range)} is within the limit, but its mean changed by ${formatChange(means.beforeNs, means.afterNs)}. To gate what only some steps do, put a whole cycle of them in one range`
  )
}

export const describeUnmeasured = (count: number, range: string): string =>
  `The gate left out ${plural(count, 'recording')} of another workload, or with no range ${code(range)}. Give each workload a step of its own.`
