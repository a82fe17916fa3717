import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { languageOfColumn, languageOfName } from './column-languages.ts'
import { foldName, type TableOptions } from './source.ts'

/** A row of a CSV file or a sheet, before its header is known. */
export interface GridRow {
  cells: string[]
  line: number
}

/** Where the table proper starts, under any title, and whether that row names the columns. */
export interface Start {
  row: GridRow
  isHeader: boolean
}

const HEADER_WITHIN = 30
const COMMON_NAME =
  /^(id|text|source|target|src|tgt|translation|reference|original|sentence|segment|phrase|term|word|question|score|name|label|system|output|document|item)$/
const NUMBER = /^[-+]?\d[\d\s.,:/TZ+-]*$/
const SENTENCE = /[.!?。؟]["”»]?$(?<=.{6})|^.{80}|( \S+){4}/s

export const isFilled = (cell: string): boolean => /\S/.test(cell)
export const spanOf = ({ cells }: GridRow): number => cells.findLastIndex(isFilled) + 1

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

interface Candidate {
  name: string
  /** The filled cells below it. */
  below: string[]
}

function candidatesOf(row: GridRow, rows: readonly GridRow[]): Candidate[] {
  const lower = rows.filter(({ line, cells }) => line > row.line && cells.join() !== row.cells.join())
  return row.cells.flatMap((cell, column) =>
    isFilled(cell)
      ? { name: cell.trim(), below: lower.map(({ cells }) => cells[column]?.trim() ?? '').filter(Boolean) }
      : [],
  )
}

const recurs = ({ name, below }: Candidate): boolean => below.includes(name)
const mostly = ({ below }: Candidate, pattern: RegExp): boolean =>
  2 * below.filter((cell) => pattern.test(cell)).length > below.length

/** `src_lang`, `Source text` or `Akuapem Twi`. */
function resemblesName({ name }: Candidate): boolean {
  const words = name.toLowerCase().split(/[^\p{L}]+/u)
  const isKnown =
    words.some((word) => COMMON_NAME.test(word)) || (/[A-Z_]/.test(name.slice(1)) && languageOfColumn(name))
  return /^\p{L}+_\w+$/u.test(name) || (words.length <= 3 && Boolean(isKnown))
}

/** Undefined where the file does not settle it. A header is likelier in a spreadsheet than in a corpus. */
function isHeaderRow(
  cells: Candidate[],
  isKnown: (cell: Candidate) => boolean,
  { isCorpus, presumeData }: { isCorpus: boolean; presumeData?: boolean },
): boolean | undefined {
  const isValue = (cell: Candidate): boolean =>
    recurs(cell) || NUMBER.test(cell.name) || SENTENCE.test(cell.name)
  const known = cells.filter((cell) => isKnown(cell) && !recurs(cell))
  if (known.some(({ name }) => !languageOfName(name)) || known.length >= Math.min(2, cells.length))
    return true
  if (cells.some((cell) => !isValue(cell) && mostly(cell, NUMBER))) return true
  if (cells.some(isValue)) return false
  if (cells.every((cell) => known.includes(cell) || resemblesName(cell))) return true
  if (presumeData) return false
  if (known.length > 0 || cells.some(resemblesName) || cells.every(({ name }) => /^\w$/.test(name)))
    return true
  return (!isCorpus && cells.some((cell) => mostly(cell, SENTENCE))) || undefined
}

/** `rows` are the first that are not empty. */
export function findStart(
  path: string,
  rows: readonly GridRow[],
  options: TableOptions,
  isCorpus: boolean,
): Start {
  const { expect, headerRow, presumeData } = options
  if (headerRow !== undefined) {
    const row = headerRow ? rows.find(({ line }) => line === headerRow) : rows[0]
    if (!row) throw new InputError(`${path} has no header on line ${headerRow}.`)
    return { row, isHeader: headerRow > 0 }
  }
  const isKnown = ({ name }: Candidate): boolean => countExpected([name], expect) > 0 || isColumnName(name)
  const isNamed = (row: GridRow): boolean =>
    candidatesOf(row, rows).filter((cell) => !recurs(cell) && isKnown(cell)).length >= 2
  const ask = (row: GridRow, doubt: string, choices: string): never => {
    const cells = listed(
      row.cells.filter(isFilled).map((cell) => `"${cell.slice(0, 40)}"`),
      3,
    )
    throw new InputError(`${path}, line ${row.line}: ${cells} ${doubt}. Give ${choices}.`)
  }
  const width = usualWidth(rows.map(spanOf))
  const top = rows.slice(0, HEADER_WITHIN)
  const isWide = (row: GridRow): boolean =>
    spanOf(row) >= width && row.cells.filter(isFilled).length >= Math.min(width, 2)
  const first = top.find((row) => isWide(row) || isNamed(row)) ?? rows[0]!
  if (!isNamed(first)) {
    // Details of an export can stand above the header, and be as wide as a narrow table.
    const isSetOff = (row: GridRow, index: number): boolean =>
      row.line > top[index - 1]!.line + 1 ||
      spanOf(row) > spanOf(first) ||
      countExpected(row.cells, expect) >= 2
    const later = top.find((row, index) => row.line > first.line && isSetOff(row, index) && isNamed(row))
    if (later && top.every((row) => row.line >= later.line || spanOf(row) < spanOf(later)))
      return { row: later, isHeader: true }
    if (later)
      ask(
        later,
        'may be the header, but full rows stand above it',
        `--header-row ${later.line} to leave those out, or --header-row 0 if all are data`,
      )
  }
  const isHeader =
    isHeaderRow(candidatesOf(first, rows), isKnown, { isCorpus, presumeData }) ??
    ask(
      first,
      'may be the header or the first row of data',
      `--header-row ${first.line} if it is the header, or --header-row 0`,
    )
  // Without a header, a row with a blank cell is data like any other.
  return { row: isHeader ? first : (rows.find(({ cells }) => cells.length >= width) ?? first), isHeader }
}
