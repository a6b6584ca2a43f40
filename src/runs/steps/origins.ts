import { groupBy } from '../../common/statistics.js'
import type { Origin } from '../../model/measurement.js'
import type { Interval, Span, Spans } from './spans.js'
import type { Lane, Timeline } from './timeline.js'

/** The spans that are open at a time, outermost first. It must be asked in the order of time. */
class Stack<What> {
  private open: Span<What, Lane>[] = []
  private next = 0

  constructor(private readonly spans: readonly Span<What, Lane>[]) {}

  at(time: number): What[] {
    for (let span; (span = this.spans[this.next]) && span.start <= time; this.next++) this.open.push(span)
    this.open = this.open.filter(({ end }) => end > time)
    return this.open.map(({ what }) => what)
  }
}

function listStacks<What>(spans: Spans<What, Lane>, test: (row: number) => boolean): Map<Lane, Stack<What>> {
  const threads = groupBy(spans.select(test).map(spans.get), ({ lane }) => lane)
  return new Map([...threads].map(([thread, own]) => [thread, new Stack(own)]))
}

/** What made each of a step's calls: the operator that the program called, or else the nearest range, and the nearest function. */
export function traceOrigins(
  timeline: Timeline,
  { start, end }: Interval,
  rows: readonly number[]
): Map<number, Origin> {
  const { calls, operators, functions } = timeline
  const labels = listStacks(operators, (row) => operators.start(row) >= start && operators.start(row) <= end)
  const sources = listStacks(functions, (row) => functions.end(row) >= start && functions.start(row) <= end)
  return new Map(
    rows.map((row) => {
      const [thread, time] = [calls.lane(row), calls.start(row)]
      const open = labels.get(thread)?.at(time) ?? []
      const label = open.find(({ role }) => role === 'operator') ?? open.at(-1)
      return [row, { operator: label?.name, source: sources.get(thread)?.at(time).at(-1) }]
    })
  )
}
