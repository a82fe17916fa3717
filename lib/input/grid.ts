import { InputError } from '../base/errors.ts'
import { stemOf } from '../base/files.ts'
import { counted } from '../base/format.ts'
import { unguardFormula } from '../base/formulas.ts'
import { freeName } from '../base/free-name.ts'
import type { Row } from '../base/row.ts'
import { columnOfLanguage } from './column-languages.ts'
import { pairOfPath } from './file-names.ts'
import { findStart, type GridRow, isFilled, spanOf, type Start } from './header.ts'
import { checkWidth, respell, type Source, type TableOptions, type TableRow } from './source.ts'
import { Tally } from './tally.ts'

export const SAMPLE_ROWS = 200
/** The first cell of a row that sums up a sheet. DuckDB reads this pattern too. */
export const TOTAL_LABEL = /^\s*((grand )?totals?|sum|average|mean):?\s*$/i

/** Around a table that was copied from a chat. */
const CODE_FENCE = /^```\w*\s*$/

/** Rows of cells, from a CSV file or a sheet. */
export interface Grid {
  /** The first rows. */
  sample: readonly GridRow[]
  read(): AsyncIterable<GridRow[]> | Iterable<GridRow[]>
  notes?: string[]
  /** Such a file often has no header. */
  isCorpus?: boolean
  /** Whether empty rows stand between others. In a corpus without a header, they end documents. */
  hasGaps?: boolean
  /** Whether apostrophes were put before formulas, as our own exports do. */
  isGuarded?: boolean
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

function isTotal({ cells }: GridRow): boolean {
  if (!TOTAL_LABEL.test(cells.find(isFilled)!)) return false
  const figures = cells.filter(isFilled).slice(1)
  return (
    figures.length > 0 && figures.every((cell) => /^\s*(=[A-Z]+\(.*\)|[^\p{L}]*\d[^\p{L}]*)$/u.test(cell))
  )
}

/** Makes a table of rows of cells: finds the header, and accounts for each row that is not data. */
export function gridSource(path: string, grid: Grid, options: TableOptions): Source & { start: Start } {
  const { isCorpus = false, notes = [] } = grid
  const rows = grid.sample.filter(spanOf)
  if (rows.length === 0) throw new InputError(`${path} is empty.`)
  checkWidth(path, Math.max(...rows.map(spanOf)))
  const pair = options.languagePair ?? pairOfPath(path)
  const presumeData = options.presumeData || (isCorpus && pair !== undefined)
  const start = findStart(path, rows, { ...options, presumeData }, isCorpus)
  const { row: top, isHeader } = start

  const widest = Math.max(...rows.filter(({ line }) => line >= top.line).map(spanOf))
  const width = isHeader ? Math.max(spanOf(top), Math.min(top.cells.length, widest)) : widest
  const unguards = grid.isGuarded && !options.verbatim
  const languages = !isHeader && pair && width === 2 ? [pair.from, pair.to] : []
  const names = isHeader ? top.cells.map(unguards ? unguardFormula : String) : languages.map(columnOfLanguage)
  const columns = respell(nameColumns(names, width), options.expect)
  const hasDocuments = isCorpus && !isHeader && grid.hasGaps
  if (!isHeader && options.headerRow === undefined)
    notes.push(
      `Line ${top.line} was read as data, not as a header. If it is one, use --header-row ${top.line}.`,
    )
  if (hasDocuments) notes.push('Empty rows end documents, which the column "document" numbers.')
  const tally = new Tally(notes)

  function toRow(row: GridRow, document: number): TableRow {
    const { cells, line } = row
    if (cells.length > width && spanOf(row) > width) {
      throw new InputError(
        `${path}, line ${line}: there are ${spanOf(row)} cells, but the table has ${counted(width, 'column')}. ` +
          'A cell that holds the separator needs quotation marks around it.',
      )
    }
    if (cells.length < width) tally.add('Rows with too few cells, filled up with empty ones', line)
    const values: Row = {}
    for (let column = 0; column < width; column++) {
      const cell = cells[column] ?? ''
      const text = (values[columns[column]!] = unguards ? unguardFormula(cell) : cell)
      if (text !== cell)
        tally.add('Apostrophes that guarded a formula, removed (--verbatim keeps them)', line)
    }
    if (hasDocuments) values.document = `${stemOf(path)}-${document}`
    return { values, line }
  }

  const repeatsHeader = ({ cells }: GridRow): boolean =>
    isHeader && width > 1 && top.cells.every((cell, column) => cell === cells[column])

  async function* batches(): AsyncGenerator<TableRow[]> {
    tally.start()
    /** Rows that are totals if no data follows them. */
    const totals: GridRow[] = []
    let [document, lastIsEmpty] = [0, true]
    for await (const batch of grid.read()) {
      const kept: TableRow[] = []
      for (const row of batch) {
        const isEmpty = !row.cells.some(isFilled)
        if (isEmpty) {
          if (!hasDocuments) tally.add('Empty rows, left out', row.line)
        } else if (row.line < top.line) tally.add('Rows above the table, left out as its title', row.line)
        else if (isHeader && row.line === top.line) continue
        else if (!options.verbatim && width > 1 && row.cells.length === 1 && CODE_FENCE.test(row.cells[0]!))
          tally.add('Markdown’s code fences, left out (--verbatim keeps them)', row.line)
        else if (!options.verbatim && repeatsHeader(row))
          tally.add('Repeats of the header, left out (--verbatim keeps them)', row.line)
        else if (!options.verbatim && isHeader && isTotal(row)) totals.push(row)
        else {
          if (lastIsEmpty || document === 0) document++
          for (const earlier of totals.splice(0)) kept.push(toRow(earlier, document))
          kept.push(toRow(row, document))
        }
        lastIsEmpty = isEmpty
      }
      yield kept
    }
    for (const { line } of totals) tally.add('Total rows, left out (--verbatim keeps them)', line)
    tally.finish()
  }
  return {
    columns: hasDocuments ? [...columns, 'document'] : columns,
    typed: false,
    unit: 'line',
    notes,
    dialect: isHeader
      ? `Line ${top.line} is the header (--header-row).`
      : 'There is no header (--header-row).',
    languages: new Map(languages.map((language, column) => [columns[column]!, language])),
    start,
    batches,
  }
}
