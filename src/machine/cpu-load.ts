import { cpus } from 'node:os'
import { sumOf } from '../common/statistics.js'
import type { Facts } from '../model/facts.js'

/** With less to spare, a program has to wait its turn. */
const LEAST_SPARE_SHARE = 0.1

/** In less time, the start of a few processes fills every core. */
const SHORTEST_MS = 3000

/** The times of the average core. Work of low priority gives way, so its time is spare. */
function readClock(): { spareMs: number; allMs: number } {
  const cores = cpus().map(({ times }) => times)
  return {
    spareMs: sumOf(cores, ({ idle, nice }) => idle + nice) / cores.length,
    allMs: sumOf(cores, ({ idle, nice, user, sys, irq }) => idle + nice + user + sys + irq) / cores.length
  }
}

/** What it returns tells whether the CPU has been full since. A trace with few launches cannot show that. */
export function watchCpu(): () => Facts {
  const before = readClock()
  return () => {
    const after = readClock()
    const [spareMs, allMs] = [after.spareMs - before.spareMs, after.allMs - before.allMs]
    return allMs >= SHORTEST_MS ? { 'cpu-full': spareMs < allMs * LEAST_SPARE_SHARE ? 'yes' : 'no' } : {}
  }
}
