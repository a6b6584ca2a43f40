// Judges what programs/record_steps.sh recorded, and prints the figures of the step gate: tsx scripts/gpu/steps.ts FOLDER [OTHER]
// OTHER holds unchanged runs of the same step from another time, such as those in earlier/.

import fc from 'fast-check'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findMedian, groupBy } from '../../src/common/statistics.js'
import { compareWithBaselines } from '../../src/compare/with-baseline.js'
import type { Baseline, Part } from '../../src/model/baseline.js'
import { readStoredReport } from '../../src/options/stored-report.js'

const STEP_RANGES = { torch: 'ProfilerStep', nsys: 'train_step' }

/** Each planted slowdown, the variant that cures it, and what its first part must say. */
const PLANTED: [variant: string, cure: string, kind: Part['kind'], says: RegExp][] = [
  ['spills', 'unchanged', 'kernel', /^mix .*spill/],
  ['registers', 'capped', 'kernel', /^sharpen .*registers/],
  ['occupancy', 'unchanged', 'kernel', /^blur .*shared memory/],
  ['grid', 'unchanged', 'kernel', /^smooth .*grid/],
  ['tf32', 'unchanged', 'new-kernel', /TF32/],
  ['autocast', 'unchanged', 'new-kernel', /16-bit/],
  ['attention', 'unchanged', 'new-kernel', /attention left/],
  ['launches', 'unchanged', 'launches', /^clip /],
  ['graph-lost', 'graph', 'launches', /graph was lost/],
  ['pageable', 'pinned', 'copy', /pageable memory/],
  ['copy', 'unchanged', 'copy', /HtoD/],
  ['item', 'unchanged', 'sync', /new wait/]
]

interface Recording extends Baseline {
  variant: string
  trial: string
}

function readRecordings(folder: string, tool: string): Recording[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const [, trial, variant] = new RegExp(`^${tool}\\.(\\w+)\\.([\\w-]+)\\.\\w+\\.report$`).exec(name) ?? []
      if (!trial || !variant || variant.endsWith('-stacks')) return []
      const report = readStoredReport(JSON.parse(readFileSync(join(folder, name), 'utf8')), name)
      return { ...report, variant: variant.replace(/-again$/, ''), trial }
    })
}

function judge(
  baselines: Recording[],
  later: Recording,
  stepRange?: string
): { status: string; ratio: number; first?: Part } {
  const current = { ...later, findings: [] }
  const { findings, comparison } = compareWithBaselines(baselines, later, current, { maxSlowdown: 10, stepRange })
  const { beforeNs = NaN, afterNs = NaN, parts = [] } = comparison?.step ?? {}
  const status = findings.length > 0 ? 'failed' : comparison?.declined ? 'cannot compare' : 'ok'
  return { status, ratio: afterNs / beforeNs, first: parts[0] }
}

function print(label: string, results: ReturnType<typeof judge>[], more = ''): void {
  if (results.length === 0) return
  const counts = [...groupBy(results, ({ status }) => status)].map(([status, { length }]) => `${length} ${status}`)
  const percents = results.map(({ ratio }) => (ratio - 1) * 100)
  const [least, median, most] = [Math.min(...percents), findMedian(percents), Math.max(...percents)].map(Math.round)
  console.log(
    `| ${label} | ${results.length} | ${counts.sort().join(', ')}${more} | ${median}% (${least} to ${most}) |`
  )
}

const [folder = '.', otherFolder] = process.argv.slice(2)
for (const [tool, range] of Object.entries(STEP_RANGES)) {
  const variants = groupBy(readRecordings(folder, tool), ({ variant }) => variant)
  const otherRuns = groupBy(otherFolder ? readRecordings(otherFolder, tool) : [], ({ variant }) => variant)
  const list = (variant: string): Recording[] => variants.get(variant) ?? []
  /** Each run against the good runs of the next processes. */
  const judgeEach = (variant: string, cure: string, baselines: number): ReturnType<typeof judge>[] =>
    list(variant).map((later) => {
      const others = list(cure).filter(({ trial }) => trial !== later.trial)
      const next = [
        ...others.filter(({ trial }) => trial > later.trial),
        ...others.filter(({ trial }) => trial < later.trial)
      ]
      const oneOfEach = next.filter(({ trial }, index) => trial !== next[index - 1]?.trial)
      return judge(oneOfEach.slice(0, baselines), later, range)
    })
  const judgePairs = (variant: string, stepRange?: string): ReturnType<typeof judge>[] =>
    list(variant).flatMap((earlier) =>
      list(variant).flatMap((it) => (it === earlier ? [] : judge([earlier], it, stepRange)))
    )
  const judgeDraws = (variant: string): ReturnType<typeof judge>[] =>
    fc
      .sample(fc.shuffledSubarray(list(variant), { minLength: 6, maxLength: 6 }), { numRuns: 2000, seed: 1 })
      .flatMap(([later, ...baselines]) => (later ? judge(baselines, later, range) : []))

  console.log(`\n| ${tool} | comparisons | verdicts | change in the step |\n|---|--:|---|---|`)
  for (const variant of ['unchanged', 'graph', 'host'].filter((name) => list(name).length > 5)) {
    print(`${variant}, every pair`, judgePairs(variant, range))
    print(`${variant}, 2000 draws of five baselines`, judgeDraws(variant))
    if (tool === 'torch') print(`${variant}, every pair, with no step-range`, judgePairs(variant))
  }
  for (const [variant, runs] of otherRuns) {
    const pairs = runs.flatMap((later) => list(variant).map((earlier) => [earlier, later] as const))
    const bothWays = pairs.flatMap(([a, b]) => [judge([a], b, range), judge([b], a, range)])
    print(`${variant}, far apart`, bothWays)
  }
  for (const [variant, cure, kind, says] of PLANTED) {
    const printNamed = (label: string, results: ReturnType<typeof judge>[]): void => {
      const named = results.filter(
        ({ status, first }) =>
          status === 'failed' && first?.kind === kind && says.test(`${first.name} ${first.why ?? ''}`)
      )
      print(label, results, `; ${named.length} named`)
    }
    printNamed(variant, judgeEach(variant, cure, 1))
    const cures = otherRuns.get(cure) ?? []
    printNamed(
      `${variant}, far apart`,
      list(variant).flatMap((later) => cures.map((earlier) => judge([earlier], later, range)))
    )
  }
  for (const variant of ['host-25', 'host-50', 'host-75', 'host-100'])
    for (const baselines of [1, 5]) print(`${variant}, ${baselines} baseline(s)`, judgeEach(variant, 'host', baselines))
}
