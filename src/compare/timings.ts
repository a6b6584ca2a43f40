import { hasAny, optionValue } from '../command/parse/options.js'
import { joinLaunches, measureColdStart } from '../common/launches.js'
import { findLargest, findQuartiles, groupBy, sumOf } from '../common/statistics.js'
import { findLockedClock } from '../knowledge/ncu-clocks.js'
import {
  WHOLE_RECORDING,
  type KernelTiming,
  type Quartiles,
  type ShapeTiming,
  type TimingSet,
  type Transfer
} from '../model/measurement.js'
import type { GpuWork, Run } from '../model/run.js'
import type { Launches, ShapeLaunches, StepKernel } from '../model/timing.js'
import { listCounted } from '../runs/counted.js'
import { areAlike, chooseStep, countUnmeasured, levelRepeats } from './repeats.js'

/** How many of the costliest kernels keep their metrics and the words of ncu's advice, so that a report stays small. */
const WITH_METRICS = 200
const WITH_WORDS_OF_ADVICE = 20

type SetUp = Pick<TimingSet, 'tool' | 'gpu' | 'computeCapability' | 'clocksLocked' | 'clock'>

/** Enough to tell any change that counts, and short in a report. */
const round = (value: number): number => Number(value.toPrecision(7))

function describeShape(launches: ShapeLaunches, inStep: StepKernel | undefined): ShapeTiming {
  const { grid, block, registers, sharedBytes, localBytes, occupancy, calls, totalNs, samples } = launches
  const coldNs = measureColdStart(launches)
  const warm = samples.map((ns) => (coldNs > 0 ? Math.min(ns, launches.longestLaterNs) : ns))
  return {
    grid,
    block,
    registers,
    sharedBytes,
    localBytes,
    occupancy,
    calls,
    meanNs: Math.round((totalNs - coldNs) / calls),
    quartilesNs: findQuartiles(warm).map(Math.round) as Quartiles,
    inStep: inStep && { calls: inStep.calls, ns: inStep.ns }
  }
}

function describeKernel(launches: Launches, rank: number, inStep: readonly StepKernel[] = []): KernelTiming {
  const { name, calls, totalNs, sumOfSquares, metricSums = {}, advice, shapes } = launches
  const deviation = calls > 1 ? Math.sqrt(Math.max(0, sumOfSquares - totalNs ** 2 / calls) / (calls - 1)) : NaN
  const metrics = Object.entries(metricSums).map(([metric, sum]) => [metric, round(sum / calls)] as const)
  const byShape = new Map(inStep.map((it) => [it.shape, it]))
  const { operator, source } = findLargest(inStep, ({ ns }) => ns) ?? {}
  return {
    name,
    calls,
    meanNs: round(totalNs / calls),
    deviationNs: Number.isFinite(deviation) ? round(deviation) : undefined,
    metrics: metrics.length > 0 && rank < WITH_METRICS ? Object.fromEntries(metrics) : undefined,
    advice:
      rank < WITH_WORDS_OF_ADVICE ? advice : rank < WITH_METRICS ? advice?.map(({ title }) => ({ title })) : undefined,
    operator,
    source,
    shapes: shapes && [...shapes].flatMap(([key, it]) => (it.calls > 0 ? describeShape(it, byShape.get(key)) : []))
  }
}

/** A log does not say whether ncu locked the clocks, but its call does. */
function describeClocks({ tool, invocation: { call }, facts, work }: Run): Pick<SetUp, 'clocksLocked' | 'clock'> {
  const known = tool === 'ncu' && call && !call.opaque && !hasAny(call, '--import') ? call : undefined
  const asked = known && optionValue(known, '--clock-control')
  const clocksLocked =
    facts['clocks-locked'] === undefined ? known && asked !== 'none' : facts['clocks-locked'] === 'yes'
  const clock = work.clock ?? (known && findLockedClock(asked, facts['ncu-version']))
  return { clocksLocked, clock: clocksLocked ? clock : undefined }
}

const describeSetUp = (run: Run): SetUp => ({
  tool: run.tool,
  gpu: run.facts.gpu === 'none' ? undefined : run.facts.gpu,
  computeCapability: run.facts['compute-capability'],
  ...describeClocks(run)
})

function addTransfers(works: readonly GpuWork[]): Transfer[] | undefined {
  if (!works.some(({ steps }) => steps?.transfers)) return undefined
  const all = works.flatMap(({ steps }) => steps?.transfers ?? [])
  return [...groupBy(all, ({ name }) => name)].map(([name, same]) => {
    const total = (field: 'calls' | 'ns' | 'bytes'): number => sumOf(same, (it) => it[field])
    return { name, calls: total('calls'), ns: total('ns'), bytes: total('bytes') }
  })
}

function describeSet(setUp: SetUp, recorded: readonly GpuWork[], stepRange: string | undefined): TimingSet {
  const works = stepRange === WHOLE_RECORDING ? levelRepeats(recorded) : recorded
  const byName = groupBy(
    works.flatMap(({ kernels }) => kernels),
    ({ name }) => name
  )
  const kernels = [...byName.values()].map((same) => same.reduce(joinLaunches)).sort((a, b) => b.totalNs - a.totalNs)
  const step = chooseStep(works.flatMap(({ steps }) => steps?.ranks ?? []))
  const inStep = groupBy(step?.kernels ?? [], ({ name }) => name)
  // Sums in another order differ in their last digits.
  const isPartial = works.some((work) => sumOf(work.kernels, ({ totalNs }) => totalNs) < work.totalNs * (1 - 1e-9))
  const ranges = [...new Set(works.flatMap(({ steps }) => steps?.ranges ?? []))]
  return {
    ...setUp,
    isPartial: isPartial || undefined,
    recordings: works.length > 1 ? works.length : undefined,
    areAlike: areAlike(works) || undefined,
    graphNs: sumOf(works, ({ graphNs = 0 }) => graphNs) || undefined,
    transfers: addTransfers(works),
    step: step?.timing,
    unmeasured: (step && countUnmeasured(works, step)) || undefined,
    ranges: stepRange !== undefined && !step && ranges.length > 0 ? ranges : undefined,
    kernels: kernels.map((kernel, rank) => describeKernel(kernel, rank, inStep.get(kernel.name)))
  }
}

/** The steps, and every kernel's time for each launch, slowest in total first. Times from different set-ups stay apart. */
export function listTimings(runs: readonly Run[], stepRange?: string): TimingSet[] {
  const timed = listCounted(runs).filter(({ work }) => work.kernels.length > 0 || work.graphNs)
  return [...groupBy(timed, (run) => JSON.stringify(describeSetUp(run)))].map(([setUp, same]) =>
    describeSet(
      JSON.parse(setUp) as SetUp,
      same.map(({ work }) => work),
      stepRange
    )
  )
}
