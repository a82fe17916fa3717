import Papa from 'papaparse'
import { InputError } from '../base/errors.ts'
import { SAMPLE_ROWS } from './grid.ts'
import { type GridRow, isColumnName, usualWidth } from './header.ts'
import { countBreaks } from './lines.ts'

const CANDIDATES = ['\t', ',', ';', '|']
const MAX_TITLE_ROWS = 20

export interface Dialect {
  separator: string
  /** Whether quotation marks wrap cells, rather than being text like any other. */
  quoted: boolean
  /** Whether a space follows the separator, unless a quoted cell does. */
  spaced?: boolean
  lineEnd?: '\n' | '\r\n'
}

export interface Parsed {
  rows: GridRow[]
  /** The text that the rows came from. */
  text: string
  /** The line of the first quotation mark that is not closed properly. */
  badQuote?: number
}

/** `more` says that the text goes on, so that its last row may be unfinished. */
export function parse(
  text: string,
  { separator, quoted, spaced, lineEnd = '\n' }: Dialect,
  firstLine: number,
  more: boolean,
): Parsed {
  const parser = new Papa.Parser({
    delimiter: separator,
    newline: lineEnd,
    fastMode: quoted ? undefined : true,
  })
  const { data, errors, meta } = parser.parse(text, 0, more) as Papa.ParseResult<string[]>
  let next = firstLine
  const rows = data.map((cells) => {
    const line = next++
    if (quoted) for (const cell of cells) next += countBreaks(cell)
    return {
      cells: spaced ? cells.map((cell, column) => (column > 0 ? cell.replace(/^ /, '') : cell)) : cells,
      line,
    }
  })
  // An error in a row that is still unfinished may only be where the piece ends.
  const error = errors.find(({ row = 0 }) => row < rows.length)
  return {
    rows,
    text: more ? text.slice(0, meta.cursor) : text,
    badQuote: error && rows[error.row ?? 0]!.line,
  }
}

function sampleRows(sample: string, separator: string): string[][] {
  return parse(sample, { separator, quoted: true }, 1, false)
    .rows.slice(0, SAMPLE_ROWS)
    .map(({ cells }) => cells)
    .filter((cells) => cells.join('').trim())
}

/** How many rows a separator splits evenly, or 0 if it only turns up in the text. */
function fitOf(rows: readonly string[][]): number {
  const widths = rows.map((cells) => cells.length)
  const width = usualWidth(widths.filter((count) => count > 1))
  const [start, even] = [widths.indexOf(width), widths.filter((count) => count === width).length]
  if (start < 0 || 2 * even < rows.length - start) return 0
  // What is above the first such row must be a title, and not a single column with its name.
  return start > 0 && (even < 2 || start > MAX_TITLE_ROWS || isColumnName(rows[0]![0]!)) ? 0 : even
}

/** `usual` wins a tie, but for tabs: they are too rare in text to split rows evenly by chance. */
export function findSeparator(sample: string, usual: string): string {
  if (/^[^\t\n]*\t/.test(sample.trimStart()) && usual === '\t') return usual
  const candidates = [...new Set(['\t', usual, ...CANDIDATES])].map((separator) => {
    const rows = sampleRows(sample, separator)
    return { separator, rows, fit: fitOf(rows) }
  })
  const { separator, rows, fit } = candidates.sort((a, b) => b.fit - a.fit)[0]!
  if (fit === 0) return usual
  const spaced =
    separator !== '\t' && rows.every((cells) => cells.slice(1).every((cell) => cell.startsWith(' ')))
  return spaced ? `${separator} ` : separator
}

/** As a table is typed: a space after each separator of its first row, and after most others. */
export function isSpaced(sample: string, separator: string): boolean {
  const rows = sampleRows(sample, separator).filter((cells) => cells.length > 1)
  const spaces = (some: string[][]): boolean[] =>
    some.flatMap((cells) => cells.slice(1).map((cell) => cell.startsWith(' ')))
  return (
    rows.length > 0 &&
    spaces(rows.slice(0, 1)).every(Boolean) &&
    2 * spaces(rows).filter(Boolean).length > spaces(rows).length
  )
}

/**
 * Spreadsheets and pandas quote the cells of a TSV file; corpora do not, and their sentences may begin with a
 * quotation mark. So quotes wrap cells only if the whole file keeps to the rules of quoting, and has need of them.
 * `pieces` are the file, parsed as if they did.
 */
export async function isQuotedTsv(
  path: string,
  pieces: AsyncIterable<Parsed>,
  isExport: boolean,
): Promise<boolean> {
  let needed: boolean | undefined
  // Excel wraps exactly the cells that hold a comma, and so might a corpus of speech.
  let [firstWrapped, likeExcel] = [0, true]
  for await (const { rows, text, badQuote } of pieces) {
    if (badQuote) return false
    if (rows.length > 0) needed ??= /^("[^"\n]*"\t?)+\n/.test(text) && rows[0]!.cells.some(isColumnName)
    likeExcel &&= !/(^|\t)([^"\t\n][^\t\n]*)?,|(^|\t)"[^",]*"(\t|$)/m.test(text)
    if (!text.includes('"')) continue
    const wrapped = text.search(/(^|\t)"/m)
    if (wrapped >= 0) firstWrapped ||= rows[0]!.line + countBreaks(text.slice(0, wrapped))
    let searched = 0
    for (const cell of rows
      .flatMap(({ cells }) => cells)
      .filter((cell) => (isExport ? /["\r\n\t]/ : /["\n\t]/).test(cell))) {
      searched = text.indexOf(`"${cell.replaceAll('"', '""')}"`, searched)
      const swallowedRows = !isExport && cell.includes('\n') && cell.includes('\t')
      if (searched < 0 || swallowedRows) return false
      needed = true
    }
  }
  if (needed || !firstWrapped || !likeExcel) return needed ?? false
  throw new InputError(
    `${path}, line ${firstWrapped}: the quotation marks may wrap the cell, as Excel’s do, or be part of its text. Give --quotes wrap or --quotes text.`,
  )
}
