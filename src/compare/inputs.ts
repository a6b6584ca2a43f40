import { identifyShape } from '../common/launches.js'
import type { KernelTiming, TimingSet } from '../model/measurement.js'

/** A change to the code leaves this share of the kernels their shapes, and other inputs do not. */
const MOSTLY = 0.9

const listShapes = ({ shapes = [] }: KernelTiming): string =>
  shapes
    .map((shape) => `${shape.calls} ${identifyShape(shape)}`)
    .sort()
    .join()

/** Whether two runs drew inputs of any size, and not the same ones, as with no seed. */
export function hadOtherInputs(a: TimingSet, b: TimingSet): boolean {
  if (!a.step?.shapesVary || !b.step?.shapesVary) return false
  const known = new Map(a.kernels.map((kernel) => [kernel.name, listShapes(kernel)]))
  const shared = b.kernels.filter(({ name }) => known.has(name))
  return shared.filter((kernel) => known.get(kernel.name) === listShapes(kernel)).length <= shared.length * MOSTLY
}
