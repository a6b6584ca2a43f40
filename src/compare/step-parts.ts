// Where the difference between two steps went.

import { sumOf } from '../common/statistics.js'
import { isCollective } from '../knowledge/kernel-kinds.js'
import type { Explanation, Part } from '../model/baseline.js'
import type { StepTiming } from '../model/measurement.js'
import { listCopyParts } from './copy-parts.js'
import { measureAddedWaiting, shareIdleTime } from './idle-time.js'
import { listKernelParts } from './kernel-parts.js'
import { makePart } from './part.js'
import type { StepSet } from './whole-recording.js'

export interface Accounts {
  parts: Part[]
  /** The part of the difference that a slower or faster host could have made, with the same work and the same calls. */
  hostMadeNs: number
  /** The earlier step's time on the bus and in collectives, which is no steadier than the host's. */
  unsteadyNs: number
}

function explainIdling(before: StepTiming, after: StepTiming, addedNs: number): Explanation {
  const half = addedNs / 2
  return half > Math.max(0, after.hostNs - before.hostNs) && measureAddedWaiting(before, after) > half
    ? { why: 'the GPU idles longer with no more work on the CPU, so a wait may have moved' }
    : { why: `the GPU waits ${addedNs > 0 ? 'longer' : 'less'} for the CPU`, reason: 'host' }
}

export function listParts(earlier: StepSet, later: StepSet): Accounts {
  const [before, after] = [earlier.step, later.step]
  const copies = listCopyParts(before, after)
  const parts = [...listKernelParts(earlier, later), ...copies]
  const unsteady = [
    ...copies.filter(({ isUnsteady }) => isUnsteady),
    ...parts.filter(({ kind, name, kernel = name }) => kind === 'kernel' && isCollective(kernel))
  ]
  const [unsteadyAddedNs, unsteadyNs] = [
    sumOf(unsteady, ({ addedNs }) => addedNs),
    sumOf(unsteady, ({ beforeNs }) => beforeNs)
  ]
  const unexplainedNs = shareIdleTime(before, after, parts)
  const idleNs = Math.min(before.idleNs, after.idleNs)
  const idle = makePart('idle', 'idle', idleNs + Math.max(0, -unexplainedNs), idleNs + Math.max(0, unexplainedNs))
  return {
    parts: [...parts, { ...idle, ...explainIdling(before, after, unexplainedNs) }],
    hostMadeNs: unexplainedNs + unsteadyAddedNs,
    unsteadyNs
  }
}

const MOST_PARTS = 6
/** A part with a smaller share of the difference goes into the rest. */
const LEAST_SHARE = 0.03

/** The parts that matter, largest first in the direction of the whole, and one more for all the rest. */
export function rankParts(all: readonly Part[], beforeNs: number, afterNs: number): Part[] {
  const difference = afterNs - beforeNs
  const kept = all
    .filter(({ addedNs }) => Math.abs(addedNs) > Math.abs(difference) * LEAST_SHARE)
    .sort((a, b) => Math.abs(b.addedNs) - Math.abs(a.addedNs))
    .slice(0, MOST_PARTS)
    .map(({ kind, name, kernel, beforeNs, afterNs, addedNs, why, reason, operator, source, metrics, advice }) => ({
      kind,
      name,
      kernel,
      beforeNs,
      afterNs,
      addedNs,
      why,
      operator,
      source,
      metrics,
      advice,
      reason: addedNs > 0 ? reason : undefined
    }))
  const rest = makePart(
    'other',
    'all else',
    beforeNs - sumOf(kept, (it) => it.beforeNs),
    afterNs - sumOf(kept, (it) => it.afterNs)
  )
  return [...kept, rest]
    .filter((it) => it.beforeNs !== 0 || it.afterNs !== 0)
    .sort((a, b) => (b.addedNs - a.addedNs) * (Math.sign(difference) || 1))
}
