// How fast the host was, told from work that a change to the program leaves as it is.

import { findMedian, findQuartiles, sumOf } from '../../common/statistics.js'
import { FEWEST_STEPS, type HostSpeed } from '../../model/measurement.js'
import type { Bounds } from './bounds.js'
import { measureLength } from './lengths.js'
import type { Timeline } from './timeline.js'

/** On a shared CPU, a longer gap between two launches has a stall in nearly every step, and so looks like work. */
const SHORT_GAP_NS = 1e6

/** A shared CPU lets a thread run for about this long, so less time may pass with no stall. */
const TURN_NS = 4e6

/** More steps would cost time, and tell no more. */
const MOST_STEPS = 9

/** The program's own work takes its time between the same two launches in each step. A stall falls anywhere. */
function measureStalls(starts: readonly (readonly number[])[], stepNs: number): number | undefined {
  const gaps = starts.map((step) => step.slice(1).map((start, index) => start - (step[index] ?? start)))
  const unstalled = (gaps[0] ?? []).map((_, index) => findQuartiles(gaps.flatMap((step) => step[index] ?? []))[0])
  const addShort = (step: readonly number[]): number =>
    sumOf(unstalled.entries(), ([index, ns]) => (ns < SHORT_GAP_NS ? (step[index] ?? ns) : 0))
  const [unstalledNs, seenNs] = [addShort(unstalled), findMedian(gaps.map(addShort))]
  const showsEnough = unstalledNs > 0 && seenNs >= Math.min(TURN_NS, stepNs / 2)
  return showsEnough ? Number((seenNs / unstalledNs).toFixed(2)) : undefined
}

/** The warm-up counts here, since a first step that stalled is taken for it, and a short run has few others. */
export function measureHostSpeed({ calls }: Timeline, all: readonly Bounds[], typical: Bounds): HostSpeed {
  const steps = all.filter(({ work }) => work.length === typical.work.length).slice(-MOST_STEPS)
  const launches = steps.map((step) => step.calls.filter((row) => calls.what(row).kind === 'launch'))
  const starts = launches.map((rows) => rows.map(calls.start))
  return {
    launchCallNs: Math.round(findMedian(launches.flat().map((row) => calls.end(row) - calls.start(row)))) || undefined,
    stallRatio: steps.length < FEWEST_STEPS ? undefined : measureStalls(starts, findMedian(steps.map(measureLength)))
  }
}
