// What two runs of the same code differ by. docs/figures.md has the runs that these were tried on.

import type { TimingSet } from '../model/measurement.js'

/** A change that is smaller is not worth calling unclear, unless `max-slowdown` is. */
export const NOTABLE_PERCENT = 10

/** What a launch of any length varies by between runs. It is less under ncu, which starts each with empty caches. */
export const findJitterNs = ({ tool }: TimingSet): number => (tool === 'ncu' ? 200 : 1000)

/** Stands in where a run has no spread to show. */
export const ASSUMED_SPREAD = 0.02

/** The share by which a GPU's speed drifts between runs, beyond the spread inside each. */
export const findDrift = (...sets: TimingSet[]): number =>
  sets.every(({ clocksLocked }) => clocksLocked) ? 0.01 : 0.03

/** How many times as long a GPU may take before it is past a limit, in per cent, by more than its drift. */
export const findMostRatio = (limit: number, ...sets: TimingSet[]): number => 1 + limit / 100 + findDrift(...sets)

/** No launch costs the host more, even from Python and under a profiler. */
export const MOST_LAUNCH_NS = 40_000
