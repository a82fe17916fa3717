import { readFile } from 'node:fs/promises'
import { type UnzipFileInfo, unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/node'
import { sum } from '../base/collections.ts'
import { InputError, messageOf } from '../base/errors.ts'
import { formatBytes, formatCount, listed } from '../base/format.ts'
import { gridSource, SAMPLE_ROWS } from './grid.ts'
import { countExpected, type GridRow } from './header.ts'
import { sizeOfFile } from './lines.ts'
import type { Source, TableOptions } from './source.ts'

/** Unpacked. A workbook is read whole, and takes several times this in memory. */
const MAX_WORKBOOK_BYTES = 200_000_000
/** The reader fills in every empty cell up to a sheet's last row and column. */
const MAX_CELLS = 20_000_000
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>\s*<(?!\/)/g

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '')
  return cell == null ? '' : String(cell)
}

/** Without pictures, which are not read. The archive's directory tells it, so nothing is unpacked. */
function unpackedBytes(archive: Uint8Array): number {
  let bytes = 0
  const tally = ({ name, originalSize }: UnzipFileInfo): false => {
    if (name.endsWith('.xml')) bytes += originalSize
    return false
  }
  unzipSync(archive, { filter: tally })
  return bytes
}

/** The address of the corner that a sheet's values reach, and the number of cells up to there. */
function extentOf(sheet: Uint8Array): { corner: string; cells: number } {
  let [column, row] = ['', 0]
  for (const [, letters = '', digits] of new TextDecoder().decode(sheet).matchAll(FILLED_CELL)) {
    if (letters.length === column.length ? letters > column : letters.length > column.length) column = letters
    row = Math.max(row, Number(digits))
  }
  const width = [...column].reduce((number, letter) => 26 * number + parseInt(letter, 36) - 9, 0)
  return { corner: column + row, cells: width * row }
}

function checkSize(path: string, archive: Uint8Array): void {
  if (unpackedBytes(archive) > MAX_WORKBOOK_BYTES) refuseLarge(path)
  const sheets = unzipSync(archive, { filter: ({ name }) => /worksheets\/[^/]+\.xml$/.test(name) })
  const extents = Object.values(sheets)
    .map(extentOf)
    .sort((a, b) => b.cells - a.cells)
  if (sum(extents, ({ cells }) => cells) <= MAX_CELLS) return
  throw new InputError(
    `${path} has a sheet whose values reach as far as ${extents[0]!.corner}, past the limit of ${formatCount(MAX_CELLS)} cells ` +
      'for a workbook, empty ones included. Delete any stray value in that column or row, or save the table as CSV.',
  )
}

function refuseLarge(path: string): never {
  throw new InputError(
    `${path}, unpacked, is over the limit of ${formatBytes(MAX_WORKBOOK_BYTES)} for a workbook. Save it as CSV.`,
  )
}

async function readSheets(path: string): Promise<{ name: string; rows: GridRow[] }[]> {
  if ((await sizeOfFile(path)) > MAX_WORKBOOK_BYTES) refuseLarge(path)
  const archive = await readFile(path)
  const parseNumber = (digits: string): string => (/^-?\d+$/.test(digits) ? digits : String(Number(digits)))
  let sheets
  try {
    checkSize(path, archive)
    sheets = await readWorkbook(archive, { trim: false, parseNumber })
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(`${path} cannot be read as an xlsx workbook: ${messageOf(error)}`)
  }
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.flatMap((cells, index) =>
      cells.some((cell) => cell !== null) ? { cells: cells.map(textOf), line: index + 1 } : [],
    ),
  }))
}

export async function openSpreadsheet(path: string, options: TableOptions): Promise<Source> {
  const sheets = (await readSheets(path))
    .map(({ name, rows }) => ({
      name,
      rows,
      matches: Math.max(
        0,
        ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => countExpected(cells, options.expect)),
      ),
      filled: sum(rows, ({ cells }) => cells.filter(Boolean).length),
    }))
    .filter(({ filled }) => filled > 0)
    .sort((a, b) => b.matches - a.matches || b.filled - a.filled)
  if (sheets.length === 0) throw new InputError(`${path} is empty.`)
  const names = sheets.map(({ name }) => name)
  const chosen = options.sheet === undefined ? sheets[0] : sheets.find(({ name }) => name === options.sheet)
  if (!chosen) throw new InputError(`${path} has no sheet "${options.sheet}". It has ${listed(names)}.`)

  const notes =
    options.sheet === undefined && sheets.length > 1
      ? [`The sheet "${chosen.name}" was read, and not ${listed(names.slice(1))}. Choose with --sheet.`]
      : []
  const grid = { sample: chosen.rows.slice(0, SAMPLE_ROWS), read: () => [chosen.rows], notes }
  return { ...gridSource(path, grid, options), unit: 'row' }
}
