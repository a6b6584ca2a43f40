// The machine is asked in two rounds: one before the step's command, and one after it.

import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { findSharedVisibility, findVisibility } from '../command/parse/visible-devices.js'
import { asInputError } from '../common/errors.js'
import { keepKnown } from '../common/facts.js'
import { mayHaveFailed } from '../common/runs.js'
import type { Abilities, Facts } from '../model/facts.js'
import type { GpuLook } from '../model/gpu.js'
import type { Run } from '../model/run.js'
import type { Script } from '../model/script.js'
import { PROFILERS, type PreflightTool, type Profiler } from '../model/tools.js'
import { wantsBaseline, type Request } from '../options/request.js'
import { isCancelled } from '../process/cancellation.js'
import { applyAnswers, type Placed } from './answers.js'
import { watchCpu } from './cpu-load.js'
import { lookAtGpus } from './gpu/look.js'
import { onThisMachine, type Machine } from './machine.js'
import { askTools } from './probes/abilities.js'
import { probe } from './probes/probe.js'

/**
 * The longest that a step waits for answers that no verdict needs.
 * With the time to start the questions, it stays under half a second.
 */
const IDLE_WAIT_MS = 400
/** How much of that wait may be spent before the command starts. */
const BEFORE_WAIT_MS = 270

/** The answers that a preflight needs. It waits for all of them. */
export interface PreflightAnswers {
  facts: Facts
  look?: GpuLook
  abilities: Abilities
}

export interface Watch {
  preflight?: PreflightAnswers
  /** Asks the second round, and gives the runs what both rounds showed. */
  finish: (runs: Run[]) => Promise<Placed>
  /** Ends the questions that are still open. */
  stop: () => void
}

async function askForPreflight(
  machine: Machine,
  tools: readonly PreflightTool[],
  script?: Script
): Promise<PreflightAnswers> {
  const visibility = findVisibility({ script }, machine.env)
  const [facts, look] = await Promise.all([probe(machine, PROFILERS, visibility), lookAtGpus(machine)])
  return { facts, look, abilities: await askTools(tools, facts, machine) }
}

/**
 * Whether it matters which GPU ran the step. It does if its times are compared now, or may serve as a baseline later.
 */
const timesDependOnMachine = (runs: readonly Run[], request: Request): boolean =>
  wantsBaseline(request) || runs.some(({ work, facts }) => work.kernels.length > 0 && facts.gpu === undefined)

const listUsedProfilers = (runs: readonly Run[]): Profiler[] =>
  PROFILERS.filter((tool) => runs.some((run) => (run.invocation.call?.tool ?? run.tool) === tool))

/** Asks the first round. A slow answer is left to come while the command runs, unless a verdict is known to need it. */
export async function startWatch(request: Request, script: Script | undefined): Promise<Watch> {
  const { env, run, debug } = request
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  const stop = (): void => {
    controller.abort()
  }
  const notes = new Set<string>()
  // A full disk must not cost the diagnosis.
  const ask = <T>(question: (machine: Machine) => Promise<T>): Promise<T | undefined> =>
    onThisMachine(env, question, controller.signal).catch((error: unknown) => {
      notes.add(`This machine was not looked at. ${asInputError(error).message}`)
      return undefined
    })

  const watchesGpus = run !== undefined && request.probe !== 'never'
  if (watchesGpus || request.preflight.length > 0) debug?.('asking the machine, before the run')
  const preflight =
    request.preflight.length > 0
      ? await onThisMachine(env, (it) => askForPreflight(it, request.preflight, script))
      : undefined
  const startedAt = Date.now()
  let isLate = false
  const asked = preflight ? Promise.resolve(preflight.look) : watchesGpus ? ask(lookAtGpus) : Promise.resolve(undefined)
  const before = asked.then((look) => look && { ...look, isLate })
  await (wantsBaseline(request) ? before : Promise.race([before, sleep(BEFORE_WAIT_MS, undefined, { ref: false })]))
  isLate = true
  const leftMs = IDLE_WAIT_MS - (Date.now() - startedAt)
  const describeCpu = watchesGpus ? watchCpu() : undefined

  async function finish(runs: Run[]): Promise<Placed> {
    const cpu = describeCpu?.()
    const local = runs.filter(({ invocation }) => invocation.launcher === undefined)
    const isInTrouble = runs.some(mayHaveFailed)
    const asksFacts = !preflight && local.length > 0
    const asksGpus = watchesGpus && local.length > 0
    if (asksFacts || asksGpus) debug?.('asking the machine, after the run')
    const mustWait = (asksFacts || asksGpus) && (isInTrouble || timesDependOnMachine(local, request))
    const timer = mustWait ? undefined : setTimeout(stop, Math.max(0, leftMs))
    const started = local.filter(({ dependent }) => !dependent).map(({ invocation }) => invocation)
    const visibility = findSharedVisibility(started, env)
    const [facts, earlier, later] = await Promise.all([
      asksFacts
        ? ask((machine) => probe(machine, isInTrouble ? PROFILERS : listUsedProfilers(local), visibility))
        : preflight?.facts,
      asksGpus ? before : undefined,
      asksGpus ? ask(lookAtGpus) : undefined
    ])
    clearTimeout(timer)
    stop()
    // After a cancellation the questions were stopped early, and would be mistaken for an nvidia-smi that hangs.
    if (isCancelled()) return applyAnswers(runs, { facts: {} }, env)
    const isUnheard = !mustWait && facts?.['nvidia-smi'] === 'hangs'
    const known = keepKnown({ ...facts, ...cpu, ...(isUnheard && { 'nvidia-smi': undefined }) })
    const placed = applyAnswers(
      runs,
      { facts: request.probe === 'never' ? {} : known, before: earlier, after: later },
      env
    )
    return { ...placed, scopeNotes: [...placed.scopeNotes, ...notes] }
  }
  return { preflight, finish, stop }
}
