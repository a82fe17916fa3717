import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { literal } from '../base/sql.ts'
import { type Dialect, findSeparator, isQuotedTsv, isSpaced, parse, type Parsed } from './dialect.ts'
import { SEPARATORS } from './formats.ts'
import { gridSource, SAMPLE_ROWS, TOTAL_LABEL } from './grid.ts'
import type { GridRow, Start } from './header.ts'
import {
  countBreaks,
  MAX_ROW_LENGTH,
  readRawText,
  readText,
  refuseLongRow,
  startOf,
  type TextOptions,
} from './lines.ts'
import type { Source, TableOptions } from './source.ts'
import { csvSql, isWorthScanning, type Scan } from './scan.ts'

const SAMPLE_LENGTH = 1_000_000
/** How Hexapla's own exports begin. */
const EXPORT_START = /^\uFEFFid[,\t][^\n]*\r\n/

async function* parseFile(path: string, dialect: Dialect, options: TextOptions): AsyncGenerator<Parsed> {
  let rest = ''
  let line = 1
  let unfinished = 0
  for await (const piece of (dialect.lineEnd === '\r\n' ? readRawText : readText)(path, options)) {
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
  if (!rest) return
  const last = parse(rest, dialect, line, false)
  // The last line's end starts no row.
  yield rest.endsWith('\n') && !last.badQuote ? { ...last, rows: last.rows.slice(0, -1) } : last
}

/** Rows that the reader would leave out or change are not regular. */
function scanOf(
  path: string,
  { separator, quoted }: Dialect,
  { row, isHeader }: Start,
  columns: readonly string[],
  rowBytes: number,
): Scan {
  const cells = columns.map((_, index) => `c${index}`)
  const first = `coalesce(${cells.map((cell) => `nullif(${cell}, '')`).join()}, '')`
  const conditions = [
    `NOT regexp_matches(${first}, ${literal(`^[\\s\\pZ]*$|${TOTAL_LABEL.source}`)}, 'i')`,
    `${first} <> ${literal(isHeader ? row.cells.find(Boolean)! : '')}`,
    ...cells.map((cell) => `NOT coalesce(contains(${cell}, chr(13)), false)`),
  ]
  return {
    from: csvSql(path, {
      width: cells.length,
      separator,
      quote: quoted ? '"' : '',
      hasHeader: isHeader,
      rowBytes,
    }),
    regular: conditions.join(' AND '),
    columns: columns.map((name, index) => ({ path: [name], sql: `coalesce(c${index}, '')`, type: 'cell' })),
  }
}

function describe({ separator, quoted, spaced }: Dialect): string {
  const name =
    Object.entries(SEPARATORS).find(([, mark]) => mark === separator.replace(/^(\S) $/, '$1'))?.[0] ?? 'none'
  return `The separator is ${name}${spaced || separator.length === 2 ? ' and a space' : ''} (--separator). Quotation marks ${quoted ? 'wrap cells' : 'are text'} (--quotes).`
}

/** CSV, TSV, and texts joined by bars. `usual` is the separator that the file's name or its first lines suggest. */
export async function openDelimited(path: string, usual: string, options: TableOptions): Promise<Source> {
  const { encoding, quotes } = options
  const text = await startOf(readText(path, { encoding }), SAMPLE_LENGTH)
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1]
  const chosen = options.separator && { ...SEPARATORS, none: '\0' }[options.separator]
  const separator = chosen ?? declared ?? (usual === SEPARATORS.bars ? usual : findSeparator(text, usual))
  // An export's cells may hold carriage returns of their own.
  const isExport = EXPORT_START.test(String(await buffer(createReadStream(path, { end: 1 << 16 }))))
  const dialect: Dialect = { separator, quoted: true, lineEnd: isExport ? '\r\n' : '\n' }
  dialect.spaced = !chosen && /^[,;|]$/.test(separator) && isSpaced(text, separator)
  if (quotes) dialect.quoted = quotes === 'wrap'
  else if (separator === SEPARATORS.bars) dialect.quoted = false
  else if (separator === '\t')
    dialect.quoted = await isQuotedTsv(path, parseFile(path, dialect, { encoding }), isExport)

  async function* read(textOptions: TextOptions): AsyncGenerator<GridRow[]> {
    for await (const { rows, badQuote } of parseFile(path, dialect, textOptions)) {
      if (badQuote) {
        throw new InputError(
          `${path}, line ${badQuote}: a cell opens with a quotation mark that does not close at the cell’s end. ` +
            'Inside a quoted cell, a quotation mark is written twice. If the marks are text, give --quotes text.',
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
  const isCorpus = separator === '\t' || separator === SEPARATORS.bars
  const hasGaps = isCorpus && /\n[\t |]*\n/.test(text.trim())
  const grid = { sample, read: () => read(options), isCorpus, hasGaps, isGuarded: isExport }
  const { start, ...source } = gridSource(path, grid, {
    ...options,
    presumeData: options.presumeData || separator === SEPARATORS.bars,
  })
  // DuckDB takes a quotation mark after a space for the start of a quoted cell.
  const hasSpacedQuotes =
    dialect.quoted &&
    text
      .split(`${separator} "`)
      .slice(1)
      .some((after) => !/^[",;\n]/.test(after))
  const isPlain =
    !hasSpacedQuotes &&
    !dialect.spaced &&
    !isExport &&
    !hasGaps &&
    start.row.line === 1 &&
    separator.length === 1
  return {
    ...source,
    dialect: `${source.dialect} ${describe(dialect)}`,
    // Spreadsheets write semicolons where the comma is taken.
    decimalComma: separator.startsWith(';'),
    scan:
      isPlain && isWorthScanning(path, encoding)
        ? scanOf(path, dialect, start, source.columns, Buffer.byteLength(text) / (countBreaks(text) + 1))
        : undefined,
  }
}
