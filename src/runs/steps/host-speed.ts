// How fast the host was, told from work that a change to the program leaves as it is.

import { findMedian, findQuartiles, sumOf } from '../../common/statistics.js'
import type { HostSpeed } from '../../model/measurement.js'
import type { Bounds } from './bounds.js'
import type { Timeline } from './timeline.js'

/** About a turn on a shared CPU. No step shows a longer gap without a stall, and few stalls fall in less time. */
const TIME_SLICE_NS = 1e6

/** More steps would cost time, and tell no more. */
const MOST_STEPS = 9

/** The program's own work takes its time between the same two launches in each step. A stall falls anywhere. */
function measureStalls(starts: readonly (readonly number[])[]): number | undefined {
  const gaps = starts.map((step) => step.slice(1).map((start, index) => start - (step[index] ?? start)))
  const unstalled = (gaps[0] ?? []).map((_, index) => findQuartiles(gaps.flatMap((step) => step[index] ?? []))[0])
  const addShort = (step: readonly number[]): number =>
    sumOf(unstalled.entries(), ([index, ns]) => (ns < TIME_SLICE_NS ? (step[index] ?? ns) : 0))
  const unstalledNs = addShort(unstalled)
  if (unstalledNs < TIME_SLICE_NS) return undefined
  return Number((findMedian(gaps.map(addShort)) / unstalledNs).toFixed(2))
}

/** `steps` all launch the same work. */
export function measureHostSpeed({ calls }: Timeline, steps: readonly Bounds[]): HostSpeed {
  const launches = steps.slice(-MOST_STEPS).map((step) => step.calls.filter((row) => calls.what(row).kind === 'launch'))
  return {
    launchCallNs: Math.round(findMedian(launches.flat().map((row) => calls.end(row) - calls.start(row)))) || undefined,
    stallRatio: measureStalls(launches.map((rows) => rows.map(calls.start)))
  }
}
