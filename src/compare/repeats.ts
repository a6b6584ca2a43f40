// Several recordings may be the ranks of one run, whose slowest decides, or repeats of it, whose median does.

import { measureColdStart } from '../common/launches.js'
import { findLargest, sumOf } from '../common/statistics.js'
import { isCollective } from '../knowledge/kernel-kinds.js'
import type { GpuWork } from '../model/run.js'
import type { RecordedStep, StepKernel } from '../model/timing.js'

/** Ranks that wait for each other take at least this share of the slowest one's time. */
const NEARLY_AS_LONG = 0.97

/** The median. Of the middle two it is the faster, so that one noisy run of two does not decide. */
const findTypical = <T>(repeats: readonly T[], measure: (repeat: T) => number): T | undefined =>
  repeats.toSorted((a, b) => measure(a) - measure(b))[Math.floor((repeats.length - 1) / 2)]

const measureLength = ({ timing }: RecordedStep): number => timing.quartilesNs[1]

const overlap = ({ during: a }: RecordedStep, { during: b }: RecordedStep): boolean =>
  a !== undefined && b !== undefined && a.start < b.end && b.start < a.end

/** Autotuning may choose a few other kernels in each run. Another batch size has the same kernels in other shapes. */
function shareMostKernels(a: RecordedStep, b: RecordedStep): boolean {
  const hasFixedShapes = !a.timing.shapesVary && !b.timing.shapesVary
  const identify = ({ name, shape }: StepKernel): string => (hasFixedShapes ? `${shape} ${name}` : name)
  const known = new Set(a.kernels.map(identify))
  const shared = b.kernels.filter((kernel) => known.has(identify(kernel)))
  return 2 * shared.length >= Math.max(a.kernels.length, b.kernels.length)
}

const tookTurns = (a: RecordedStep, b: RecordedStep): boolean => a.place === b.place && !overlap(a, b)

/** Repeats ran the same program in the same place, one after another. */
function groupRepeats(steps: readonly RecordedStep[]): RecordedStep[][] {
  const groups: RecordedStep[][] = []
  for (const step of steps) {
    const repeats = groups.find(
      (group) => group.every((it) => tookTurns(it, step)) && group.some((it) => shareMostKernels(it, step))
    )
    if (repeats) repeats.push(step)
    else groups.push([step])
  }
  return groups
}

/** The step that stands for all: the typical repeat of the rank that holds the others up, which waits least for them. */
export function chooseStep(steps: readonly RecordedStep[]): RecordedStep | undefined {
  const ranks = groupRepeats(steps).flatMap((repeats) => findTypical(repeats, measureLength) ?? [])
  const longest = Math.max(...ranks.map(measureLength))
  const slowest = findLargest(
    ranks.filter((rank) => measureLength(rank) >= longest * NEARLY_AS_LONG),
    (rank) => measureLength(rank) - sumOf(rank.kernels, ({ name, ns }) => (isCollective(name) ? ns : 0))
  )
  return (
    slowest && { ...slowest, timing: { ...slowest.timing, slowestOf: ranks.length > 1 ? ranks.length : undefined } }
  )
}

/** How many recordings a chosen step says nothing of: those with no steps, and the other workloads on its GPU. */
export const countUnmeasured = (works: readonly GpuWork[], chosen: RecordedStep): number =>
  works.filter(({ steps }) => steps?.ranks.every((it) => tookTurns(it, chosen) && !shareMostKernels(it, chosen))).length

const listCalls = ({ kernels }: GpuWork): string =>
  kernels
    .map(({ name, calls }) => `${calls} ${name}`)
    .sort()
    .join()

/** Whether there are several recordings, and all have the same launches. */
export const areAlike = (works: readonly GpuWork[]): boolean =>
  works.length > 1 && new Set(works.map(listCalls)).size === 1

const measureWarmTime = ({ kernels, graphNs = 0, steps }: GpuWork): number =>
  sumOf(kernels, ({ totalNs, shapes }) => totalNs - sumOf(shapes?.values() ?? [], measureColdStart)) +
  sumOf(steps?.transfers ?? [], ({ ns }) => ns) +
  graphNs

/** Recordings that are alike each count as their median, so that a noisy one is not in their sum. */
export function levelRepeats(works: readonly GpuWork[]): readonly GpuWork[] {
  const typical = areAlike(works) && findTypical(works, measureWarmTime)
  return typical ? works.map(() => typical) : works
}
