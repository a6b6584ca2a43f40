// What takes many runs, or a second process, to show: the figures of docs/figures.md on baselines and shared GPUs.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Case } from './cases.js'
import { folder, shell, step, type Result, type Step } from './step.js'

const PAIRS = 20
const NCU = 'ncu --clock-control none --metrics gpu__time_duration.sum -c 9 -f -o timed ./timed'
const NSYS = 'nsys profile -t cuda -s none --cpuctxsw none -f true -o timed ./timed'

const listTypes = ({ report }: Step): string => report.findings.map(({ type }) => type).join()
const listSlower = ({ report }: Step): string[] =>
  report.findings.flatMap(({ type, subject = '' }) => (type === 'kernel-slower' ? subject.replace(/\(.*/, '') : []))

/** Each run is the baseline of the next, and of one in which `mix` has 30% more work. */
function comparePairs(label: string, run: string): Result {
  let baseline = step(`${label} first`, { run }).reportPath
  const tally = { alarms: 0, shown: 0, caught: 0, uncompared: 0 }
  for (let pair = 0; pair < PAIRS; pair++) {
    const terms = { baseline, 'max-slowdown': '10' }
    const same = step(`${label} same ${pair}`, { run, ...terms })
    const planted = step(`${label} planted ${pair}`, { run: `${run} 30`, ...terms })
    tally.alarms += Number(listSlower(same).length > 0)
    tally.shown += Number(same.report.changes?.some(({ kind }) => kind === 'kernel'))
    tally.uncompared += Number(same.report.comparison?.compared !== 3)
    tally.caught += Number(listSlower(planted).join() === 'mix')
    baseline = same.reportPath
  }
  const { alarms, shown, caught, uncompared } = tally
  return {
    note: `of ${PAIRS} identical pairs, ${alarms} failed, ${shown} showed a change and ${uncompared} were not compared; ${caught} planted slowdowns caught`,
    fault: alarms + uncompared > 0 || caught < PAIRS - 1 ? 'too many wrong verdicts' : undefined
  }
}

async function shareTheCard(): Promise<Result> {
  const baseline = step('shared baseline', { run: NCU }).reportPath
  const neighbour = spawn('./timed', ['load'], { cwd: folder, stdio: 'ignore' })
  await sleep(3000)
  const checked = step('shared preflight', { preflight: 'ncu' })
  const ran = step('shared run', { run: `${NCU} 30`, baseline, 'max-slowdown': '10' })
  const crowded = step('shared memory', { run: 'ncu --clock-control none ./kernels oom' })
  neighbour.kill()
  await once(neighbour, 'exit')
  const faults = [
    (listTypes(checked) !== 'gpu-shared' || checked.status !== 0) && 'the preflight did not just warn',
    (listTypes(ran) !== 'gpu-shared' || ran.status !== 0) && 'the run did not just warn',
    !ran.report.comparison?.declined && 'the times were compared',
    !crowded.report.findings[0]?.explanation.includes('Other processes held') && "the neighbour's memory was not named"
  ]
  return { note: ran.report.findings[0]?.evidence[0]?.text, fault: faults.filter(Boolean).join('; ') || undefined }
}

async function fillTheCpu(): Promise<Result> {
  const profile = (label: string, work: number, baseline: string): Step =>
    step(label, {
      run: `python3 one_graph.py graph.json ${work}`,
      log: 'graph.json',
      'step-range': 'step',
      ...(baseline && { baseline, 'max-slowdown': '10' })
    })
  const baseline = profile('cpu baseline', 1, '').reportPath
  const planted = profile('cpu planted', 3, baseline)
  const neighbours = [...cpus(), ...cpus()].map(() => spawn('sh', ['-c', 'while :; do :; done'], { stdio: 'ignore' }))
  const crowded = profile('cpu full', 1, baseline)
  await Promise.all(neighbours.map((neighbour) => (neighbour.kill(), once(neighbour, 'exit'))))
  const [reason] = crowded.report.comparison?.declined ?? []
  const faults = [
    listTypes(planted) !== 'step-slower' && 'more work on a quiet CPU did not fail',
    (crowded.status !== 0 || !reason?.includes('the CPU was full')) && 'the full CPU was not named'
  ]
  return { note: reason, fault: faults.filter(Boolean).join('; ') || undefined }
}

function leaveProcess(): Result {
  const ran = step('leftover', { run: `${NCU}\n./timed load > /dev/null 2>&1 &\necho $! > leftover.pid\nsleep 2` })
  shell('kill "$(cat leftover.pid)"; sleep 2')
  const [first] = ran.report.findings
  return {
    note: first?.evidence[0]?.text,
    fault: first?.fixes[0]?.id === 'stop-leftovers' ? undefined : 'it was not seen'
  }
}

/** The time between the command's own start and end is left out, since it varies more than ours. */
function measureOverhead(): Result {
  const run = `from=$(date +%s%3N)\n${NCU}\necho "took $(($(date +%s%3N) - from))"`
  const measure = (probe: string): number[] =>
    Array.from({ length: 5 }, () => {
      const { milliseconds, printed } = step(`overhead ${probe}`, { run, probe })
      return milliseconds - Number(/^took (\d+)/m.exec(printed)?.[1])
    }).sort((a, b) => a - b)
  const [[, , without = NaN], [, , median = NaN, , most = NaN]] = [measure('never'), measure('auto')]
  return {
    note: `looking at the machine adds ${Math.round(median - without)} ms (median of 5), and at most ${Math.round(most - without)} ms`,
    fault: most - without <= 500 ? undefined : 'more than 0.5 s'
  }
}

export const COMPARISONS: (Pick<Case, 'name' | 'needs'> & { check: () => Result | Promise<Result> })[] = [
  { name: 'pairs of ncu runs', check: () => comparePairs('ncu', NCU) },
  { name: 'pairs of nsys runs', check: () => comparePairs('nsys', NSYS), needs: 'nsys' },
  { name: 'overhead on a healthy step', check: measureOverhead },
  { name: 'process left on the GPU', check: leaveProcess },
  { name: 'full CPU', check: fillTheCpu, needs: 'torch' },
  { name: 'shared GPU', check: shareTheCard }
]
