// What the steps of a run show beside their median.

import type { StepTiming } from '../model/measurement.js'
import { hadOtherInputs } from './inputs.js'
import { findMostRatio } from './noise.js'
import type { StepSet } from './whole-recording.js'

/** From this many steps on, the median of a run with other inputs lies between the quartiles. */
const ENOUGH_FOR_QUARTILES = 10

/** How much nearer to each other the medians of two runs may come, by what their own steps differ. */
export function measureSpreads(faster: StepSet, slower: StepSet): number {
  const isLuck = hadOtherInputs(faster, slower)
  const findBounds = ({ quartilesNs: [lower, , upper], ...step }: StepTiming): [number, number] => {
    const isFew = step.count - step.warmUp < ENOUGH_FOR_QUARTILES
    return (isLuck && isFew && step.extremesNs) || [lower, upper]
  }
  const [[, high], [low]] = [findBounds(faster.step), findBounds(slower.step)]
  return high - faster.step.quartilesNs[1] + slower.step.quartilesNs[1] - low
}

export interface Means {
  beforeNs: number
  afterNs: number
}

/** A step that is slow only now and then, such as one that logs or runs the optimizer, moves the mean and not the median. */
export function compareMeans(baselines: readonly StepSet[], later: StepSet, limit: number): Means | undefined {
  const most = findMostRatio(limit, ...baselines, later)
  const measured = baselines.flatMap(({ step: { meanNs, extremesNs } }) =>
    meanNs && extremesNs ? { meanNs, longestNs: extremesNs[1] } : []
  )
  const { meanNs: afterNs, extremesNs } = later.step
  if (measured.length === 0 || !afterNs || !extremesNs) return undefined
  const beforeNs = Math.max(...measured.map(({ meanNs }) => meanNs))
  // A run may catch more of the same slow steps than another, so these must be slower too.
  const isLongestSlower = measured.every(({ longestNs }) => extremesNs[1] > longestNs * most)
  return isLongestSlower && afterNs > beforeNs * most ? { beforeNs, afterNs } : undefined
}
