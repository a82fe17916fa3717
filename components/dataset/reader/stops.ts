import { changeUrl } from '@/components/ui/url-state.ts'
import type { ReaderColumn } from './columns.ts'

/** A line to step to. An unaligned column counts its own lines, so its stops name it. */
export interface Stop {
  line: number
  column?: string
}

/** The line that `?line=` names, or 0. */
export function lineIn(parameters: URLSearchParams): number {
  return Math.max(Number.parseInt(parameters.get('line') ?? '') || 0, 0)
}

export function goTo(stop: Stop | undefined): void {
  if (stop) changeUrl({ line: String(stop.line), in: stop.column }, 'replace')
}

/** The lines at which some column passes a test: the aligned lines, and then each unaligned column's. */
export function stopsWhere(
  columns: readonly ReaderColumn[],
  before: number,
  test: (column: ReaderColumn, index: number) => unknown,
): Stop[] {
  const stopsOf = (group: ReaderColumn[], column?: string): Stop[] =>
    (group[0]?.lines ?? []).flatMap((_, index) =>
      group.some((each) => test(each, index)) ? { line: before + index + 1, column } : [],
    )
  return [
    ...stopsOf(columns.filter(({ aligned }) => aligned)),
    ...columns.flatMap((column) => (column.aligned ? [] : stopsOf([column], column.key))),
  ]
}

export function indexOfStop(stops: readonly Stop[], current: Stop): number {
  return stops.findIndex(({ line, column }) => line === current.line && column === current.column)
}

/** The nearest stop after or before the current line, going round at the ends. */
export function stopFrom(stops: readonly Stop[], current: Stop, backwards: boolean): Stop | undefined {
  const index = indexOfStop(stops, current)
  if (index >= 0) return stops.at((index + (backwards ? -1 : 1)) % stops.length)
  const beside = stops.filter(({ column }) => column === current.column)
  return backwards
    ? (beside.findLast(({ line }) => line < current.line) ?? stops.at(-1))
    : (beside.find(({ line }) => line > current.line) ?? stops[0])
}
