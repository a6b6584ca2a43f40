// Whether a step got slower by more than two runs of the same code can differ.

import { findMedian, measureRange } from '../common/statistics.js'
import { code, plural } from '../common/text.js'
import type { StepChange } from '../model/baseline.js'
import { FEWEST_STEPS, WHOLE_RECORDING, type StepTiming, type TimingSet } from '../model/measurement.js'
import { findDrift, findJitterNs, findLeastHostNoise, NOTABLE_PERCENT } from './noise.js'
import { listParts, rankParts } from './step-parts.js'
import { compareMeans, measureSpreads, type Means } from './step-spread.js'
import { takeAsSteps, type StepSet } from './whole-recording.js'

export interface RatedStep {
  change: StepChange
  /** The part of a slowdown that noise cannot explain, in per cent. */
  surePercent: number
  /** The host's noise is what leaves it in doubt. */
  isHostsNoise: boolean
  /** The means, where they are past the limit and the medians are not. */
  slowerOnAverage?: Means
  /** Of the later run. */
  timing: StepTiming
}

/** Tracing Python's calls can slow the host many times over. */
const STACKS_NOISE = 100

/** The host's work may slow this much more than its launch calls do. */
const BEYOND_LAUNCH_CALLS = 1.2

const findLength = ({ step }: StepSet): number => step.quartilesNs[1]

/** The share by which the host may be slower with no change to the code. */
function measureHostNoise(baselines: readonly StepSet[], later: StepSet): number {
  if (baselines.some(({ step }) => Boolean(step.hasStacks) !== Boolean(later.step.hasStacks))) return STACKS_NOISE
  const times = baselines.map(({ step }) => step.hostNs)
  const callNs = findMedian(baselines.flatMap(({ step }) => step.launchCallNs ?? []))
  const { launchCallNs = 0, stallRatio = 1 } = later.step
  return Math.max(
    findLeastHostNoise(baselines.length),
    (2 * measureRange(times)) / findMedian(times) || 0,
    BEYOND_LAUNCH_CALLS * (launchCallNs / callNs || 1) * stallRatio - 1
  )
}

/** How much a step can grow where its host is slower by a share. */
function measureHostsReach({ waits, busyNs, idleNs, hostNs }: StepTiming, share: number): number {
  // A host that never waits runs ahead of the GPU, and can lose that lead at no cost.
  const leadNs = waits.length === 0 ? Math.max(0, busyNs - hostNs) : 0
  return Math.max(hostNs * share - leadNs, idleNs * share)
}

function rateStep(baselines: readonly StepSet[], later: StepSet, limit: number): RatedStep | undefined {
  const sorted = baselines.toSorted((a, b) => findLength(a) - findLength(b))
  const middle = sorted[Math.floor(sorted.length / 2)]
  const [beforeNs, afterNs] = [Math.round(findMedian(sorted.map(findLength))), findLength(later)]
  if (!middle || !(beforeNs > 0)) return undefined
  const { parts, hostMadeNs, unsteadyNs } = listParts(middle, later)
  const sign = afterNs >= beforeNs ? 1 : -1

  const withinRunsNs = sign > 0 ? measureSpreads(middle, later) : measureSpreads(later, middle)
  const betweenRunsNs = Math.max(...sorted.map((set) => sign * (findLength(set) - beforeNs)))
  const hostNoise = measureHostNoise(baselines, later)
  const share = sign > 0 ? hostNoise : 1 - 1 / (1 + hostNoise)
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
    isHostsNoise: byHostNs > Math.max(withinRunsNs, betweenRunsNs, driftNs),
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
