// The events of a Chrome trace, as PyTorch's profiler, XLA's and TensorFlow 1's timeline write them.

import { formatSize } from '../common/launches.js'
import { LIBRARY_PYTHON } from '../knowledge/library-code.js'
import type { Shape } from '../model/measurement.js'
import type { Interval } from '../runs/steps/spans.js'
import type { Lane, Timeline } from '../runs/steps/timeline.js'
import type { Profile } from './profile.js'

type Fields = Partial<Record<string, unknown>>

/** `ts` and `dur` are in microseconds. Any field may hold anything. */
type TraceEvent = Fields & { args?: Fields | null }

/** What else a trace holds, which tells why it has no kernel. */
export interface Seen {
  cpuWork?: boolean
  apiCalls?: boolean
  launches?: boolean
  xlaHost?: boolean
}

/** XLA's host, one of its GPUs, or the row in which TensorFlow 1 lists the work of all a GPU's streams. */
type Process = 'host' | 'gpu' | 'all-streams'

const MOST_PROCESSES = 10_000
const NO_ARGS: Fields = {}

const asNumber = (value: unknown): number =>
  typeof value === 'number' ? value : typeof value === 'string' && value !== '' ? Number(value) : NaN
const asKey = (value: unknown): number | string => (typeof value === 'number' || typeof value === 'string' ? value : '')
const asSize = (value: unknown): string | undefined => (Array.isArray(value) ? formatSize(value) : undefined)
const asAmount = (value: unknown): number | undefined => (asNumber(value) > 0 ? asNumber(value) : undefined)

const readPytorchShape = (args: Fields): Shape => ({
  grid: asSize(args.grid),
  block: asSize(args.block),
  registers: asAmount(args['registers per thread']),
  sharedBytes: asAmount(args['shared memory']),
  occupancy: asAmount(args['est. achieved occupancy %'])
})

/** `regs:28 static_shared:0 dynamic_shared:0 grid:32768,1,1 block:128,1,1 occ_pct:100` */
function readDetails(details: unknown): Partial<Record<string, string>> {
  const pairs = typeof details === 'string' ? details.split(' ', 20) : []
  return Object.fromEntries(pairs.map((pair) => pair.split(':', 2) as [string, string]))
}

function readXlaShape(details: unknown): Shape {
  const { grid, block, regs, static_shared: fixed, dynamic_shared: dynamic, occ_pct: occupancy } = readDetails(details)
  return {
    grid: asSize(grid?.split(',').map(Number)),
    block: asSize(block?.split(',').map(Number)),
    registers: asAmount(regs),
    sharedBytes: asAmount(asNumber(fixed) + asNumber(dynamic)),
    occupancy: asAmount(occupancy)
  }
}

export class TraceReader {
  readonly seen: Seen = {}
  private readonly processes = new Map<unknown, Process>()
  /** Times since 1970 lose their nanoseconds in a double, so they count from the first. */
  zero?: number
  private last?: { pid: unknown; tid: unknown; thread: Lane }

  constructor(
    private readonly profile: Profile,
    private readonly timeline: Timeline
  ) {}

  read(event: TraceEvent): void {
    const { ph, cat, name } = event
    const args = event.args ?? NO_ARGS
    if (typeof name !== 'string') return
    if (ph === 'M') this.nameProcess(event.pid, args.name)
    // `gpu_user_annotation` spans kernels, and is none itself.
    else if (cat === 'kernel' || cat === 'Kernel') this.addKernel(name, readPytorchShape(args), event, args)
    else if (args.kernel_details !== undefined) this.addKernel(name, readXlaShape(args.kernel_details), event, args)
    // The profilers write a whole range as one event. One that only begins has no length, and gets a note.
    else if (ph !== 'X' && ph !== 'B') return
    else if (this.processes.has(event.pid)) this.readXla(name, event, args)
    else this.readPytorch(name, event, args)
  }

  private nameProcess(pid: unknown, name: unknown): void {
    if (typeof name !== 'string' || this.processes.size >= MOST_PROCESSES) return
    if (name.endsWith('/stream:all Compute')) this.processes.set(pid, 'all-streams')
    else if (/\/device:GPU:\d+(?: \(pid \d+\))?$/.test(name)) this.processes.set(pid, 'gpu')
    else if (name === '/host:CPU') {
      this.processes.set(pid, 'host')
      this.seen.xlaHost = true
    }
  }

  private readPytorch(name: string, event: TraceEvent, args: Fields): void {
    const { timeline, seen } = this
    switch (event.cat) {
      case 'cpu_op':
      case 'Operator':
      case 'user_annotation': {
        seen.cpuWork = true
        // Before PyTorch 1.12, a label is filed as an operator.
        const isLabel = event.cat === 'user_annotation' || name.startsWith('ProfilerStep#')
        timeline.addRange(name, isLabel ? 'range' : 'operator', this.findThread(event), this.readTime(event))
        break
      }
      case 'python_function': {
        seen.cpuWork = timeline.hasStacks = true
        const [, file, line] = LIBRARY_PYTHON.test(name) ? [] : (/^([^(]+\.py)\((\d{1,9})\): /.exec(name) ?? [])
        if (file) timeline.addFunction(file, Number(line), this.findThread(event), this.readTime(event))
        break
      }
      case 'cuda_runtime':
      case 'cuda_driver':
      case 'Runtime':
        if (!seen.launches) seen[/Launch(?!Host)/.test(name) ? 'launches' : 'apiCalls'] = true
        timeline.addCall(name, this.findThread(event), this.readTime(event), asNumber(args.correlation))
        break
      case 'gpu_memcpy':
      case 'gpu_memset':
      case 'Memcpy':
      case 'Memset':
        timeline.addTransfer(
          name,
          asNumber(args.bytes),
          this.findGpu(event),
          this.readTime(event),
          asNumber(args.correlation)
        )
    }
  }

  private readXla(name: string, event: TraceEvent, args: Fields): void {
    const { timeline } = this
    const [process, id, time] = [this.processes.get(event.pid), asNumber(args.correlation_id), this.readTime(event)]
    if (process === 'all-streams') {
      // It names the operation, and not the kernel.
      if (!/^mem(?:cpy|set)/i.test(name)) this.addKernel(name, {}, event, args)
    } else if (process === 'gpu') {
      const details = args.memcpy_details ?? args.Memset_details ?? args.memset_details
      const { size, num_bytes: bytes = size, kind_src: from, kind_dst: to } = readDetails(details)
      const kind = name.replace(/ \d+$/, '') + ([from, to].includes('pageable') ? ' (Pageable)' : '')
      if (details !== undefined) timeline.addTransfer(kind, asNumber(bytes), this.findGpu(event), time, id)
      // Early releases of TensorFlow 2 give a kernel no `kernel_details`. The rows that only group work have no id.
      else if (id >= 0 && !/^(?:Mem|CudaGraph)/.test(name)) this.addKernel(name, {}, event, args)
    }
    // A launch has the name of what it launches.
    else if (id >= 0) timeline.addCall(name.replace(/ \(CudaGraph.*/, ''), this.findThread(event), time, id, 'launch')
    else if (name.startsWith('$')) timeline.hasStacks = true
    else if (args.step_num !== undefined) timeline.addRange(name, 'marker', this.findThread(event), time)
    else if (args._src === undefined) timeline.addRange(name, 'range', this.findThread(event), time)
  }

  private addKernel(name: string, shape: Shape, event: TraceEvent, args: Fields): void {
    const { profile } = this
    const tally = profile.kernels.findTally(name, shape)
    const ts = asNumber(event.ts)
    profile.kernels.addLaunch(tally, asNumber(event.dur) * 1000)
    this.timeline.addKernel(
      tally,
      this.findGpu(event),
      this.readTime(event),
      asNumber(args.correlation ?? args.correlation_id)
    )
    if (ts > 0) profile.session ??= `${ts} ${asNumber(event.pid)}`
  }

  private readTime({ ts, dur }: TraceEvent): Interval {
    const time = asNumber(ts)
    if (time > 0 && time < Number.MAX_SAFE_INTEGER) this.zero ??= time
    const start = (time - (this.zero ?? 0)) * 1000
    return { start: Math.round(start), end: Math.round(start + asNumber(dur) * 1000) }
  }

  /** A trace is of one process, whose GPUs have `pid`s of their own. */
  private findGpu({ pid }: TraceEvent): Lane {
    return this.timeline.findGpu(0, asKey(pid))
  }

  private findThread({ pid, tid }: TraceEvent): Lane {
    if (!this.last || this.last.tid !== tid || this.last.pid !== pid)
      this.last = { pid, tid, thread: this.timeline.findThread(0, `${asKey(pid)} ${asKey(tid)}`) }
    return this.last.thread
  }
}
