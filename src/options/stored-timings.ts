// The measurement model, as a JSON report stores it. What an earlier release lacks is optional.

import * as z from 'zod/mini'
import { quote } from '../common/text.js'

export const text = z.pipe(z.string(), z.transform(quote))
export const amount = z.number().check(z.nonnegative())
export const calls = z.number().check(z.positive())

const quartiles = z.tuple([amount, amount, amount])
const AMOUNT = { calls, ns: amount }
const ORIGIN = { operator: z.optional(text), source: z.optional(z.object({ file: text, line: amount })) }
const TRANSFERS = z.array(z.object({ name: text, bytes: amount, hiddenNs: z.optional(amount), ...AMOUNT, ...ORIGIN }))

const SHAPE = z.object({
  grid: z.optional(text),
  block: z.optional(text),
  registers: z.optional(amount),
  sharedBytes: z.optional(amount),
  localBytes: z.optional(amount),
  occupancy: z.optional(amount),
  calls,
  meanNs: amount,
  quartilesNs: quartiles,
  inStep: z.optional(z.object(AMOUNT))
})

const KERNEL = z.object({
  name: text,
  calls,
  meanNs: amount,
  deviationNs: z.optional(amount),
  metrics: z.optional(z.record(z.string(), z.number())),
  advice: z.optional(z.array(z.object({ title: text, text: z.optional(text), speedUp: z.optional(z.number()) }))),
  ...ORIGIN,
  shapes: z.optional(z.array(SHAPE))
})

const STEP = z.object({
  range: text,
  count: calls,
  warmUp: amount,
  quartilesNs: quartiles,
  meanNs: z.optional(amount),
  extremesNs: z.optional(z.tuple([amount, amount])),
  shapesVary: z.optional(z.boolean()),
  busyNs: amount,
  idleNs: amount,
  hostNs: amount,
  launchCallNs: z.optional(amount),
  stallRatio: z.optional(amount),
  hasStacks: z.optional(z.boolean()),
  slowestOf: z.optional(calls),
  launches: amount,
  graphLaunches: amount,
  graphs: z.optional(z.object(AMOUNT)),
  transfers: TRANSFERS,
  waits: z.array(
    z.object({ name: text, ...AMOUNT, longestNs: z.optional(amount), idleNs: z.optional(amount), ...ORIGIN })
  )
})

export const TIMING_SET = z.object({
  tool: z.optional(z.string()),
  gpu: z.optional(text),
  computeCapability: z.optional(text),
  clocksLocked: z.optional(z.boolean()),
  clock: z.optional(text),
  isPartial: z.optional(z.boolean()),
  recordings: z.optional(calls),
  areAlike: z.optional(z.boolean()),
  graphNs: z.optional(amount),
  transfers: z.optional(TRANSFERS),
  step: z.optional(STEP),
  unmeasured: z.optional(calls),
  ranges: z.optional(z.array(text)),
  kernels: z.array(KERNEL)
})
