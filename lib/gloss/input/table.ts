import { InputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import { languageOfColumn } from '../../input/column-languages.ts'
import { openTable, type Table, type TableOptions, type TableRow } from '../../input/read.ts'
import { cellText, ENGLISH_NAMES, findTextColumns, flattened, TARGET_NAMES } from './columns.ts'
import type { Document, Documents } from './document.ts'

const ID_NAMES = ['id', 'document_id', 'doc_id', 'document']
const SPREADSHEET_ERROR = /^\s*#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|NULL!|ERROR!|N\/A)\s*$/

export interface ColumnOptions extends TableOptions {
  englishColumn?: string
  twiColumn?: string
  idColumn?: string
  splitColumn?: string
}

function splitOf(table: Table, row: TableRow, column: string): string | undefined {
  const split = cellText(table, row, column).trim().toLowerCase()
  if (/^\w*$/.test(split)) return split === 'training' ? 'train' : split || undefined
  throw new InputError(
    `${table.where(row)}: a split's name takes only letters, digits and underscores, unlike "${split}".`,
  )
}

async function columnsIn(table: Table): Promise<string[]> {
  if (!table.columns.includes('translation')) return table.columns
  for await (const row of table.rows()) return Object.keys(flattened(row).values)
  return table.columns
}

/** Reads a table with a document in each row. `stem` begins the id of a row that has none. */
export async function readTableDocuments(
  path: string,
  stem: string,
  options: ColumnOptions,
): Promise<Documents & { columns: string[] }> {
  const { englishColumn, twiColumn, idColumn, splitColumn = 'split' } = options
  const named = [englishColumn, twiColumn, idColumn, splitColumn].filter((name) => name !== undefined)
  const table = await openTable(path, {
    ...options,
    expect: [...named, ...ENGLISH_NAMES, ...TARGET_NAMES, ...ID_NAMES],
  })
  const columns = await columnsIn(table)
  const { english, twi } = findTextColumns(table, columns, { english: englishColumn, twi: twiColumn })
  if (!english || !twi) {
    throw new InputError(
      `${path} has no column that is plainly the ${english ? 'translation' : 'English'}. Name the two with --english-column and --twi-column. Its columns are: ${listed(columns, 20) || 'none'}.`,
    )
  }
  const ids = [idColumn, ...ID_NAMES].find((name) => name && columns.includes(name)) ?? 'id'
  const result = { documents: [] as Document[], skipped: [] as Documents['skipped'] }
  let number = 0
  for await (const nested of table.rows()) {
    const row = flattened(nested)
    number++
    const document = {
      id: cellText(table, row, ids).trim() || `${stem}-${number}`,
      split: splitOf(table, row, splitColumn),
      english: cellText(table, row, english),
      twi: cellText(table, row, twi),
    }
    const error = SPREADSHEET_ERROR.exec(document.english) ?? SPREADSHEET_ERROR.exec(document.twi)
    if (error) result.skipped.push({ id: document.id, reason: `the spreadsheet error ${error[0].trim()}` })
    else result.documents.push(document)
  }
  return { ...result, columns, language: languageOfColumn(twi), notes: table.notes, files: [path] }
}
