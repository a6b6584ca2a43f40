import { findFailure } from '../common/findings.js'
import { makeRun } from '../common/runs.js'
import { makeSignal } from '../common/signals.js'
import { describeRecord } from '../judge/judge.js'
import { TRENDS, type Baseline, type KernelChange } from '../model/baseline.js'
import type { Facts } from '../model/facts.js'
import { WHOLE_RECORDING, type TimingSet } from '../model/measurement.js'
import type { Evidence, Finding } from '../model/report.js'
import type { Signal } from '../model/signal.js'
import type { Compared, CompareOptions } from './compared.js'
import { describeMetricChange, describeSlowerStep, describeTimeChange, listExplanation } from './describe.js'
import { leadWithChanges, listFactChanges } from './fact-changes.js'
import type { RatedChange } from './kernel-changes.js'
import type { RatedStep } from './step-changes.js'
import { compareTimes, type Judged } from './times.js'

/** What a run has to compare. */
export interface Current {
  facts: Facts
  timings: readonly TimingSet[]
  findings: readonly Finding[]
}

/** A part with this share of a slowdown has its fix shown. */
const WORTH_A_FIX = 0.25

const said = (text: string): Evidence => ({ source: 'baseline', text })

function signalKernel({ change, tool, isSameGpu }: RatedChange & Judged, limit: number): Signal {
  const { name: subject, reason } = change
  return makeSignal(
    'past-max-slowdown',
    said(`${describeTimeChange(change)} for each launch; the limit is ${limit}%`),
    {
      tool,
      subject,
      inferred: !isSameGpu,
      reasons: reason ? [reason] : [],
      detail: listExplanation(change).map(said)
    }
  )
}

function signalStep({ change, timing, tool, isSameGpu }: RatedStep & Judged, limit: number): Signal {
  const { range: subject, beforeNs: before, afterNs: after, parts } = change
  const large = parts.filter(({ addedNs }, index) => index === 0 || addedNs >= (after - before) * WORTH_A_FIX)
  const ranks = timing.slowestOf ? ` on the slowest of ${timing.slowestOf} GPUs or ranks` : ''
  const what = subject === WHOLE_RECORDING ? 'in all' : `in the median of ${timing.count - timing.warmUp} steps${ranks}`
  return makeSignal(
    'step-past-max-slowdown',
    said(`${describeTimeChange({ before, after })} ${what}; the limit is ${limit}%`),
    {
      tool,
      subject,
      inferred: !isSameGpu,
      location: parts[0]?.source,
      verdict: describeSlowerStep(change),
      reasons: large.flatMap(({ reason }) => reason ?? []),
      detail: parts[0]?.metrics?.map(describeMetricChange).map(said)
    }
  )
}

/** The time that a change costs or saves counts, and a slowdown before all else. */
function costliestFirst({ change: a }: RatedChange, { change: b }: RatedChange): number {
  const size = ({ before = 0, after = 0 }: KernelChange): number => Math.abs(after - before)
  return TRENDS.indexOf(a.trend) - TRENDS.indexOf(b.trend) || size(b) - size(a)
}

/** What changed since the baselines, and what that adds to the findings. Facts are compared with the newest whose times were. */
export function compareWithBaselines(
  baselines: readonly Baseline[],
  newest: Baseline,
  current: Current,
  options: CompareOptions
): Compared {
  const { maxSlowdown = Infinity, ignore = [] } = options
  const { facts, timings } = current
  // The times of a run that failed are of a part of it. A step that times nothing has its baseline for the facts.
  const hasFailed = findFailure(current.findings, ignore) !== undefined
  const wantsTimes = maxSlowdown < Infinity || newest.timings.length + timings.length > 0
  const times = wantsTimes && !hasFailed ? compareTimes(baselines, timings, facts, options) : undefined
  const { steps: [step] = [], declined = [], notes = [] } = times ?? {}
  const kernels = times?.kernels.toSorted(costliestFirst) ?? []
  const slowdowns = [
    ...(step?.isPastLimit ? [signalStep(step, maxSlowdown)] : []),
    ...kernels.filter(({ isPastLimit }) => isPastLimit).map((it) => signalKernel(it, maxSlowdown))
  ].flatMap((signal) => describeRecord(makeRun('baseline', [signal], { tool: signal.tool, facts }), options))
  const nearest = baselines.findLast((it) => times?.used.includes(it)) ?? newest
  return {
    findings: [...current.findings, ...slowdowns].map((it) => leadWithChanges(it, nearest, facts)),
    changes: [...listFactChanges(nearest.facts, facts), ...kernels.map(({ change }) => change)],
    comparison: times && {
      baselines: baselines.length,
      step: step?.change,
      compared: times.compared,
      declined: declined.length > 0 ? declined : undefined
    },
    notes: [...declined, ...notes]
  }
}
