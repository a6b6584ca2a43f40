// A kernel that runs beside other work adds less to a step than the time that it takes.

import { sumOf } from '../common/statistics.js'
import type { KernelTiming } from '../model/measurement.js'

/** A kernel that adds less than this share of its time to the step shares the GPU for the rest. */
const LEAST_ALONE = 0.8

/** Said of a kernel and of a copy alike. */
export const LESS_OVERLAP = 'less of it overlaps other work'

export const isHidden = ({ shapes = [] }: KernelTiming): boolean =>
  sumOf(shapes, ({ inStep, quartilesNs: [low] }) => (inStep ? inStep.ns - inStep.calls * low * LEAST_ALONE : 0)) < 0

/** A few long launches move the mean and not the median, so `choose` says which way to err. */
const measureOwnTime = ({ shapes = [] }: KernelTiming, choose: typeof Math.min): number =>
  sumOf(shapes, ({ inStep, meanNs, quartilesNs: [, median] }) => (inStep?.calls ?? 0) * choose(meanNs, median))

/** Whether a kernel adds more to the step mostly because other work hides less of it. */
export const lostOverlap = (then: KernelTiming, now: KernelTiming, addedNs: number): boolean =>
  addedNs > 0 && isHidden(then) && measureOwnTime(now, Math.max) - measureOwnTime(then, Math.min) < addedNs / 2
