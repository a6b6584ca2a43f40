// What the lengths of a run's steps come to.

import { findQuartiles, sumOf } from '../../common/statistics.js'
import type { Quartiles, StepTiming } from '../../model/measurement.js'
import type { Bounds } from './bounds.js'
import type { Timeline } from './timeline.js'

/** A first step that is this many times as long as the later ones is still warming up. */
const COLD = 1.1
/** The share of the steps that a stall may hit in a healthy run. */
const STRAYS = 0.05

export const measureLength = ({ start, end }: Bounds): number => end - start

export function countWarmUp(steps: readonly Bounds[]): number {
  const half = Math.floor(steps.length / 2)
  const [, , usual] = findQuartiles(steps.slice(half).map(measureLength))
  const firstWarm = steps.findIndex((step) => measureLength(step) <= usual * COLD)
  return Math.min(firstWarm, half)
}

function doShapesVary({ work }: Timeline, steps: readonly Bounds[]): boolean {
  const listShapes = (step: Bounds): string => [...new Set(step.work.map((row) => work.what(row).shape))].sort().join()
  return new Set(steps.map(listShapes)).size > 1
}

export function describeLengths(
  timeline: Timeline,
  steps: readonly Bounds[]
): Pick<StepTiming, 'quartilesNs' | 'meanNs' | 'extremesNs' | 'shapesVary'> {
  const lengths = steps.map((step) => Math.round(measureLength(step))).sort((a, b) => b - a)
  const longestUsual = lengths[Math.ceil(lengths.length * STRAYS)] ?? Infinity
  return {
    quartilesNs: findQuartiles(lengths).map(Math.round) as Quartiles,
    meanNs: Math.round(sumOf(lengths, (ns) => Math.min(ns, longestUsual)) / lengths.length),
    extremesNs: [Math.min(...lengths), Math.max(...lengths)],
    shapesVary: doShapesVary(timeline, steps) || undefined
  }
}
