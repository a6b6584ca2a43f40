// What the steps of a run show beside their median.

import type { StepTiming } from '../model/measurement.js'
import { hadOtherInputs } from './inputs.js'
import { findDrift } from './noise.js'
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
  const most = 1 + limit / 100 + findDrift(...baselines, later)
  const { meanNs: afterNs = 0, extremesNs: [, longestNs] = [0, 0] } = later.step
  // A run may catch more of the same slow steps than another, so these must be slower too.
  const means = baselines.flatMap(({ step: { meanNs, extremesNs } }) =>
    meanNs && extremesNs ? (longestNs > extremesNs[1] * most ? meanNs : Infinity) : []
  )
  const beforeNs = Math.max(...means)
  return means.length > 0 && afterNs > beforeNs * most ? { beforeNs, afterNs } : undefined
}
