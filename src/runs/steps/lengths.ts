// What the lengths of a run's steps come to.

import { findQuartiles, groupBy, sumOf } from '../../common/statistics.js'
import type { Quartiles, StepTiming } from '../../model/measurement.js'
import type { Bounds } from './bounds.js'
import type { Timeline } from './timeline.js'

/** A first step that is this many times as long as the later ones is still warming up. */
const COLD = 1.1
/** The share of the steps that a stall may hit in a healthy run. */
const STRAYS = 0.05
/** From this many steps on, the median of another run of the same code lies between the quartiles. */
const ENOUGH_FOR_QUARTILES = 10

export const measureLength = ({ start, end }: Bounds): number => end - start

export function countWarmUp(steps: readonly Bounds[]): number {
  const half = Math.floor(steps.length / 2)
  const [, , usual] = findQuartiles(steps.slice(half).map(measureLength))
  const firstWarm = steps.findIndex((step) => measureLength(step) <= usual * COLD)
  return Math.min(firstWarm, half)
}

/** Whether no set of shapes is that of most steps, as with sequences of any length. */
function haveOwnShapes({ work }: Timeline, steps: readonly Bounds[]): boolean {
  const listShapes = (step: Bounds): string => [...new Set(step.work.map((row) => work.what(row).shape))].sort().join()
  return [...groupBy(steps, listShapes).values()].every(({ length }) => length <= steps.length / 2)
}

export function describeLengths(
  timeline: Timeline,
  steps: readonly Bounds[]
): Pick<StepTiming, 'quartilesNs' | 'meanNs' | 'extremesNs'> {
  const lengths = steps.map((step) => Math.round(measureLength(step))).sort((a, b) => b - a)
  const longestUsual = lengths[Math.ceil(lengths.length * STRAYS)] ?? Infinity
  const isLuckOfTheDraw = steps.length < ENOUGH_FOR_QUARTILES && haveOwnShapes(timeline, steps)
  return {
    quartilesNs: findQuartiles(lengths).map(Math.round) as Quartiles,
    meanNs: Math.round(sumOf(lengths, (ns) => Math.min(ns, longestUsual)) / lengths.length),
    extremesNs: isLuckOfTheDraw ? [Math.min(...lengths), Math.max(...lengths)] : undefined
  }
}
