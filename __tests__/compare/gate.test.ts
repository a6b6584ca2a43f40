import { describe, expect, it } from 'vitest'
import { reportBytes } from '../support/reports.js'
import { compareSaved } from '../support/timings.js'
import { copy, host, kernel, simulate, times, traceOf, wait, writeTrace } from '../support/traces.js'

const RANGE = 'ProfilerStep'
const GEMM = kernel('gemm', 1000, { registers: 168 })
const TF32 = 'sm90_xmma_gemm_f32f32_tf32f32_f32_nn_n'
const SIMT = 'void cutlass::Kernel2<cutlass_80_simt_sgemm_256x128_8x4_nn_align1>(Params)'
const BF16 = 'nvjet_sm90_tst_192x192_64x3_2x1_v_bz_coopB_NNN'
const GRAPH = [
  kernel('add', 1, { call: 'cudaGraphLaunch' }),
  ...times(199, kernel('add', 1, { inGraph: true, hostUs: 0 }))
]
const other = (name, us) => kernel(name, us, { grid: name.length })

const reduce = (lastUs) => [
  ...[100, 100, lastUs].map((us) => kernel('ncclDevKernel', us, { stream: 8 })),
  { ...wait(), stream: 8 },
  wait()
]

const judge = (before, after, range = RANGE) => compareSaved(traceOf(before), traceOf(after), range)

describe('a slower step', () => {
  // prettier-ignore
  it.each([
    ['registers', [GEMM], [{ ...GEMM, us: 1300, registers: 255 }], 'kernel', '30% slower: `gemm` adds 300.00 µs (168 → 255 registers)'],
    ['spills', [GEMM], [{ ...GEMM, us: 1300, registers: 64 }], 'kernel', '168 → 64 registers, so it may spill'],
    ['occupancy', [GEMM], [{ ...GEMM, us: 1300, args: { 'shared memory': 49152 } }], 'kernel', '0 B → 48 KiB of shared memory'],
    ['grid', [GEMM], [{ ...GEMM, us: 1300, grid: 8 }], 'kernel', 'grid 64 → 8'],
    ['find-change', [GEMM], [{ ...GEMM, us: 1300, name: 'gemm_v2' }], 'kernel', '`gemm_v2` adds 300.00 µs (was `gemm`)'],
    ['find-change', [GEMM, other('a', 900)], [GEMM, other('bb', 1500)], 'new-kernel', '`bb` is new, in place of `a`'],
    ['launches', [GEMM], times(10, { ...GEMM, us: 130, grid: 8 }), 'launches', '1 → 10 launches'],
    ['find-change', [GEMM], times(2, GEMM), 'launches', '1 → 2 launches'],
    ['tf32', [GEMM, other(TF32, 100)], [GEMM, other(SIMT, 500)], 'new-kernel', 'lost their TF32'],
    ['tf32', [other(SIMT, 500), other(TF32, 100)], times(2, other(SIMT, 500)), 'new-kernel', 'lost their TF32'],
    ['half-precision', [GEMM, other(BF16, 100)], [GEMM, other(TF32, 500)], 'new-kernel', 'lost their 16-bit'],
    ['attention', [GEMM, other('flash_fwd', 100)], [GEMM, other('softmax', 200), other(SIMT, 300)], 'new-kernel', 'attention left'],
    ['graph-lost', GRAPH, times(200, kernel('add', 1)), 'launches', 'a CUDA graph was lost, 1 → 200 launches'],
    ['pageable', [host(300), copy('Pinned', 20), GEMM], [host(300), copy('Pageable', 400), GEMM], 'copy', 'in pageable memory'],
    ['find-change', [{ ...copy('Pinned', 900), stream: 8 }, GEMM, wait()], [copy('Pinned', 900), GEMM, wait()], 'copy', '(less of it overlaps other work)'],
    ['copy', [{ ...copy('Pinned', 900), stream: 8 }, GEMM, wait()], [{ ...copy('Pinned', 900), stream: 8 }, GEMM, copy('Pinned', 900), wait()], 'copy', 'MiB)'],
    ['copy', [GEMM], [copy('Pinned', 300), GEMM], 'copy', '0 → 1 call'],
    ['read-back', times(48, [host(40), other('a', 100)]).flat(), times(48, [host(40), other('a', 100), wait('aten::item')]).flat(), 'sync', '48 new waits in `aten::item`'],
    ['wait', [host(400), GEMM], [host(400), GEMM, wait()], 'sync', '1 new wait in `cudaStreamSynchronize`'],
    ['host', [host(400), GEMM], [host(1600), GEMM], 'idle', 'the GPU waits longer for the CPU'],
    ['host', [host(1000), times(100, other('a', 2))], [host(3100), times(100, other('a', 2))], 'idle', 'the GPU waits longer for the CPU'],
    ['host', [host(20), GEMM, wait()], [host(800), GEMM, wait('aten::item'), wait()], 'idle', 'the GPU waits longer for the CPU'],
    ['read-back', [GEMM, host(800), GEMM, wait()], [GEMM, wait('aten::item'), host(800), GEMM, wait()], 'sync', '1 new wait in `aten::item`'],
    ['find-change', [GEMM, host(900), other('a', 9), wait()], [GEMM, wait(), host(900), other('a', 9)], 'idle', 'a wait may have moved'],
    ['find-change', [GEMM, { ...other('a', 900), stream: 8 }, wait()], [GEMM, other('a', 900), wait()], 'kernel', 'less of it overlaps other work'],
    ['find-change', [{ ...GEMM, stream: 8 }, other('a', 400), other('bb', 500), { ...wait(), stream: 8 }], [GEMM, other('a', 400), other('bb', 500), wait()], 'kernel', '`bb` adds 900.00 µs (with 1 other, less of it overlaps'],
    ['find-change', [GEMM, reduce(100)], [GEMM, reduce(1500)], 'kernel', 'it may be waiting for another rank'],
    ['read-back', [times(48, [host(80), other('a', 100)]).flat(), wait('aten::item')], times(48, [host(80), other('a', 100), wait('aten::item')]).flat(), 'sync', '47 new waits'],
    ['grid', [GEMM, { ...other('a', 900), stream: 8 }, wait()], [GEMM, kernel('a', 2000, { grid: 9, stream: 8 }), wait()], 'kernel', 'grid 1 → 9']
  ])('gets the fix %s (%#)', async (fix, before, after, kind, words) => {
    const { findings, step } = await judge(before, after)
    expect(findings).toMatchObject([{ type: 'step-slower', subject: RANGE, title: expect.stringContaining(words) }])
    expect([step.parts[0].kind, findings[0].fixes.map(({ id }) => id)]).toEqual([kind, [fix, 'accept']])
    expect(step.parts.reduce((sum, { addedNs }) => sum + addedNs, 0)).toBe(step.afterNs - step.beforeNs)
  })

  it('is blamed on the rank that the others wait for', async () => {
    const plan = (us) => [
      ...[GEMM, other('ncclDevKernel', us - 890)],
      ...[{ ...GEMM, us }, other('ncclDevKernel', 100)].map((it) => ({ ...it, gpu: 1 }))
    ]
    const { findings } = await judge(plan(1000), plan(1400))
    expect(findings).toMatchObject([{ title: expect.stringContaining('`gemm` adds 400') }])
    expect(findings[0].evidence[0].text).toContain('slowest of 2 GPUs')
  })

  it.each(['triton_poi_fused_add', 'loop_add_fusion'])('is blamed on the right %s when numbers shift', async (stem) => {
    const plan = (first, levels) =>
      levels.map((us, index) => kernel(`${stem}_${first + index}`, us, { operator: `${stem}_${first + index}` }))
    const { findings } = await judge(plan(8, [3000, 1000, 200]), plan(9, [3000, 3000, 200]))
    expect(findings).toMatchObject([{ title: `\`${RANGE}\` is 48% slower: \`${stem}_10\` adds 2.00 ms` }])
  })

  it('pairs no numbered kernels of other shapes', async () => {
    const add = (number, us) => kernel(`triton_poi_fused_add_${number}`, us, { grid: us })
    const { verdict, changes } = await compareSaved(
      traceOf([add(0, 20), add(2, 800)]),
      traceOf([add(2, 800), add(3, 20)])
    )
    expect([verdict, changes]).toEqual(['ok', []])
  })

  it('takes the number in any other name as a part of it', async () => {
    const [before, after] = ['diffusion_1', 'diffusion_2'].map((name, n) => [
      kernel(name, 1000 + n * 900, { grid: n + 1 })
    ])
    expect((await judge(before, after)).step.parts[0].kind).toBe('new-kernel')
  })

  it('gives a template a short name, with its operator and the function around that', async () => {
    const name = `void at::native::elementwise_kernel<${'Tile<8, 8>, '.repeat(30)}>(int)`
    const plan = (us) => [kernel(name, us, { operator: 'aten::mul', source: 'net.py(12): forward' })]
    const { findings, step } = await judge(plan(1000), plan(2000))
    expect([findings[0].location, step.parts[0]]).toMatchObject([
      { file: 'net.py', line: 12 },
      { name: 'elementwise_kernel', kernel: name, operator: 'aten::mul' }
    ])
  })

  it.each([
    ['nsys-step.sqlite', 'nsys-step-sync.sqlite', 'step', '52% slower: 1 new wait in `cudaDeviceSynchronize`'],
    ['nsys-step-graph.sqlite', 'nsys-step.sqlite', 'step', 'slower'],
    ['ncu-mix.ncu-rep', 'ncu-mix-spills.ncu-rep', '*', '60 → 48 registers; spills to local memory']
  ])('is seen from the recording %s to %s', async (before, after, range, words) => {
    const { findings } = await compareSaved([reportBytes(before)], reportBytes(after), range)
    expect(findings.map(({ title }) => title)).toEqual([expect.stringContaining(words)])
  })
})

describe('a recorded step that waits for the host, and takes twice or half as long', () => {
  it.each([
    ['quiet', 'shared-cpu', 'cannot compare', 'unclear', [expect.stringContaining('the host stalled at random')]],
    ['quiet', 'more-work', 'step-slower', 'slower', undefined],
    ['shared-cpu', 'quiet', 'ok', 'same', undefined],
    ['more-work', 'quiet', 'ok', 'faster', undefined]
  ])('from %s to %s is %s', async (before, after, ...expected) => {
    const [earlier, later] = [before, after].map((name) => reportBytes(`torch-step-${name}.json`))
    const { verdict, step, declined } = await compareSaved([earlier], later, RANGE)
    expect([verdict, step.trend, declined]).toEqual(expected)
  })
})

describe('the gate on a step', () => {
  const waitsForHost = (us, ...more) => [host(us), times(100, other('a', 2)), ...more]
  it.each([
    ['a small kernel that doubled', [GEMM, other('a', 10)], [GEMM, other('a', 20)], 'ok'],
    ['launches that were merged', times(64, { ...GEMM, us: 30, grid: 1 }), [GEMM], 'ok'],
    ['two kernels that were fused', [other('a', 600), other('bb', 600)], [GEMM], 'ok'],
    ['a new wait that costs nothing', [GEMM], [GEMM, wait()], 'ok'],
    ['a copy that the kernels hide', [GEMM], [GEMM, { ...copy('Pinned', 900), stream: 8 }], 'ok'],
    ['one slow step', [GEMM], (index) => [{ ...GEMM, us: index === 3 ? 9000 : 1000 }], 'ok'],
    ['a slower host', waitsForHost(1000), waitsForHost(1600), 'cannot compare'],
    ['a slower host and one more launch', waitsForHost(1000), waitsForHost(1600, other('bb', 2)), 'cannot compare'],
    ['a slower host and a wait for nothing', waitsForHost(1000), waitsForHost(1600, wait()), 'cannot compare'],
    [
      'a slower host and a wait just before an old one',
      [host(1500), GEMM, wait()],
      [host(2000), GEMM, wait('aten::item'), wait()],
      'cannot compare'
    ],
    [
      'a slower host and a second read that waits for nothing',
      [host(1500), GEMM, wait('aten::item')],
      [host(2000), GEMM, wait('aten::item'), wait('aten::item')],
      'cannot compare'
    ],
    [
      'a host that is slower in its launch calls too',
      waitsForHost(1000),
      [host(2400), times(100, { ...other('a', 2), hostUs: 12 })],
      'cannot compare'
    ],
    [
      'a host of half the speed, whose launch calls take 40% longer',
      waitsForHost(1000),
      [host(2300), times(100, { ...other('a', 2), hostUs: 7 })],
      'cannot compare'
    ],
    [
      'a slower host that also stalls in most steps',
      waitsForHost(2000),
      (index) => waitsForHost([2600, 4600, 2600, 4700, 4500, 4800][index]),
      'cannot compare'
    ],
    ['a slower bus', [copy('Pinned', 1000), GEMM], [copy('Pinned', 1500), GEMM], 'cannot compare'],
    ['a later rank', [other('ncclDevKernel', 1000), GEMM], [other('ncclDevKernel', 1500), GEMM], 'cannot compare'],
    ['Python stacks on one side', waitsForHost(1000), waitsForHost(5000, { source: 'a.py(1): f' }), 'cannot compare']
  ])('does not fail %s', async (_, before, after, verdict) => {
    expect((await judge(before, after)).verdict).toBe(verdict)
  })

  it.each([
    ['every fourth step', (index) => index % 4 === 3, [expect.stringContaining('its mean changed by +50%')]],
    ['two stray steps of forty', (index) => index === 9 || index === 30, undefined]
  ])('tells of a slowdown that leaves the median alone, in %s', async (_, isSlow, declined) => {
    const trace = (us) => traceOf((index) => [{ ...GEMM, us: isSlow(index) ? us : 1000 }], { steps: 40 })
    const result = await compareSaved(trace(1000), trace(declined ? 3000 : 9000), RANGE)
    expect([result.findings, result.declined]).toEqual([[], declined])
  })

  it('does not judge a host that stalls, even if it did so before', async () => {
    const plan = (us) => (step) => [
      host(us),
      Array.from({ length: 60 }, (_, n) => [host(n % 6 === step ? 900 : 90), other('a', 2)]).flat()
    ]
    expect((await judge(plan(1000), plan(20_000))).verdict).toBe('cannot compare')
  })

  it("does not take one baseline's quick launch calls for a faster host", async () => {
    const trace = (us, callUs) => traceOf([host(us), { ...other('a', 2), hostUs: callUs }])
    const baselines = [9, 9, 4, 9, 9].map((callUs, index) => trace(1000 + index * 10, callUs))
    expect((await compareSaved(baselines, trace(2000, 9), RANGE)).verdict).toBe('step-slower')
  })

  it('takes more of the same slow steps as no change', async () => {
    const plan = (index) => [{ ...GEMM, us: index % 5 === 4 ? 5000 : 1000 }]
    expect((await compareSaved(traceOf(plan, { steps: 9 }), traceOf(plan, { steps: 10 }), RANGE)).verdict).toBe('ok')
  })

  const [SHORT, LONG] = [
    [1000, 1020, 1480, 990, 1040],
    [1400, 1050, 1450, 1420, 1490]
  ]
  it.each([
    ['shapes that the baseline did not have', SHORT, LONG, 'cannot compare'],
    ["the baseline's shapes", SHORT, SHORT, 'step-slower'],
    ['one shape', times(5, 64), times(5, 32), 'step-slower']
  ])('allows for the luck of a few steps, or does not, where they have %s', async (_, before, after, verdict) => {
    const trace = (levels, grids) => traceOf((n) => [{ ...GEMM, us: levels[n], grid: grids[n] }], { steps: 5 })
    expect((await compareSaved(trace(SHORT, before), trace(LONG, after), RANGE)).verdict).toBe(verdict)
  })

  it('does not blame the GPU of a baseline that was left out', async () => {
    const onH100 = traceOf([GEMM]).replace('H200', 'H100')
    const { findings, changes } = await compareSaved([traceOf([GEMM]), onH100], traceOf([{ ...GEMM, us: 2000 }]), RANGE)
    expect([findings[0].explanation, changes]).toEqual([
      expect.not.stringContaining('H100'),
      [expect.objectContaining({ kind: 'kernel' })]
    ])
  })

  it('allows for a slower host where the wait is outside the range', async () => {
    const trace = (us) => {
      const events = simulate([host(us), GEMM, wait()])
      for (const event of events) if (event.cat === 'user_annotation') event.dur = us + 4
      return writeTrace(events)
    }
    expect((await compareSaved(trace(400), trace(620), RANGE)).verdict).toBe('cannot compare')
  })

  it('is not decided by which of two kinds of step there is one more of', async () => {
    const alternate = (odd) => traceOf((index) => [{ ...GEMM, us: index % 2 === odd ? 2000 : 1000 }], { steps: 9 })
    expect((await compareSaved(alternate(1), alternate(0), RANGE)).findings).toEqual([])
  })

  it.each([
    [[1000], 'cannot compare'],
    [[1000, 1010, 990, 1000, 1020], 'step-slower'],
    [[1000, 1400, 990, 1000, 1020], 'cannot compare']
  ])("takes the host's noise from the baselines %j", async (levels, verdict) => {
    const baselines = levels.map((us) => traceOf([host(us), other('a', 2)]))
    expect(await compareSaved(baselines, traceOf([host(1550), other('a', 2)]), RANGE)).toMatchObject({
      verdict,
      baselines: levels.length
    })
  })

  it.each([
    [[1000, 1005, 995], 'step-slower'],
    [[1000, 1150, 995], 'cannot compare']
  ])("takes the GPU's noise from the baselines %j", async (levels, verdict) => {
    const [later, ...baselines] = [1200, ...levels].map((us) => traceOf([{ ...GEMM, us }]))
    expect((await compareSaved(baselines, later, RANGE)).verdict).toBe(verdict)
  })

  it.each([
    [
      'a range that is not there',
      {},
      { range: 'epoch ' },
      'no report has the range `ProfilerStep`. They have `epoch`.'
    ],
    ['a baseline without it', { range: 'epoch ' }, {}, 'the baseline has no steps of `ProfilerStep`'],
    ['two steps', {}, { steps: 2 }, 'this run has 2 steps of `ProfilerStep`, and it takes 3'],
    ['a baseline of one', { steps: 1 }, {}, 'the baseline has 1 step']
  ])('cannot compare %s', async (_, before, after, words) => {
    const result = await compareSaved(traceOf([GEMM], before), traceOf([{ ...GEMM, us: 3000 }], after), RANGE)
    expect([result.verdict, result.declined]).toEqual(['cannot compare', [expect.stringContaining(words)]])
  })
})

describe("with `step-range: '*'`", () => {
  it("does not hold the sum of kernels against a whole graph's time", async () => {
    const { verdict, declined } = await compareSaved(
      [reportBytes('nsys-step-graph.sqlite')],
      reportBytes('nsys-step.sqlite'),
      '*'
    )
    expect([verdict, declined]).toEqual(['cannot compare', [expect.stringContaining('graphs that were timed whole')]])
  })

  it('gives no verdict on one launch of an hour', async () => {
    const later = traceOf((index) => [{ ...GEMM, us: index === 3 ? 3.6e9 : 1000 }])
    const { verdict, declined } = await compareSaved(traceOf([GEMM]), later, '*')
    expect([verdict, declined]).toEqual([
      'cannot compare',
      [expect.stringMatching(/the GPU time changed .* vary too much/)]
    ])
  })
})

describe('several reports of one change', () => {
  const BASE = traceOf([GEMM])
  const inTurns = (levels) => levels.map((us, turn) => traceOf([{ ...GEMM, us }], { from: 1e6 * (turn + 1) }))

  describe.each([RANGE, '*'])('with the range %s', (range) => {
    it.each([
      [[1000, 2000, 1010], 'ok', 1.01],
      [[2000, 1000], 'ok', 1],
      [[1300, 1000, 1310], 'step-slower', 1.3]
    ])('are repeats if they took turns, and the median of %j decides', async (levels, verdict, ratio) => {
      const { step, ...result } = await compareSaved(BASE, inTurns(levels), range)
      expect([result.verdict, step.afterNs / step.beforeNs]).toEqual([verdict, ratio])
    })
  })

  const SLOW = { ...GEMM, us: 2000 }
  it.each([
    ['ran at the same time', traceOf([SLOW])],
    ['had another GPU', traceOf([{ ...SLOW, gpu: 1 }], { from: 1e6 })],
    [
      'declares its rank',
      writeTrace(simulate([SLOW], { from: 1e6 }), { distributedInfo: { backend: 'nccl', rank: 1 } })
    ],
    ['is of another program', traceOf([other('a', 2000)], { from: 1e6 })],
    ['is of another batch size', traceOf([{ ...SLOW, grid: 128 }], { from: 1e6 })]
  ])('have a slowest that decides if it %s', async (_, slow) => {
    expect((await compareSaved(BASE, [BASE, slow], RANGE)).verdict).toBe('step-slower')
  })

  it.each([
    ['is of a shorter program', traceOf([other('a', 500)], { from: 1e6 }), true],
    ['lacks the range', traceOf([SLOW], { range: 'epoch ' }), true],
    ['is a repeat', traceOf([GEMM], { from: 1e6 }), false],
    ['is a rank with other kernels', traceOf([other('a', 500)]), false]
  ])('have a note where one is not gated: it %s', async (_, second, isTold) => {
    const { verdict, notes } = await compareSaved(BASE, [BASE, second], RANGE)
    expect([verdict, notes]).toEqual(['ok', isTold ? [expect.stringContaining('The gate left out 1 recording')] : []])
  })

  it('are repeats where each step has its own shapes', async () => {
    const trace = (turn, us) =>
      traceOf((index) => [{ ...GEMM, us, grid: 10 * turn + index }], { from: 1e6 * turn, steps: 12 })
    const { verdict, notes } = await compareSaved(
      trace(1, 1000),
      [trace(2, 1000), trace(3, 2000), trace(4, 1000)],
      RANGE
    )
    expect([verdict, notes]).toEqual(['ok', []])
  })

  it('are repeats where nsys recorded one after another', async () => {
    const [usual, slow] = ['nsys-step.sqlite', 'nsys-step-sync.sqlite'].map((name) => reportBytes(name))
    const results = await Promise.all(
      [
        [usual, slow],
        [slow, slow]
      ].map((later) => compareSaved([usual], later, 'step'))
    )
    expect(results.map(({ findings }) => findings.map(({ evidence }) => evidence[0].text))).toEqual([
      [],
      [expect.stringContaining('slowest of 2')]
    ])
  })
})

describe('with no `step-range`', () => {
  const small = (us) => kernel('gemm', us, { grid: 1 })
  const once = (plan) => traceOf(plan, { steps: 1, range: 'all' })
  it.each([
    [
      'a doubling at each of two grids',
      times(5, [small(10), GEMM]),
      times(5, [small(20), { ...GEMM, us: 2000 }]),
      'kernel-slower'
    ],
    ['a doubling beside one cold launch', [small(3000), times(999, small(3))], times(1000, small(6)), 'kernel-slower'],
    ['one cold launch', times(10, small(30)), [small(3000), times(9, small(30))], 'ok'],
    ['a renamed kernel that doubled', [GEMM], [{ ...GEMM, name: 'gemm_v2', us: 2000 }], 'kernel-slower'],
    ['launches that were merged', times(64, small(30)), [GEMM], 'ok'],
    [
      'a fused kernel',
      [GEMM, other('a', 600), other('bb', 9)],
      [{ ...GEMM, name: 'gemm_a', us: 1300 }, other('bb', 9)],
      'ok'
    ],
    ['half a microsecond more', [GEMM, times(9, other('a', 2))], [GEMM, times(9, other('a', 2.5))], 'ok'],
    ['a collective that waits', [other('ncclKernel', 90)], [other('ncclKernel', 900)], 'cannot compare'],
    ['more launches', times(4, GEMM), times(8, GEMM), 'cannot compare'],
    ['another kernel', [GEMM], [GEMM, other('a', 500)], 'cannot compare']
  ])('%s is judged by the kernels', async (_, before, after, verdict) => {
    expect((await compareSaved(once(before), once(after))).verdict).toBe(verdict)
  })

  it('pairs the kernels that the real torch.compile renumbered', async () => {
    const [before, after] = ['compiled', 'compiled-changed'].map((name) => reportBytes(`torch-step-${name}.json`))
    const { changes } = await compareSaved([before], after)
    expect(changes.filter(({ trend }) => trend === 'new').map(({ name }) => name)).toEqual([
      'triton_red_fused_add_native_layer_norm_select_2',
      'triton_poi_fused_cos_0'
    ])
  })

  it.each([
    ['other inputs', 20, 'cannot compare'],
    ['the same inputs', 10, 'kernel-slower']
  ])('judges a kernel of one shape in a run with %s', async (_, firstGrid, verdict) => {
    const trace = (grid, us) => traceOf((index) => [{ ...GEMM, grid: grid + index }, other('a', us)])
    expect((await compareSaved(trace(10, 20), trace(firstGrid, 40))).verdict).toBe(verdict)
  })

  it("gates both the framework's steps and the kernels", async () => {
    const after = [
      [{ ...GEMM, us: 2000 }, other('a', 10)],
      [GEMM, other('a', 20)]
    ]
    const results = await Promise.all(after.map((plan) => compareSaved(traceOf([GEMM, other('a', 10)]), traceOf(plan))))
    expect(results.map(({ verdict }) => verdict)).toEqual(['step-slower,kernel-slower', 'kernel-slower'])
  })

  it('fails no kernel that runs beside another, whose time depends on that one', async () => {
    const plan = (us) => traceOf([GEMM, { ...other('a', us), stream: 8 }, wait()])
    expect((await compareSaved(plan(10), plan(20))).verdict).toBe('ok')
  })

  it.each([
    ['a third', 300, 'ok'],
    ['a tenth', 90, 'kernel-slower']
  ])('judges a kernel of which other work hides %s', async (_, hiddenUs, verdict) => {
    const plan = (us) =>
      traceOf([{ ...other('b', hiddenUs), stream: 8 }, other('a', us), { ...GEMM, us: 20_000 }, wait()])
    expect((await compareSaved(plan(700), plan(900))).verdict).toBe(verdict)
  })
})
