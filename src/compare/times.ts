// Compares this run's times with those of the baselines that they can be compared with.

import { findLargest, sumOf } from '../common/statistics.js'
import { code, listed, plural } from '../common/text.js'
import { isCollective } from '../knowledge/kernel-kinds.js'
import type { Baseline } from '../model/baseline.js'
import type { Facts } from '../model/facts.js'
import type { TimingSet } from '../model/measurement.js'
import type { Tool } from '../model/tools.js'
import { findMachineObstacle, findSetUpObstacle } from './comparable.js'
import type { CompareOptions } from './compared.js'
import { CANNOT_COMPARE, CANNOT_COMPARE_STEP } from './describe.js'
import { describeDoubt, describeMoreWork, describeSlowerAverage, describeUnmeasured, OTHER_INPUTS } from './doubts.js'
import { hadOtherInputs } from './inputs.js'
import { compareKernels, type RatedChange } from './kernel-changes.js'
import { isHidden } from './overlap.js'
import { compareSteps, type RatedStep } from './step-changes.js'
import { lacksShapes } from './whole-recording.js'

/** Where a change was measured, and whether it fails the gate. */
export interface Judged {
  tool?: Tool
  isSameGpu: boolean
  isPastLimit: boolean
}

export interface ComparedTimes {
  compared: number
  kernels: (RatedChange & Judged)[]
  steps: (RatedStep & Judged)[]
  /** The baselines that could be compared with. */
  used: Baseline[]
  /** Each is a sentence. */
  declined: string[]
  notes: string[]
}

const NOTHING: ComparedTimes = { compared: 0, kernels: [], steps: [], used: [], declined: [], notes: [] }

const writeSentences = (lead: string, reasons: readonly unknown[]): string[] =>
  reasons.flatMap((reason) => (typeof reason === 'string' ? `${lead}: ${reason}.` : []))

const decline = (reason: string): ComparedTimes => ({ ...NOTHING, declined: writeSentences(CANNOT_COMPARE, [reason]) })

const onMachine = (set: TimingSet, facts: Facts): TimingSet => ({ ...set, wasCpuFull: facts['cpu-full'] === 'yes' })

/** A baseline's set that fits this one, or why it has none. */
function chooseSet({ timings, facts }: Baseline, later: TimingSet, laterFacts: Facts): TimingSet | string {
  const names = new Set(later.kernels.map(({ name }) => name))
  const fitting = timings.filter((earlier) => !findSetUpObstacle(earlier, later)).map((set) => onMachine(set, facts))
  const nearest = timings.find(({ tool }) => tool === later.tool) ?? timings[0]
  return (
    findMachineObstacle(facts, laterFacts) ??
    findLargest(fitting, ({ kernels }) => kernels.filter(({ name }) => names.has(name)).length) ??
    (nearest && findSetUpObstacle(nearest, later)) ??
    'it has no kernel times'
  )
}

/** The kernels whose times follow other work: those that run beside it, and those that wait for other ranks. */
function listDependent(sets: readonly TimingSet[]): Set<string> {
  return new Set(
    sets.flatMap(({ kernels }) => kernels.filter((it) => isHidden(it) || isCollective(it.name)).map(({ name }) => name))
  )
}

function compareSet(
  earlier: readonly TimingSet[],
  later: TimingSet,
  { maxSlowdown, stepRange }: CompareOptions
): Omit<ComparedTimes, 'used'> {
  const [isGated, limit] = [maxSlowdown !== undefined, maxSlowdown ?? Infinity]
  const measured = { tool: later.tool, isSameGpu: [later, ...earlier].every(({ gpu }) => gpu !== undefined) }
  const outcome = compareSteps(earlier, later, stepRange, maxSlowdown)
  const step = typeof outcome === 'object' ? outcome : undefined
  const { compared, changes } = compareKernels(earlier, later, maxSlowdown)

  // A report of an earlier release has no steps, so a kernel that slows the whole recording past the limit stands in.
  const isOld = !step && later.step && earlier.every(lacksShapes)
  const wholeNs = sumOf(later.kernels, ({ calls, meanNs }) => calls * meanNs)
  const dependent = listDependent([later, ...earlier])
  const seemsSlower = ({ change, surePercent, sureNs }: RatedChange): boolean =>
    surePercent > limit &&
    !dependent.has(change.name) &&
    (stepRange === undefined || (Boolean(isOld) && sureNs > ((wholeNs - sureNs) * limit) / 100))
  // A kernel whose grid fills the GPU has one shape for inputs of any size.
  const mayBeInputs = changes.some(seemsSlower) && earlier.every((set) => hadOtherInputs(set, later))
  // A kernel that one side forgot is neither new nor gone.
  const untold = [earlier.some(({ isPartial }) => isPartial) && 'new', later.isPartial && 'gone']
  const kernels = changes
    .filter(({ change }) => !untold.includes(change.trend))
    .map((it) => ({ ...it, ...measured, isPastLimit: seemsSlower(it) && !mayBeInputs }))

  const unclear = kernels.flatMap(({ change }) => (change.trend === 'unclear' ? code(change.name) : []))
  const isSettled = !isGated || kernels.some(({ isPastLimit }) => isPastLimit)
  const ofKernels = [
    compared === 0 && later.kernels.length > 0 && 'no kernel is in both',
    later.isPartial && `only the ${later.kernels.length} slowest kernels were kept`,
    isGated && unclear.length > 0 && `the launches of ${listed(unclear, 3)} vary too much to tell`,
    !isSettled && unclear.length === 0 && describeMoreWork(earlier, later, limit)
  ]
  const ofStep = [
    (isGated || stepRange !== undefined) && outcome,
    isGated && step?.change.trend === 'unclear' && describeDoubt(step, earlier.length),
    isGated && step && describeSlowerAverage(step)
  ]
  return {
    compared,
    kernels,
    steps: step ? [{ ...step, ...measured, isPastLimit: step.surePercent > limit }] : [],
    declined: [
      ...writeSentences(CANNOT_COMPARE_STEP, ofStep),
      ...writeSentences(CANNOT_COMPARE, step || stepRange !== undefined ? [] : ofKernels),
      ...writeSentences(CANNOT_COMPARE, [mayBeInputs && OTHER_INPUTS])
    ],
    notes: stepRange !== undefined && later.unmeasured ? [describeUnmeasured(later.unmeasured, stepRange)] : []
  }
}

export function compareTimes(
  baselines: readonly Baseline[],
  timings: readonly TimingSet[],
  facts: Facts,
  options: CompareOptions
): ComparedTimes {
  if (timings.length === 0) return decline('this run has no kernel times')
  const sets = timings.map((later) => {
    const chosen = baselines.map((baseline) => chooseSet(baseline, later, facts))
    const earlier = chosen.filter((it) => typeof it === 'object')
    const obstacle = chosen.findLast((it) => typeof it === 'string')
    if (earlier.length === 0) return decline(obstacle ?? 'there is none')
    const leftOut = plural(chosen.length - earlier.length, 'baseline')
    const set = compareSet(earlier, onMachine(later, facts), options)
    const used = baselines.filter((_, index) => typeof chosen[index] === 'object')
    return { ...set, used, notes: [...set.notes, ...writeSentences(`Left out ${leftOut}`, [obstacle])] }
  })
  return {
    compared: sumOf(sets, ({ compared }) => compared),
    kernels: sets.flatMap(({ kernels }) => kernels),
    steps: sets.flatMap(({ steps }) => steps).sort((a, b) => b.surePercent - a.surePercent),
    used: sets.flatMap(({ used }) => used),
    declined: [...new Set(sets.flatMap(({ declined }) => declined))],
    notes: [...new Set(sets.flatMap(({ notes }) => notes))]
  }
}
