import { compare } from '../../src/compare/compare.js'
import { listTimings } from '../../src/compare/timings.js'
import { readStoredReport } from '../../src/options/stored-report.js'
import { findFormat, HEAD_BYTES } from '../../src/profiles/formats.js'
import { readReport } from '../../src/profiles/read.js'

/** A report's run and note, with no process around the reader. */
export function readSaved(saved, stepRange = undefined) {
  const bytes = Buffer.from(saved)
  const file = {
    name: 'saved',
    bytes: (async function* () {
      yield await Promise.resolve(bytes)
    })()
  }
  return readReport(file, findFormat('saved', bytes.subarray(0, HEAD_BYTES)), { expectKernels: [], env: {}, stepRange })
}

export const measureSaved = async (saved, stepRange = undefined) =>
  listTimings([(await readSaved(saved, stepRange)).run], stepRange)

/** Compares one report or several with earlier ones, each of which has been through the stored form. */
export async function compareSaved(earlier, later, stepRange = undefined) {
  const baselines = []
  for (const saved of [earlier].flat()) {
    const stored = { schemaVersion: 1, runs: [], facts: [], kernels: [], timings: await measureSaved(saved, stepRange) }
    baselines.push(readStoredReport(JSON.parse(JSON.stringify(stored)), 'main.json'))
  }
  const runs = await Promise.all([later].flat().map(async (saved) => (await readSaved(saved, stepRange)).run))
  const step = { runs, baselines, machine: {} }
  const { findings, comparison, changes, notes } = await compare(step as never, [], { maxSlowdown: 10, stepRange })
  const verdict = findings.map(({ type }) => type).join() || (comparison.declined ? 'cannot compare' : 'ok')
  return { verdict, findings, changes, notes, ...comparison }
}
