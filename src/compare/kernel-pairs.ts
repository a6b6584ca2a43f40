import { dropNamespaces, dropSignature } from '../common/kernel-names.js'
import { identifyShape } from '../common/launches.js'
import { groupBy } from '../common/statistics.js'
import { isNumbered } from '../knowledge/kernel-kinds.js'
import type { KernelTiming, Shape } from '../model/measurement.js'

/** ncu prints fewer of the outer namespaces than it stores. */
function shareNamespace(a: KernelTiming, b: KernelTiming): boolean {
  const [first = '', second = ''] = [a, b].map(({ name }) => `::${dropSignature(name).split('<', 1)[0] ?? ''}`)
  return first.endsWith(second) || second.endsWith(first)
}

const shorten = ({ name }: KernelTiming): string => dropNamespaces(dropSignature(name))

/** The same code under another name has the same shapes and takes the same resources. */
function describeShapes({ shapes = [] }: KernelTiming): string | undefined {
  if (!shapes.some(({ grid, registers }) => grid && registers)) return undefined
  return shapes
    .map((shape) => [identifyShape(shape), shape.registers, shape.sharedBytes].join())
    .sort()
    .join()
}

type ToKey = (kernel: KernelTiming) => string | undefined

function indexUnique(kernels: readonly KernelTiming[], toKey: ToKey): Map<string, KernelTiming | undefined> {
  const index = new Map<string, KernelTiming | undefined>()
  for (const kernel of kernels) {
    const key = toKey(kernel)
    if (key !== undefined) index.set(key, index.has(key) ? undefined : kernel)
  }
  return index
}

/** A compiler's kernels that differ only in their numbers, in the order of those. */
const groupNumbered = (kernels: readonly KernelTiming[]): Map<string, KernelTiming[]> =>
  groupBy(
    kernels
      .filter((kernel) => isNumbered(kernel.name) && describeShapes(kernel))
      .sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1)),
    (kernel) => [kernel.name.replace(/_\d{1,9}$/, ''), describeShapes(kernel)].join()
  )

/** Where both sides have as many of them, they are the same kernels, whatever their numbers. */
function pairNumbered(
  earlier: readonly KernelTiming[],
  later: readonly KernelTiming[]
): Map<KernelTiming, KernelTiming> {
  const pairs = new Map<KernelTiming, KernelTiming>()
  const groups = groupNumbered(earlier)
  for (const [key, kernels] of groupNumbered(later)) {
    const selves = groups.get(key) ?? []
    for (const [index, kernel] of kernels.entries()) {
      const self = selves[index]
      if (self && selves.length === kernels.length) pairs.set(kernel, self)
    }
  }
  return pairs
}

/** Each later kernel's earlier self: by its name, else by a short name that no other kernel has, else by shapes that no other has. */
export function pairKernels(
  earlier: readonly KernelTiming[],
  later: readonly KernelTiming[]
): Map<KernelTiming, KernelTiming> {
  const pairs = pairNumbered(earlier, later)
  const numbered = new Set(pairs.values())
  const others = earlier.filter((kernel) => !numbered.has(kernel))
  const byName = new Map(others.map((kernel) => [kernel.name, kernel]))
  const pairUnique = (olds: typeof earlier, news: typeof later, toKey: ToKey, fits?: typeof shareNamespace): void => {
    const index = indexUnique(olds, toKey)
    for (const [key, kernel] of indexUnique(news, toKey)) {
      const self = index.get(key)
      if (kernel && self && !pairs.has(kernel) && fits?.(kernel, self) !== false) pairs.set(kernel, self)
    }
  }
  for (const kernel of later) {
    const self = byName.get(kernel.name)
    if (self && !pairs.has(kernel)) pairs.set(kernel, self)
  }
  if (pairs.size === later.length) return pairs
  pairUnique(others, later, shorten, shareNamespace)
  const paired = new Set(pairs.values())
  const [named, gone] = [new Map(pairs), earlier.filter((kernel) => !paired.has(kernel))]
  pairUnique(
    gone,
    later.filter((kernel) => !pairs.has(kernel)),
    describeShapes
  )
  // Where a kernel is still missing, one with a new name may have taken over its work too.
  return pairs.size - named.size === gone.length ? pairs : named
}

/** The shapes that a kernel has on both sides, and those that it has on one. */
export function pairShapes<T extends Shape>(
  earlier: readonly T[],
  later: readonly T[]
): { shared: [before: T, after: T][]; gone: T[]; added: T[] } {
  const left = new Map(earlier.map((shape) => [identifyShape(shape), shape]))
  const [shared, added] = [[] as [T, T][], [] as T[]]
  for (const shape of later) {
    const self = left.get(identifyShape(shape))
    left.delete(identifyShape(shape))
    if (self) shared.push([self, shape])
    else added.push(shape)
  }
  return { shared, gone: [...left.values()], added }
}
