// Whether a step got slower by more than two runs of the same code can differ.

import { findMedian } from '../common/statistics.js'
import { code, plural } from '../common/text.js'
import type { StepChange } from '../model/baseline.js'
import { FEWEST_STEPS, WHOLE_RECORDING, type StepTiming, type TimingSet } from '../model/measurement.js'
import { measureHostNoise, measureHostsReach, type HostNoise } from './host-noise.js'
import { findDrift, findJitterNs, NOTABLE_PERCENT } from './noise.js'
import { listParts, rankParts } from './step-parts.js'
import { compareMeans, measureSpreads, type Means } from './step-spread.js'
import { takeAsSteps, type StepSet } from './whole-recording.js'

export interface RatedStep {
  change: StepChange
  /** The part of a slowdown that noise cannot explain, in per cent. */
  surePercent: number
  /** The host's noise, where that is what leaves it in doubt. */
  hostNoise?: HostNoise
  /** The means, where they are past the limit and the medians are not. */
  slowerOnAverage?: Means
  /** Of the later run. */
  timing: StepTiming
}

const findLength = ({ step }: StepSet): number => step.quartilesNs[1]

function rateStep(baselines: readonly StepSet[], later: StepSet, limit: number): RatedStep | undefined {
  const sorted = baselines.toSorted((a, b) => findLength(a) - findLength(b))
  const middle = sorted[Math.floor(sorted.length / 2)]
  const [beforeNs, afterNs] = [Math.round(findMedian(sorted.map(findLength))), findLength(later)]
  if (!middle || !(beforeNs > 0)) return undefined
  const { parts, hostMadeNs, unsteadyNs } = listParts(middle, later)
  const sign = afterNs >= beforeNs ? 1 : -1

  const withinRunsNs = sign > 0 ? measureSpreads(middle, later) : measureSpreads(later, middle)
  const betweenRunsNs = Math.max(...sorted.map((set) => sign * (findLength(set) - beforeNs)))
  const hostNoise = measureHostNoise(baselines, later, sign)
  const share = sign > 0 ? hostNoise.share : 1 - 1 / (1 + hostNoise.share)
  const reachNs = sign > 0 ? measureHostsReach(middle.step, share) : middle.step.hostNs * share
  // A host that is slower for a whole run may also stall in some of its steps, so the two add up.
  const mostByHostNs = reachNs + unsteadyNs * share + withinRunsNs
  // The parts are measured from the middle baseline, which an even number of them has above their median.
  const byHostNs = Math.min(sign * hostMadeNs, mostByHostNs) + sign * (findLength(middle) - beforeNs)
  const driftNs = Math.min(middle.step.busyNs, later.step.busyNs) * findDrift(...baselines, later) + findJitterNs(later)
  const sureNs = Math.abs(afterNs - beforeNs) - driftNs - Math.max(withinRunsNs, betweenRunsNs, byHostNs)

  const surePercent = sign > 0 ? (100 * sureNs) / beforeNs : 0
  const seemsPastLimit = afterNs > beforeNs * (1 + limit / 100)
  const isUnclear = seemsPastLimit && surePercent <= limit
  const trend = isUnclear ? 'unclear' : sureNs <= 0 ? 'same' : sign > 0 ? 'slower' : 'faster'
  return {
    change: { range: later.step.range, trend, beforeNs, afterNs, parts: rankParts(parts, beforeNs, afterNs) },
    surePercent,
    hostNoise: byHostNs > Math.max(withinRunsNs, betweenRunsNs, driftNs) ? hostNoise : undefined,
    slowerOnAverage: seemsPastLimit ? undefined : compareMeans(baselines, later, limit),
    timing: later.step
  }
}

const hasStep = (set: TimingSet): set is StepSet => set.step !== undefined

function findStepObstacle({ step: before }: StepSet, { step: after }: StepSet): string | undefined {
  const tooFew = ({ count, range }: StepTiming, whose: string): string =>
    `${whose} has ${plural(count, 'step')} of ${code(range)}, and it takes ${FEWEST_STEPS} to judge`
  if (after.count < FEWEST_STEPS) return tooFew(after, 'this run')
  if (before.range !== after.range)
    return `this run's step is ${code(after.range)}, and the baseline's ${code(before.range)}`
  if (before.count < FEWEST_STEPS) return tooFew(before, 'the baseline')
  const isTracedOtherwise = before.graphLaunches > 0 && after.graphLaunches > 0 && !before.graphs !== !after.graphs
  return isTracedOtherwise ? 'only one of the two traced its graphs node by node, which slows them' : undefined
}

function compareWholes(baselines: readonly TimingSet[], later: TimingSet, limit: number): RatedStep | string {
  // A graph's time has the gaps between its kernels in it, and tracing them one by one slows them.
  const fitting = baselines.filter(({ graphNs }) => Boolean(graphNs) === Boolean(later.graphNs))
  if (fitting.length === 0) return 'only one of the two has graphs that were timed whole'
  const whole = takeAsSteps(later, fitting)
  if (typeof whole === 'string') return whole
  return rateStep(whole.baselines, whole.later, limit) ?? 'the baseline has no GPU time'
}

/** A string says why the steps cannot be compared. Undefined where none was asked for, and one side has none. */
export function compareSteps(
  baselines: readonly TimingSet[],
  later: TimingSet,
  range: string | undefined,
  limit = NOTABLE_PERCENT
): RatedStep | string | undefined {
  if (range === WHOLE_RECORDING) return compareWholes(baselines, later, limit)
  const stepped = baselines.filter(hasStep)
  const newest = stepped.at(-1)
  if (!hasStep(later)) return undefined
  if (!newest)
    return range && `the baseline has no steps of ${code(range)}. Record it again with the same \`step-range\``
  const fitting = stepped.filter((earlier) => findStepObstacle(earlier, later) === undefined)
  return rateStep(fitting, later, limit) ?? findStepObstacle(newest, later) ?? "the baseline's step takes no time"
}
