// How fast the host was, told from work that a change to the program leaves as it is.

import { findMedian, findQuartiles, sumOf } from '../../common/statistics.js'
import type { HostSpeed } from '../../model/measurement.js'
import type { Bounds } from './bounds.js'
import type { Timeline } from './timeline.js'

/** A longer gap is about a scheduler's time slice, so on a shared CPU no step shows it without a stall. */
const SHORT_GAP_NS = 1e6

/** More steps would cost time, and tell no more. */
const MOST_STEPS = 9

/** The program's own work takes its time between the same two launches in each step. A stall falls anywhere. */
function measureStalls(starts: readonly (readonly number[])[]): number {
  const gaps = starts.map((step) => step.slice(1).map((start, index) => start - (step[index] ?? start)))
  const unstalled = (gaps[0] ?? []).map((_, index) => findQuartiles(gaps.flatMap((step) => step[index] ?? []))[0])
  const addShort = (step: readonly number[]): number =>
    sumOf(unstalled.entries(), ([index, ns]) => (ns < SHORT_GAP_NS ? (step[index] ?? ns) : 0))
  return findMedian(gaps.map(addShort)) / addShort(unstalled)
}

/** `steps` all launch the same work. */
export function measureHostSpeed({ calls }: Timeline, steps: readonly Bounds[]): HostSpeed {
  const launches = steps.slice(-MOST_STEPS).map((step) => step.calls.filter((row) => calls.what(row).kind === 'launch'))
  const stallRatio = measureStalls(launches.map((rows) => rows.map(calls.start)))
  return {
    launchCallNs: Math.round(findMedian(launches.flat().map((row) => calls.end(row) - calls.start(row)))) || undefined,
    stallRatio: Number.isFinite(stallRatio) ? Number(stallRatio.toFixed(2)) : undefined
  }
}
