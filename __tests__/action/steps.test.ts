import { readFileSync } from 'node:fs'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { describe, expect, it } from 'vitest'
import { action, cli, cliReport, folderWith } from '../support/bundles.js'
import { fixture } from '../support/engine.js'
import { reportBytes, reportFiles } from '../support/reports.js'
import { host, kernel, times, traceOf } from '../support/traces.js'

const validate = new Ajv2020({ strict: true }).compile(JSON.parse(readFileSync('docs/report.schema.json', 'utf8')))
const GATE = { baseline: 'main.json', 'max-slowdown': '10' }
const profile = (us) => traceOf([kernel('gemm', us, { source: 'net.py(2): forward' })])

it.each([
  ['slower-kernel', 'ncu-mix.ncu-rep', 'ncu-mix-spills.ncu-rep', '*', 1],
  ['new-wait', 'torch-step.json', 'torch-step-item.json', '', 1],
  ['speed-up', 'nsys-step-sync.sqlite', 'nsys-step.sqlite', 'step', 0]
])('writes the summary of a %s', async (name, before, after, range, status) => {
  const cwd = folderWith(reportFiles(before, after))
  const stored = await action({ log: before, 'step-range': range }, { cwd })
  const result = await action(
    { ...GATE, baseline: stored.outputs['report-path'], log: after, 'step-range': range },
    { cwd }
  )
  expect([result.status, validate(result.report) || validate.errors]).toEqual([status, true])
  await expect(result.summary).toMatchFileSnapshot(`../snapshots/${name}.summary.md`)
})

it("annotates the function that launched the work, and puts the step's time into `benchmark-json`", async () => {
  const cwd = folderWith({ 'main.json': profile(1000), 'now.json': profile(1500), 'net.py': '\ndef forward(): ...\n' })
  const { annotations, outputs } = await action({ ...GATE, log: 'now.json', 'step-range': 'ProfilerStep' }, { cwd })
  expect(annotations).toEqual([expect.stringMatching(/^::error .*file=net\.py,line=2::.*50%25 slower/)])
  const [first] = JSON.parse(readFileSync(outputs['benchmark-json'], 'utf8'))
  expect(first).toMatchObject({ name: 'step ProfilerStep', unit: 'ns', value: 1.5e6 })
})

it('lists the ranges that are there, with no baseline too', async () => {
  const cwd = folderWith(reportFiles('nsys-step.sqlite'))
  const { status, stdout } = await cli(['--step-range', 'train', '--fail-on', 'warning', 'nsys-step.sqlite'], { cwd })
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('no report has the range `train`. They have `step`, `warm-up`.')
  ])
})

it.each([
  ['repeats', 'ncu-ok-again.ncu-rep', 'ok'],
  ['other programs', 'ncu-groups.ncu-rep', 'warning']
])('does not take two reports of %s for twice the GPU time', async (_, second, status) => {
  const cwd = folderWith(reportFiles('ncu-ok.ncu-rep', second))
  const flags = ['--baseline', 'ncu-ok.ncu-rep', '--max-slowdown', '10', '--step-range', '*']
  const { report } = await cliReport([...flags, 'ncu-ok.ncu-rep', second], { cwd })
  expect(report.status).toBe(status)
})

describe('a baseline of an earlier release', () => {
  it.each([
    ['released-1.1.0', 'ncu-ok.ncu-rep', 'ok'],
    ['released-1.1.0', 'ncu-slow.ncu-rep', 'warning'],
    ['released', 'ncu-mix-spills.ncu-rep', 'failed']
  ])('%s has a GPU time to compare %s with', async (release, name, status) => {
    const cwd = folderWith({ 'main.json': fixture(`${release}/report.json`), now: reportBytes(name) })
    const { report } = await cliReport(
      ['--baseline', 'main.json', '--max-slowdown', '10', '--step-range', '*', 'now'],
      { cwd }
    )
    expect([report.status, report.comparison.step.range]).toEqual([status, '*'])
  })

  it.each([
    [1500, 10, ['kernel-slower']],
    [1000, 20, []]
  ])('has no steps, so only a kernel that slows the whole fails (%i and %i µs)', async (large, small, types) => {
    const kernels = [1e6, 1e4].map((meanNs, index) => ({ name: `k${index}`, calls: 6, meanNs, deviationNs: 0 }))
    const cwd = folderWith({
      'main.json': JSON.stringify({ schemaVersion: 1, runs: [], facts: [], kernels: [], timings: [{ kernels }] }),
      now: traceOf([kernel('k0', large), kernel('k1', small)])
    })
    const { report } = await action({ ...GATE, log: 'now', 'step-range': 'ProfilerStep' }, { cwd })
    expect([report.findings.map(({ type }) => type), report.comparison.declined]).toEqual([
      types,
      [expect.stringContaining('the baseline has no steps')]
    ])
  })
})

describe('the load on the CPU during `run`', () => {
  /** A real load would slow the other tests, and theirs would spoil this one. So the run writes what the cores did. */
  const CORES = `const { existsSync, readFileSync } = require('node:fs')
    const spent = () => existsSync('spent') && JSON.parse(readFileSync('spent', 'utf8'))
    require('node:os').cpus = () => Array(4).fill({ times: { idle: 0, nice: 0, user: 0, sys: 0, irq: 0, ...spent() } })`
  const withCores = (cwd) => ({ cwd, env: { NODE_OPTIONS: `--require ${cwd}/cores.cjs` } })
  const INPUTS = { ...GATE, log: 'now.json', 'step-range': 'ProfilerStep', probe: 'auto' }
  const trace = (hostUs, gpuUs = 100) => traceOf([host(hostUs), kernel('gemm', gpuUs)])
  const [FULL, SPARE] = [
    { user: 9000, sys: 800, idle: 200 },
    { user: 8000, idle: 2000 }
  ]
  const judge = (spent, before, after, baseline = 'main.json') => {
    const cwd = folderWith({ 'cores.cjs': CORES, 'main.json': before, after })
    const run = `echo '${JSON.stringify(spent)}' > spent; cp after now.json`
    return action({ ...INPUTS, baseline, run }, withCores(cwd))
  }

  it.each([
    ['excuses a slower host where it is full', FULL, trace(3000), 0],
    ['excuses no slower kernel', FULL, trace(1000, 3000), 1],
    [
      'excuses nothing where the trace shows no stalls',
      FULL,
      traceOf([host(3000), times(9, [host(600), kernel('gemm', 11)]).flat()]),
      1
    ],
    ['excuses nothing with time to spare', SPARE, trace(3000), 1],
    ['does not count work of low priority', { user: 3000, nice: 7000 }, trace(3000), 1],
    ['does not count in a short run', { user: 1000 }, trace(3000), 1]
  ])('%s', async (_, spent, after, exitCode) => {
    const { status, summary } = await judge(spent, trace(1000), after)
    expect([status, summary.includes('the CPU was full')]).toEqual([exitCode, exitCode === 0])
  })

  it.each([
    [{ user: 18_000, idle: 2000 }, 0],
    [{ user: 16_000, idle: 4000 }, 1]
  ])('is watched anew when a slowdown is measured again, until %j', async (spent, exitCode) => {
    const cwd = folderWith({
      'cores.cjs': CORES,
      'main.json': trace(1000),
      first: trace(3000),
      again: trace(3000, 101)
    })
    const [first, again] = [SPARE, spent].map((it) => `echo '${JSON.stringify(it)}' > spent`)
    const run = `if [ -f now.json ]; then ${again}; cp again now.json; else ${first}; cp first now.json; fi`
    const { status, report } = await action({ ...INPUTS, run, investigate: 'program' }, withCores(cwd))
    expect([status, report.experiments.at(-1).outcome]).toEqual([exitCode, exitCode ? 'Yes.' : 'No.'])
  })

  it.each([
    [FULL, 'same'],
    [SPARE, 'faster']
  ])('is remembered of a baseline: after %j, a quicker host is %s', async (spent, trend) => {
    const stored = await judge(spent, trace(3000), trace(3000))
    const { report } = await judge(SPARE, '', trace(1000), stored.outputs['report-path'])
    expect(report.comparison.step.trend).toBe(trend)
  })
})

describe('`investigate: program`', () => {
  it.each([
    ['repeats', 'cp again.json now.json', 1510, 1, 'Yes.'],
    ['does not repeat', 'cp again.json now.json', 1000, 0, 'No.'],
    ['does not repeat in a report of another name', 'cp again.json now2.json', 1000, 0, 'No.'],
    ['cannot be measured again', 'exit 3', 1000, 1, 'Unknown: the second run failed'],
    ['is not profiled again', 'true', 1000, 1, 'Unknown: the second run wrote no new profile']
  ])('takes a slowdown that %s', async (_, second, us, status, outcome) => {
    const cwd = folderWith({ 'main.json': profile(1000), 'first.json': profile(1500), 'again.json': profile(us) })
    const run = `echo >> runs; if [ -f now.json ]; then ${second}; else cp first.json now.json; fi`
    const inputs = { ...GATE, run, log: 'now*.json', 'step-range': 'ProfilerStep', investigate: 'program' }
    const { report, ...result } = await action(inputs, { cwd })
    expect([result.status, readFileSync(`${cwd}/runs`, 'utf8'), validate(report) || validate.errors]).toEqual([
      status,
      '\n\n',
      true
    ])
    expect([report.findings, report.experiments]).toMatchObject([
      [{ type: 'step-slower', severity: status ? 'error' : 'warning' }],
      [{ id: 'measure-again', outcome: expect.stringContaining(outcome) }]
    ])
  })
})
