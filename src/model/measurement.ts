// What a profiler measured, in no file's format. Readers fill it, the JSON report stores it, and `compare/` reads it.

import type { SourceLocation } from './source-location.js'
import type { Tool } from './tools.js'

/** The value of `step-range` that takes the GPU time of a whole recording as one step. */
export const WHOLE_RECORDING = '*'

/** With fewer, one odd step would decide the median. */
export const FEWEST_STEPS = 3

/** The lower quartile, the median and the upper quartile. */
export type Quartiles = [number, number, number]

/** How a kernel was launched. Its grid and block tell one shape from another. */
export interface Shape {
  /** As `128×2`, with no trailing `×1`. */
  grid?: string
  block?: string
  registers?: number
  sharedBytes?: number
  localBytes?: number
  /** In per cent, where the profiler works it out. */
  occupancy?: number
}

/** What one step holds of something. `ns` is its share of the step's length, so work that other work hides has less. */
export interface Amount {
  calls: number
  ns: number
}

/** What made a call: an operator or a range, and the user's function around it. */
export interface Origin {
  operator?: string
  source?: SourceLocation
}

export interface ShapeTiming extends Shape {
  calls: number
  /** The first launch counts as no longer than the longest of the others. */
  meanNs: number
  quartilesNs: Quartiles
  /** In the typical step. */
  inStep?: Amount
}

/** A remark of one of ncu's rules. */
export interface Advice {
  title: string
  text?: string
  /** ncu's own estimate, in per cent. */
  speedUp?: number
}

/** One kernel's time for each launch. */
export interface KernelTiming extends Origin {
  name: string
  calls: number
  meanNs: number
  /** The standard deviation. Absent for one launch, and where a table gave only the total. */
  deviationNs?: number
  /** Averages over the launches. */
  metrics?: Record<string, number>
  advice?: Advice[]
  /** Absent for a table in a log, and in the reports of earlier releases. */
  shapes?: ShapeTiming[]
}

/** Copies or memsets of one direction and kind of memory. */
export interface Transfer extends Amount, Origin {
  name: string
  bytes: number
  /** The time that they took beside other work, which is not in `ns`. */
  hiddenNs?: number
}

/** The calls of one name in which the host waited for the GPU. `ns` is how long it waited. */
export interface Wait extends Amount, Origin {
  name: string
  longestNs?: number
  /** How long the GPU idled from each of them to the next wait. */
  idleNs?: number
}

/** What the typical step held besides its kernels. */
export interface StepContents {
  /** The calls that gave the GPU work. A whole graph takes one. */
  launches: number
  graphLaunches: number
  /** The graphs that were traced whole. */
  graphs?: Amount
  transfers: Transfer[]
  waits: Wait[]
}

/** What follows the host's speed, and not the program's own work. */
export interface HostSpeed {
  /** The median time of a call that launches a kernel. */
  launchCallNs?: number
  /** The time between launches, divided by what it would be with no random stalls. Unknown where there is little of it. */
  stallRatio?: number
}

/** The steps of one process on one GPU. Each time is the median over those that count, and the contents are those of one such step. */
export interface StepTiming extends StepContents, HostSpeed {
  range: string
  /** How many whole steps were measured, the warm-up included. */
  count: number
  /** How many of the first do not count. */
  warmUp: number
  quartilesNs: Quartiles
  /** The longest step of each twenty counts as no longer than the next, so a stray stall does not move it. */
  meanNs?: number
  /** The shortest and the longest. */
  extremesNs?: [number, number]
  /** Not all steps have the same shapes of kernels, as with sequences of any length. */
  shapesVary?: boolean
  /** How long the GPU had any work. */
  busyNs: number
  idleNs: number
  /** How long the range took on the host, without its waits. */
  hostNs: number
  /** Python's calls were traced, which slows the host. */
  hasStacks?: boolean
  /** How many ranks or GPUs this is the slowest of, where there were several. */
  slowestOf?: number
}

/** What one profiler timed on one model of GPU. */
export interface TimingSet {
  tool?: Tool
  gpu?: string
  computeCapability?: string
  clocksLocked?: boolean
  /** Which clock ncu locked the GPU to, where that is known. */
  clock?: string
  /** The run's fact `cpu-full`. Only a comparison copies it here. */
  wasCpuFull?: boolean
  /** It may have had more kernels than it lists. */
  isPartial?: boolean
  /** How many recordings it adds up, where there were several. */
  recordings?: number
  /** Those all have the same launches, as ranks and repeats do. */
  areAlike?: boolean
  /** The time of all the graphs and ranges that were timed whole. */
  graphNs?: number
  /** With `step-range: '*'`: all the copies and memsets. */
  transfers?: Transfer[]
  step?: StepTiming
  /** How many recordings `step` says nothing of, since they lack its range or are of another workload. */
  unmeasured?: number
  /** Where `step-range` found no step: the ranges that are there. */
  ranges?: string[]
  kernels: KernelTiming[]
}
