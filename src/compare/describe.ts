import { code, formatDuration } from '../common/text.js'
import { KEY_METRICS } from '../knowledge/key-metrics.js'
import type { Explanation, KernelChange, MetricChange, Part, StepChange } from '../model/baseline.js'
import { WHOLE_RECORDING, type Advice } from '../model/measurement.js'

export const CANNOT_COMPARE = 'Cannot compare kernel times with the baseline'
export const CANNOT_COMPARE_STEP = 'Cannot compare the step with the baseline'

export function formatChange(before: number, after: number): string {
  const percent = (after / before - 1) * 100
  return `${percent > 0 ? '+' : ''}${percent.toFixed(Math.abs(percent) < 10 ? 1 : 0)}%`
}

export function describeTimeChange({ before, after }: Pick<KernelChange, 'before' | 'after'>): string {
  if (before === undefined || after === undefined) return formatDuration(before ?? after ?? 0)
  return `${formatDuration(before)} → ${formatDuration(after)} (${formatChange(before, after)})`
}

export function describeMetricChange({ name, before, after }: MetricChange): string {
  const show = (value: number): string =>
    value >= 1000 ? value.toFixed(0).replace(/\B(?=(?:\d{3})+$)/g, ',') : String(Number(value.toPrecision(3)))
  return `${KEY_METRICS.get(name) ?? name}: ${show(before)} → ${show(after)}`
}

export function describeAdvice({ title, text, speedUp }: Advice): string {
  const gain = speedUp ? ` (estimated speed-up ${speedUp}%)` : ''
  return `New advice from ncu, ${title}${gain}${text ? `: ${text}` : ''}`
}

/** What a kernel's launches show, the metrics that moved, and what is new in ncu's advice. */
export const listExplanation = ({ why, metrics = [], advice = [] }: Explanation): string[] => [
  ...(why ? [why] : []),
  ...metrics.map(describeMetricChange),
  ...advice.map(describeAdvice)
]

export const nameStep = (range: string): string => (range === WHOLE_RECORDING ? 'The GPU time' : code(range))

/** The words that follow the step's name, such as "is 31% slower". */
export function describeTrend({ trend, beforeNs, afterNs }: StepChange): string {
  const percent = formatChange(beforeNs, afterNs).replace(/^[+-]/, '')
  if (trend === 'same') return 'is unchanged within the noise'
  return trend === 'unclear' ? `may be ${percent} slower` : `is ${percent} ${trend}`
}

/** Whether a part is told by its `why` alone, and has no kernel or copy to name. */
export const isNameless = ({ kind, name }: Part): boolean => kind === 'sync' || kind === 'other' || name === kind

/** A kernel of torch.compile's is its own operator. */
export const nameWork = ({ name, operator = name }: Part): string =>
  operator === name ? code(name) : `${code(name)} in ${code(operator)}`

function describePart(part: Part): string {
  const { kind, why, reason, operator, addedNs } = part
  if (isNameless(part)) return why ?? 'the time is spread over many kernels'
  // Kernels that replaced others add their time together, and their `why` starts with what happened.
  if (kind === 'new-kernel' && reason)
    return `${why?.split(';', 1)[0] ?? ''}${operator ? `, in ${code(operator)}` : ''}`
  if (kind === 'new-kernel') return `${nameWork(part)} is ${why ?? 'new'}`
  return `${nameWork(part)} adds ${formatDuration(addedNs)}${why ? ` (${why})` : ''}`
}

/** Such as "`train_step` is 31% slower: 48 new waits in `aten::item`". */
export function describeSlowerStep(change: StepChange): string {
  const [first] = change.parts
  return `${nameStep(change.range)} ${describeTrend(change)}${first ? `: ${describePart(first)}` : ''}`
}
