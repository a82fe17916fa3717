import Papa from 'papaparse'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { type GridRow, gridSource, isColumnName, SAMPLE_ROWS, usualWidth } from './grid.ts'
import { countBreaks, MAX_ROW_LENGTH, readText, refuseLongRow, type TextOptions } from './lines.ts'
import type { Source, TableOptions } from './source.ts'

const SEPARATORS = ['\t', ',', ';', '|']
const MAX_TITLE_LENGTH = 20
const SAMPLE_LENGTH = 1_000_000

interface Dialect {
  separator: string
  /** Whether quotation marks wrap cells, rather than being text like any other. */
  quoted: boolean
}

interface Parsed {
  rows: GridRow[]
  /** The text that the rows came from. */
  text: string
  /** The line of the first quotation mark that is not closed properly. */
  badQuote?: number
}

function parse(text: string, { separator, quoted }: Dialect, firstLine: number, more: boolean): Parsed {
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode: quoted ? undefined : true })
  const { data, errors, meta } = parser.parse(text, 0, more) as Papa.ParseResult<string[]>
  let next = firstLine
  const rows = data.map((cells) => {
    const line = next++
    if (quoted) for (const cell of cells) next += countBreaks(cell)
    return { cells, line }
  })
  // An error in a row that is still unfinished may only be where the piece ends.
  const error = errors.find(({ row = 0 }) => row < rows.length)
  return {
    rows,
    text: more ? text.slice(0, meta.cursor) : text,
    badQuote: error && rows[error.row ?? 0]!.line,
  }
}

async function* parseFile(path: string, dialect: Dialect, options: TextOptions): AsyncGenerator<Parsed> {
  let rest = ''
  let line = 1
  let unfinished = 0
  for await (const piece of readText(path, options)) {
    rest += piece
    // A long row is tried again only once it has doubled, so that the time stays linear.
    if (rest.length < 2 * unfinished) continue
    const parsed = parse(rest, dialect, line, true)
    rest = rest.slice(parsed.text.length)
    unfinished = rest.length
    line += countBreaks(parsed.text)
    yield parsed
    if (rest.length > MAX_ROW_LENGTH) refuseLongRow(path, line)
  }
  if (rest) yield parse(rest, dialect, line, false)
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
  return start > 0 && (even < 2 || start > MAX_TITLE_LENGTH || isColumnName(rows[0]![0]!)) ? 0 : even
}

/** `usual` wins a tie, but for tabs: they are too rare in text to split rows evenly by chance. */
function findSeparator(sample: string, usual: string): string {
  if (/^[^\t\n]*\t/.test(sample.trimStart()) && usual === '\t') return usual
  const candidates = [...new Set(['\t', usual, ...SEPARATORS])].map((separator) => {
    const rows = sampleRows(sample, separator)
    return { separator, rows, fit: fitOf(rows) }
  })
  const { separator, rows, fit } = candidates.sort((a, b) => b.fit - a.fit)[0]!
  if (fit === 0) return usual
  const spaced =
    separator !== '\t' && rows.every((cells) => cells.slice(1).every((cell) => cell.startsWith(' ')))
  return spaced ? `${separator} ` : separator
}

/**
 * Spreadsheets and pandas quote the cells of a TSV file; corpora do not, and their sentences may begin with a
 * quotation mark. So quotes wrap cells only if the whole file keeps to the rules of quoting, and has need of them.
 */
async function isQuotedTsv(path: string, encoding?: string): Promise<boolean> {
  let needed: boolean | undefined
  for await (const { rows, text, badQuote } of parseFile(
    path,
    { separator: '\t', quoted: true },
    { encoding },
  )) {
    if (badQuote) return false
    if (rows.length > 0) needed ??= /^("[^"\n]*"\t?)+\n/.test(text)
    if (!text.includes('"')) continue
    needed ||= /(^|\t)"[^"\t]*,/m.test(text)
    let searched = 0
    for (const cell of rows.flatMap(({ cells }) => cells).filter((cell) => /["\n\t]/.test(cell))) {
      searched = text.indexOf(`"${cell.replaceAll('"', '""')}"`, searched)
      const swallowedRows = cell.includes('\n') && cell.includes('\t')
      if (searched < 0 || swallowedRows) return false
      needed = true
    }
  }
  return needed ?? false
}

async function readSample(path: string, encoding?: string): Promise<string> {
  let sample = ''
  for await (const piece of readText(path, { encoding })) {
    sample += piece
    if (sample.length >= SAMPLE_LENGTH) break
  }
  return sample
}

/** CSV and TSV. `usual` is the separator that the file's name suggests. */
export async function openDelimited(path: string, usual: string, options: TableOptions): Promise<Source> {
  const { encoding } = options
  const start = await readSample(path, encoding)
  const declared = /^"?sep=(.)"?\n/i.exec(start)?.[1]
  const separator = declared ?? findSeparator(start, usual)
  const dialect = { separator, quoted: separator !== '\t' || (await isQuotedTsv(path, encoding)) }

  async function* read(textOptions: TextOptions): AsyncGenerator<GridRow[]> {
    for await (const { rows, badQuote } of parseFile(path, dialect, textOptions)) {
      if (badQuote) {
        throw new InputError(
          `${path}, line ${badQuote}: a cell opens with a quotation mark that does not close at the cell’s end. ` +
            'Inside a quoted cell, a quotation mark is written twice.',
        )
      }
      yield declared ? rows.filter(({ line }) => line > 1) : rows
    }
  }
  const sample: GridRow[] = []
  for await (const rows of read({ encoding })) {
    sample.push(...rows.slice(0, SAMPLE_ROWS))
    if (sample.length >= SAMPLE_ROWS || sum(sample, ({ cells }) => cells.join('').length) > SAMPLE_LENGTH)
      break
  }
  return gridSource(path, sample, () => read(options), options)
}
