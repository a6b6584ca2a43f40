// The share of copies and memsets in the difference between two steps.

import { findLargest, groupBy, sumOf } from '../common/statistics.js'
import { formatBytes, plural } from '../common/text.js'
import { isDownload, isPageable, isUpload } from '../knowledge/host-calls.js'
import type { Part } from '../model/baseline.js'
import type { StepTiming, Transfer } from '../model/measurement.js'
import { LESS_OVERLAP } from './overlap.js'
import { makePart } from './part.js'

interface CopyPart extends Part {
  /** The same bytes cross the bus in the same way as before, so a change in their time may be the bus's noise. */
  isUnsteady: boolean
}

/** A copy from pageable memory and one from pinned memory do the same job, so they are netted. */
const findDirection = ({ name }: Transfer): string => name.replace(/ \(.*/, '')

type Total = 'calls' | 'ns' | 'bytes' | 'hiddenNs'

function addUpCopies(copies: readonly Transfer[]): Record<Total | 'pageableBytes', number> {
  const total = (field: Total): number => sumOf(copies, (copy) => copy[field] ?? 0)
  const pageableBytes = sumOf(copies, ({ name, bytes }) => (isPageable(name) ? bytes : 0))
  return { calls: total('calls'), ns: total('ns'), bytes: total('bytes'), hiddenNs: total('hiddenNs'), pageableBytes }
}

function describeCopies(olds: readonly Transfer[], news: readonly Transfer[]): CopyPart {
  const [before, after] = [addUpCopies(olds), addUpCopies(news)]
  const measureGrowth = (copy: Transfer): number => copy.ns - (olds.find(({ name }) => name === copy.name)?.ns ?? 0)
  const { name = '', operator, source } = findLargest(news, measureGrowth) ?? olds[0] ?? {}
  const newlyPageable = after.pageableBytes - before.pageableBytes
  const isNowPageable = newlyPageable > after.bytes / 4
  const crossesBus = isUpload(name) || isDownload(name)
  const addedNs = after.ns - before.ns
  const why = [
    before.calls !== after.calls && `${before.calls} → ${plural(after.calls, 'call')}`,
    before.bytes !== after.bytes && `${formatBytes(before.bytes)} → ${formatBytes(after.bytes)}`,
    isNowPageable && `${formatBytes(newlyPageable)} more in pageable memory`,
    addedNs > 0 && before.hiddenNs - after.hiddenNs > addedNs / 2 && LESS_OVERLAP
  ].filter(Boolean)
  // Batches differ a little in size, and that must not turn the bus's noise into a slowdown.
  const hasGrown = after.bytes > before.bytes * 1.1 || after.calls > before.calls * 1.5
  const reason = isNowPageable ? 'pageable' : crossesBus && hasGrown ? 'copy' : undefined
  const part = makePart('copy', name, before.ns, after.ns)
  return { ...part, why: why.join('; ') || undefined, reason, operator, source, isUnsteady: crossesBus && !reason }
}

export function listCopyParts(before: StepTiming, after: StepTiming): CopyPart[] {
  const [olds, news] = [groupBy(before.transfers, findDirection), groupBy(after.transfers, findDirection)]
  const directions = new Set([...olds.keys(), ...news.keys()])
  return [...directions].map((direction) => describeCopies(olds.get(direction) ?? [], news.get(direction) ?? []))
}
