import { describe, expect, it } from 'vitest'
import { LIMITS } from '../../src/model/limits.js'
import { readStoredReport } from '../../src/options/stored-report.js'
import { cli, folderWith } from '../support/bundles.js'
import { reportBytes } from '../support/reports.js'
import { measureSaved, readSaved } from '../support/timings.js'
import { copy, host, kernel, simulate, times, traceOf, wait, writeTrace } from '../support/traces.js'

const GEMM = kernel('gemm', 1000)
const stepOf = async (saved, range?) => (await measureSaved(saved, range))[0].step

describe('a step', () => {
  it.each([
    ['runs to the end of the work that it launched', [GEMM, host(100)], 1000, 1000],
    ['runs to the end of its range where the host is slower', [GEMM, host(2995)], 3000, 1000],
    ['has what another thread launched', [GEMM, kernel('backward', 2000, { tid: 78 })], 3000, 3000],
    ['is busy once while two streams run', [GEMM, kernel('side', 600, { stream: 8 }), wait()], 1005, 1000],
    ['is that of the slowest GPU', [GEMM, kernel('gemm', 1500, { gpu: 1 })], 1500, 1500]
  ])('%s', async (_, plan, us, busyUs) => {
    const { quartilesNs, busyNs, idleNs } = await stepOf(traceOf(plan))
    expect([quartilesNs[1], busyNs, idleNs]).toEqual([us * 1000, busyUs * 1000, (us - busyUs) * 1000])
  })

  it('counts its launches, copies and waits, and gives hidden work no time', async () => {
    const graph = [kernel('node', 10, { call: 'cudaGraphLaunch' }), kernel('node', 10, { inGraph: true })]
    const [{ step, kernels }] = await measureSaved(
      traceOf([GEMM, { ...copy('Pinned', 300), stream: 8 }, graph, wait('aten::item')])
    )
    expect(step).toMatchObject({
      ...{ launches: 3, graphLaunches: 1, transfers: [{ calls: 1, bytes: 1e6, ns: 0 }] },
      waits: [{ name: 'cudaStreamSynchronize', operator: 'aten::item', calls: 1 }]
    })
    expect(kernels[1].shapes[0].inStep).toEqual({ calls: 2, ns: 20_000 })
  })

  it('shows its stalls in a run of three, of which the first is slowest and the last waits', async () => {
    const launch = (step) => (_, n) => [host(n === 9 + step ? 3000 - step * 900 : 95), kernel('add', 1)]
    const plan = (step) => [...Array.from({ length: 21 }, launch(step)), step === 2 ? wait() : []]
    expect(await stepOf(traceOf(plan, { steps: 3 }))).toMatchObject({ warmUp: 1, stallRatio: 2 })
  })

  it('does not count the warm-up', async () => {
    const step = await stepOf(traceOf((index) => [kernel('gemm', index < 2 ? 9000 : 1000)], { steps: 5 }))
    expect(step).toMatchObject({ count: 5, warmUp: 2, quartilesNs: [1e6, 1e6, 1e6] })
  })

  it.each([
    ['train_step ', 'train_step', 6],
    ['iteration_', 'iteration', 6],
    ['train_step_inner ', 'train_step', undefined],
    ['train_step ', undefined, undefined]
  ])('named %j and a number is found by %j: %s', async (range, given, count) => {
    expect((await stepOf(traceOf([GEMM], { range }), given))?.count).toBe(count)
  })

  it('is found in a JAX trace by its own marker', async () => {
    expect(await stepOf(reportBytes('jax-steps.trace.json'))).toMatchObject({
      ...{ range: 'train', count: 8, graphLaunches: 1 },
      quartilesNs: [1_402_334, 1_402_878, 1_403_902]
    })
  })

  it('is one of the last where the trace has more launches than are kept', async () => {
    const plan = (index) => [times(LIMITS.timelineEvents / 10, kernel('add', index < 3 ? 20 : 10)), wait()]
    const { count, quartilesNs } = await stepOf(traceOf(plan, { steps: 11 }))
    expect([count < 11, quartilesNs]).toEqual([true, times(3, LIMITS.timelineEvents * 1000 + 5000)])
  })
})

describe('is left out with a note', () => {
  const third = (events, cat) => events.filter((event) => event.cat === cat)[2]
  it.each([
    ['a range that never ended', 7, (events) => delete third(events, 'user_annotation').dur],
    [
      'a range that only began',
      7,
      (events) => Object.assign(third(events, 'user_annotation'), { ph: 'B', dur: undefined })
    ],
    ['a range of negative length', 7, (events) => (third(events, 'user_annotation').dur = -5)],
    ['a range inside another', 8, (events) => events.push({ ...third(events, 'user_annotation'), dur: 50 })],
    [
      'a range around all the others',
      8,
      (events) => events.push({ ...third(events, 'user_annotation'), ts: 1, dur: 1e6 })
    ],
    ['two ranges that cross', 6, (events) => (third(events, 'user_annotation').dur += 50)],
    ['a kernel of negative length', 7, (events) => (third(events, 'kernel').dur = -1)],
    ['a kernel of an hour', 6, (events) => (third(events, 'kernel').dur = 3.6e9)],
    ['a step whose work has no record', 7, (events) => events.splice(events.indexOf(third(events, 'kernel')), 1)],
    ['a clock that jumps ahead', 6, (events) => (third(events, 'kernel').ts += 1e7)],
    ['a clock that jumps back', 7, (events) => (third(events, 'kernel').ts -= 1e7)]
  ])('%s', async (_, count, spoil) => {
    const events = simulate([GEMM, wait()], { steps: 8 })
    spoil(events)
    const { note, run } = await readSaved(writeTrace(events))
    expect([note, run.work.steps.ranks[0].timing]).toMatchObject([
      expect.stringMatching(/step ranges? left out/),
      { count, quartilesNs: times(3, 1_005_000) }
    ])
  })
})

it('stores 2,000 shapes in under 1 MB, and reads back all that it stored', async () => {
  const plan = Array.from({ length: 2000 }, (_, n) =>
    kernel(`void at::native::kernel${n % 1000}<${'Shape<128, 64>, '.repeat(18)}>(int)`, 10 + n / 7, {
      ...{
        grid: 1000 + n,
        operator: 'aten::linear',
        source: 'models/net.py(12): forward',
        args: { 'shared memory': 4096 }
      }
    })
  )
  const cwd = folderWith({ saved: traceOf([plan, copy('Pageable', 50), wait('aten::item')], { steps: 3 }) })
  const { stdout } = await cli(['--format', 'json', 'saved'], { cwd })
  const report = JSON.parse(stdout)
  expect(report.timings[0].kernels.flatMap(({ shapes }) => shapes)).toHaveLength(2000)
  expect(Buffer.byteLength(stdout)).toBeLessThan(1e6)
  expect(readStoredReport(report, 'main.json').timings).toEqual(report.timings)
})
