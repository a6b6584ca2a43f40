import { asInputError } from '../common/errors.js'
import { findFailure, isError, isIgnored } from '../common/findings.js'
import { judgeStep } from '../judge/step.js'
import { isSlowdown } from '../judge/slowdowns.js'
import { watchCpu } from '../machine/cpu-load.js'
import type { Finding, Report } from '../model/report.js'
import type { Run } from '../model/run.js'
import type { Step } from '../model/step.js'
import type { Command, Request } from '../options/request.js'
import { isCancelled } from '../process/cancellation.js'
import { rerun, tellDiagnosisSoFar } from './rerun.js'

type Measured = Pick<Report, 'findings' | 'timings' | 'comparison'>

type Gate = (step: Step, findings: Finding[], request: Request) => Promise<Measured>

const QUESTION = 'Is it slower when it is measured again?'

/** The second measurement, or why there is none, in words that follow "it". */
async function repeat(
  step: Step,
  first: Measured,
  command: Command,
  request: Request,
  gate: Gate
): Promise<Measured | string> {
  const { logs, expectReports } = request
  const purpose = `running the command again. ${QUESTION}`
  const describeCpu = step.machine['cpu-full'] ? watchCpu() : undefined
  const { runs, stopped, exitCode, exitCodeAllowed } = await rerun(command, step.runs, purpose, request, {
    logs,
    expectReports,
    command: request.command
  })
  if (stopped) return `was ${stopped}`
  if (isCancelled()) return 'was cancelled'
  // A glob finds the first run's reports again.
  const isOld = ({ source, work }: Run): boolean =>
    work.totalNs > 0 && step.runs.some((run) => run.source === source && run.work.totalNs === work.totalNs)
  const machine = { ...step.machine, ...describeCpu?.() }
  const again = { ...step, machine, runs: runs.filter((run) => !isOld(run)), exitCode, exitCodeAllowed }
  const findings = await judgeStep(again, request)
  if (findFailure(findings, request.ignore)) return 'failed. Check that the profiler may overwrite its report'
  const second = await gate(again, findings, request)
  if (!second.timings?.length) return 'wrote no new profile'
  const isComparable = first.comparison?.step ? second.comparison?.step : second.comparison?.compared
  return isComparable ? second : 'gave no times to compare'
}

/** Runs the command once more. A slowdown that does not repeat is a warning, and one that cannot be measured again stands. */
export async function measureAgain<T extends Measured>(
  step: Step,
  first: T,
  command: Command,
  request: Request,
  gate: Gate
): Promise<{ step: Step; compared: T }> {
  const failing = first.findings.filter((it) => isSlowdown(it) && isError(it) && !isIgnored(it, request.ignore))
  if (!failing[0] || step.exitCode === undefined || isCancelled()) return { step, compared: first }
  tellDiagnosisSoFar(failing[0], command)
  const second = await repeat(step, first, command, request, gate).catch(
    (error: unknown) => `could not be run. ${asInputError(error).message.replace(/\.$/, '')}`
  )
  const repeats = ({ type, subject }: Finding): boolean =>
    typeof second === 'string' ||
    second.findings.some((it) => it.type === type && it.subject === subject && isError(it))
  const flukes = failing.filter((it) => !repeats(it))
  const answer = flukes.length === 0 ? 'Yes.' : flukes.length === failing.length ? 'No.' : 'Only in part.'
  const outcome = typeof second === 'string' ? `Unknown: the second run ${second}.` : answer
  const findings = first.findings.map((it): Finding =>
    flukes.includes(it)
      ? {
          ...it,
          severity: 'warning',
          confidence: 'possible',
          explanation: `A second run was not surely past the limit, so this may be noise. ${it.explanation}`
        }
      : it
  )
  const experiments = [...(step.experiments ?? []), { id: 'measure-again', question: QUESTION, outcome } as const]
  return { step: { ...step, experiments }, compared: { ...first, findings } }
}
