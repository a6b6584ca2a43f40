// The kernels' share of the difference between two steps.

import { nameBriefly } from '../common/kernel-names.js'
import { findLargest, sumOf } from '../common/statistics.js'
import { code, plural } from '../common/text.js'
import { classifyKernel, isCollective, isNumbered, type KernelKind } from '../knowledge/kernel-kinds.js'
import type { Part, Reason } from '../model/baseline.js'
import type { Amount, KernelTiming } from '../model/measurement.js'
import { pairKernels, pairShapes } from './kernel-pairs.js'
import { explainSlowerKernel, listMovedMetrics } from './kernel-reasons.js'
import { LESS_OVERLAP, lostOverlap } from './overlap.js'
import type { StepSet } from './whole-recording.js'

const WHOLE_GRAPHS = 'CUDA graph'

/** One kernel in both steps. */
interface Row {
  then?: KernelTiming
  now?: KernelTiming
  name: string
  before: Amount
  after: Amount
}

/** A part, and how many launches it adds. */
export type KernelPart = Part & { addedLaunches?: number }

/** Several kernels as one part. */
interface Joined {
  part: KernelPart
  rows: Row[]
}

const measureAdded = ({ before, after }: Row): number => after.ns - before.ns

function findAmount(kernel: KernelTiming | undefined): Amount {
  const amounts = kernel?.shapes?.flatMap(({ inStep }) => inStep ?? []) ?? []
  return { calls: sumOf(amounts, ({ calls }) => calls), ns: sumOf(amounts, ({ ns }) => ns) }
}

/** With only the shapes that are in the step, since a warm-up may have others. */
const listInStep = ({ kernels }: StepSet): KernelTiming[] =>
  kernels
    .map((kernel) => ({ ...kernel, shapes: kernel.shapes?.filter(({ inStep }) => inStep) }))
    .filter(({ shapes }) => shapes?.length)

function listRows(earlier: StepSet, later: StepSet): Row[] {
  const [olds, news] = [listInStep(earlier), listInStep(later)]
  const pairs = pairKernels(olds, news)
  const paired = new Set(pairs.values())
  const toRow = (name: string, then?: KernelTiming, now?: KernelTiming): Row => ({
    name,
    then,
    now,
    before: findAmount(then),
    after: findAmount(now)
  })
  const [before = findAmount(undefined), after = findAmount(undefined)] = [earlier.step.graphs, later.step.graphs]
  return [
    ...news.map((now) => toRow(now.name, pairs.get(now), now)),
    ...olds.filter((then) => !paired.has(then)).map((then) => toRow(then.name, then)),
    ...(before.calls + after.calls > 0 ? [{ name: WHOLE_GRAPHS, before, after }] : [])
  ]
}

function describeRows(kind: Part['kind'], lead: Row, rows: readonly Row[]): KernelPart {
  const { operator, source } = lead.now ?? lead.then ?? {}
  const name = nameBriefly(lead.name)
  const [beforeNs, afterNs] = [sumOf(rows, ({ before }) => before.ns), sumOf(rows, ({ after }) => after.ns)]
  const kernel = name === lead.name ? undefined : lead.name
  const addedLaunches = sumOf(rows, ({ before, after }) => after.calls - before.calls)
  return { kind, name, kernel, operator, source, beforeNs, afterNs, addedNs: afterNs - beforeNs, addedLaunches }
}

/** What the launches that both steps have, in the same shapes, take longer. */
const measureSlowing = ({ then, now }: Row): number =>
  sumOf(pairShapes(then?.shapes ?? [], now?.shapes ?? []).shared, ([{ inStep: before }, { inStep: after }]) =>
    before && after ? Math.min(before.calls, after.calls) * (after.ns / after.calls - before.ns / before.calls) : 0
  )

function describeKernel(row: Row): KernelPart {
  const { then, now, before, after } = row
  const isSlower = measureAdded(row) > 0
  if (before.calls !== after.calls && measureSlowing(row) / measureAdded(row) < 0.5) {
    // More launches of the same shapes are more work, and no loop over pieces of it.
    const isSplit = after.calls > before.calls && pairShapes(then?.shapes ?? [], now?.shapes ?? []).added.length > 0
    const reason = isSlower && isSplit ? 'launches' : undefined
    return {
      ...describeRows('launches', row, [row]),
      why: `${before.calls} → ${plural(after.calls, 'launch', 'launches')}`,
      reason
    }
  }
  const part = describeRows('kernel', row, [row])
  if (!then || !now) return { ...part, why: 'traced whole; `--cuda-graph-trace=node` shows its kernels' }
  if (!isSlower) return { ...part, metrics: listMovedMetrics(then, now) }
  const explanation = explainSlowerKernel(then, now)
  const isRenamed = nameBriefly(then.name) !== part.name && !isNumbered(then.name)
  const renamed = isRenamed && `was ${code(nameBriefly(then.name))}`
  const waits = isCollective(row.name) ? 'it may be waiting for another rank' : undefined
  return { ...part, ...explanation, why: [explanation.why, renamed, waits].filter(Boolean).join('; ') || undefined }
}

/** Each is a kind of kernel that lost launches, and the kinds that do the same work more slowly. */
const FALLBACKS: { reason: Reason; words: string; from: KernelKind; to: KernelKind[] }[] = [
  { reason: 'attention', words: 'attention left its fused kernel', from: 'attention', to: ['softmax'] },
  { reason: 'tf32', words: 'matrix products lost their TF32 tensor cores', from: 'tf32', to: ['plain-fp32'] },
  {
    reason: 'half-precision',
    words: 'matrix products lost their 16-bit tensor cores',
    from: 'half-precision',
    to: ['tf32', 'plain-fp32']
  }
]

/** The kinds that gained must have gained at least the time that the other lost, or the two have nothing to do with each other. */
function findFallback(changed: readonly Row[]): (typeof FALLBACKS)[number] | undefined {
  const added = (...kinds: (KernelKind | undefined)[]): number =>
    sumOf(changed, (row) => (kinds.includes(classifyKernel(row.name)) ? measureAdded(row) : 0))
  const all = sumOf(changed, measureAdded)
  const fitting = FALLBACKS.filter(
    ({ from, to }) => added(from) < 0 && added(...to) > Math.max(-added(from) / 2, all / 20)
  )
  return all > 0 ? findLargest(fitting, ({ from }) => -added(from)) : undefined
}

/** The new kernels, net of those that lost launches to them. */
function netReplacements(rows: readonly Row[]): Joined | undefined {
  const changed = rows.filter(({ before, after }) => before.calls !== after.calls)
  const fallback = findFallback(changed)
  const gained = changed.filter(({ before, after }) => (fallback ? after.calls > before.calls : before.calls === 0))
  const lost = changed.filter((row) => row.after.calls < row.before.calls && measureAdded(row) < 0)
  const lead = findLargest(gained, measureAdded)
  if (!lead) return undefined
  const named = lost.filter(({ name }) => classifyKernel(name) === fallback?.from)
  const replaced = findLargest(fallback && named.length > 0 ? named : lost, (row) => -measureAdded(row))
  const more = (count: number): string => (count > 1 ? ` and ${count - 1} more` : '')
  const words = [
    gained.length > 1 && `with ${plural(gained.length - 1, 'other')}`,
    replaced && `in place of ${code(nameBriefly(replaced.name))}${more(lost.length)}`
  ].filter(Boolean)
  const why = fallback ? `${fallback.words}; ${words.join(', ')}` : ['new', ...words].join(', ')
  const part = { ...describeRows('new-kernel', lead, [...gained, ...lost]), why, reason: fallback?.reason }
  return { part, rows: [...gained, ...lost] }
}

/** One stream that was lost uncovers many kernels, so they are one part. */
function joinUncovered(rows: readonly Row[]): Joined | undefined {
  const uncovered = rows.filter(
    (row) =>
      row.then && row.now && row.before.calls === row.after.calls && lostOverlap(row.then, row.now, measureAdded(row))
  )
  const lead = findLargest(uncovered, measureAdded)
  const others = uncovered.length > 1 ? `with ${plural(uncovered.length - 1, 'other')}, ` : ''
  const why = `${others}${LESS_OVERLAP}`
  return lead && { part: { ...describeRows('kernel', lead, uncovered), why }, rows: uncovered }
}

export function listKernelParts(earlier: StepSet, later: StepSet): KernelPart[] {
  const rows = listRows(earlier, later)
  const joined = [netReplacements(rows), joinUncovered(rows)].flatMap((it) => it ?? [])
  const taken = new Set(joined.flatMap((it) => it.rows))
  return [...joined.map(({ part }) => part), ...rows.filter((row) => !taken.has(row)).map(describeKernel)]
}
