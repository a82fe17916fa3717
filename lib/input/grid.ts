import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted } from '../base/format.ts'
import { freeName } from '../base/free-name.ts'
import type { Row } from '../base/row.ts'
import { languageOfName } from './column-languages.ts'
import { checkWidth, foldName, respell, type Source, type TableOptions, type TableRow } from './source.ts'

/** A row of a CSV file or a sheet, before its header is known. */
export interface GridRow {
  cells: string[]
  line: number
}

export const SAMPLE_ROWS = 200
const HEADER_WITHIN = 30
const COMMON_NAME = /^(id|text|source|target|src|tgt|translation|sentence|question|score|name|label)$/

const isFilled = (cell: string): boolean => /\S/.test(cell)
const spanOf = ({ cells }: GridRow): number => cells.findLastIndex(isFilled) + 1

/** Whether a cell is a name that translation tables often give a column. */
export function isColumnName(cell: string): boolean {
  return COMMON_NAME.test(foldName(cell)) || languageOfName(cell) !== undefined
}

export function countExpected(cells: readonly string[], expected: readonly string[] = []): number {
  const names = new Set(cells.map(foldName))
  return expected.filter((name) => names.has(foldName(name))).length
}

/** The most common of some widths, and the wider of equals. */
export function usualWidth(widths: readonly number[]): number {
  const groups = [...groupBy(widths, (width) => width)]
  return groups.sort(([a, as], [b, bs]) => bs.length - as.length || b - a)[0]?.[0] ?? 0
}

/** Names are not numbers, dates or sentences, and do not recur in their own column. */
function looksLikeHeader({ cells }: GridRow, below: readonly GridRow[]): boolean {
  const names = cells.map((cell) => cell.trim())
  const isValue = (name: string, column: number): boolean =>
    /^[-+]?\d[\d\s.,:/TZ+-]*$|[.!?。؟]["”»]?$(?<=.{6})|^.{80}/s.test(name) ||
    below.some((row) => row.cells[column] === name && row.cells.join() !== cells.join())
  if (names.some((name) => COMMON_NAME.test(foldName(name))) || names.filter(isFilled).every(isColumnName))
    return true
  return !names.some((name, column) => name && isValue(name, column))
}

/** The first row of the table proper, under any title, and whether it names the columns. */
function findStart(
  rows: readonly GridRow[],
  expected?: readonly string[],
): [row: GridRow, isHeader: boolean] {
  const width = usualWidth(rows.map(spanOf))
  const filledOf = (row: GridRow): number => row.cells.filter(isFilled).length
  const top = rows.slice(0, HEADER_WITHIN)
  const wide = top.filter((row) => filledOf(row) >= Math.min(width, 2))
  const matches = wide.map((row) => countExpected(row.cells, expected))
  const limit = Math.max(0, ...matches)
  if (limit >= 2) return [wide[matches.indexOf(limit)]!, true]

  const isHeader = (row: GridRow): boolean =>
    countExpected(row.cells, expected) > 0 || looksLikeHeader(row, rows.slice(rows.indexOf(row) + 1))
  const named = (row: GridRow): boolean => row.cells.filter(isColumnName).length >= 2
  const first =
    wide.find((row) => named(row) || (spanOf(row) >= width && 2 * filledOf(row) > width)) ??
    wide[0] ??
    rows[0]!
  // Details of an export, set off by an empty row, can be as wide as a narrow table.
  const afterGap = top.find((row, index) => row.line > first.line && row.line > top[index - 1]!.line + 1)
  if (afterGap && named(afterGap) && !named(first)) return [afterGap, true]
  return [first, isHeader(first)]
}

function nameColumns(header: readonly string[], width: number): string[] {
  // An object cannot hold this key.
  const taken = new Set(['__proto__'])
  return Array.from({ length: width }, (_, column) => {
    const typed = header[column]?.trim() || `column_${column + 1}`
    const name = freeName(typed, '_', (candidate) => taken.has(candidate))
    taken.add(name)
    return name
  })
}

/** Makes a table of rows of cells: finds the header, and drops empty rows. `sample` is the first rows. */
export function gridSource(
  path: string,
  sample: readonly GridRow[],
  read: () => AsyncIterable<GridRow[]> | Iterable<GridRow[]>,
  { expect, headerRow }: TableOptions,
): Source {
  const rows = sample.filter(spanOf)
  if (rows.length === 0) throw new InputError(`${path} is empty.`)
  checkWidth(path, Math.max(...rows.map(spanOf)))
  const [start, isHeader] =
    headerRow === undefined
      ? findStart(rows, expect)
      : [headerRow ? rows.find(({ line }) => line === headerRow) : rows[0], headerRow > 0]
  if (!start) throw new InputError(`${path} has no header on line ${headerRow}.`)

  const body = rows.filter(({ line }) => line >= start.line)
  const width = isHeader
    ? Math.max(spanOf(start), Math.min(start.cells.length, Math.max(...body.map(spanOf))))
    : Math.max(...body.map(spanOf))
  const columns = respell(nameColumns(isHeader ? start.cells : [], width), expect)
  const firstLine = start.line + (isHeader ? 1 : 0)

  const notes: string[] = []
  const above = rows.length - body.length
  if (above) notes.push(`The table starts on line ${start.line}: ${counted(above, 'row')} above it left out.`)
  if (!isHeader && headerRow === undefined)
    notes.push(
      `Line ${start.line} was read as data, not as a header. If it is one, use --header-row ${start.line}.`,
    )
  const isGuess =
    headerRow === undefined && !start.cells.some(isColumnName) && !countExpected(start.cells, expect)
  if (isHeader && isGuess)
    notes.push(`Line ${start.line} was read as the header. If it is data, use --header-row 0.`)

  function toRow(row: GridRow): TableRow {
    if (spanOf(row) > width) {
      throw new InputError(
        `${path}, line ${row.line}: there are ${spanOf(row)} cells, but the table has ${counted(width, 'column')}. ` +
          'A cell that holds the separator needs quotation marks around it.',
      )
    }
    const values: Row = {}
    for (let column = 0; column < width; column++) values[columns[column]!] = row.cells[column] ?? ''
    return { values, line: row.line }
  }
  async function* batches(): AsyncGenerator<TableRow[]> {
    for await (const batch of read())
      yield batch.filter((row) => row.line >= firstLine && spanOf(row)).map(toRow)
  }
  return { columns, typed: false, unit: 'line', notes, batches }
}
