import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import { UNKNOWN_LANGUAGE } from '../../base/languages.ts'
import { documentOfId } from '../../input/aligned.ts'
import { splitOfCell } from '../../input/file-names.ts'
import type { InputOptions, Part } from '../../input/input.ts'
import { flatRow } from '../../input/nested.ts'
import type { TableRow } from '../../input/read.ts'
import { cellText, findTextColumns, languageOf } from './columns.ts'
import type { Document, Documents } from './document.ts'

export const ID_NAMES = ['id', 'document_id', 'doc_id', 'document']
const SPREADSHEET_ERROR = /^\s*#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|NULL!|ERROR!|N\/A)\s*$/

export interface ColumnOptions extends InputOptions {
  englishColumn?: string
  twiColumn?: string
  idColumn?: string
  splitColumn?: string
}

type Read = Pick<Documents, 'documents' | 'skipped' | 'language'> & { columns: string[] }

function splitOf(
  part: Part,
  row: TableRow,
  { split, splitColumn = 'split' }: ColumnOptions,
): string | undefined {
  const cell = cellText(part, row, splitColumn)
  const named = split ?? splitOfCell(cell)
  if (named !== null) return named ?? part.split
  throw new InputError(
    `${part.where(row)}: a split's name takes only letters, digits and underscores, unlike "${cell.trim()}".`,
  )
}

/** Text files whose names do not tell are the English, its translation and perhaps document ids, in that order. */
function columnsOfLines(
  part: Part,
  columns: string[],
  options: ColumnOptions,
): { english?: string; twi?: string; ids?: string } {
  const texts = columns.filter(
    (column) =>
      !['line', 'ids', 'domain', 'document', 'id', 'split'].includes(column) && !column.endsWith('_language'),
  )
  const found = findTextColumns(part, columns, { english: options.englishColumn, twi: options.twiColumn })
  const rest =
    texts.length <= 3 ? texts.filter((column) => column !== found.english && column !== found.twi) : []
  const [english, twi] = [found.english ?? rest.shift(), found.twi ?? rest.shift()]
  return {
    english,
    twi,
    ids: columns.includes('document') ? 'document' : rest.find((column) => !languageOf(part, column)),
  }
}

/** Joins the lines of each document. A line that is blank on one side is skipped, so that it shifts nothing. */
function joinLines(lines: readonly (Document & { line: number })[]): Pick<Read, 'documents' | 'skipped'> {
  const bySides = groupBy(
    lines,
    ({ english, twi }) => [english, twi].filter((text) => /\S/.test(text)).length,
  )
  // A carriage return inside a line must not make two lines of it.
  const join = (group: Document[], side: 'english' | 'twi'): string =>
    group.map((line) => line[side].replaceAll('\r', ' ')).join('\n')
  return {
    documents: [...groupBy(bySides.get(2) ?? [], ({ id }) => id)].map(([id, group]) => ({
      id,
      split: group[0]!.split,
      english: join(group, 'english'),
      twi: join(group, 'twi'),
    })),
    skipped: (bySides.get(1) ?? []).map(({ id, line }) => ({
      id,
      reason: `line ${line} is blank on one side`,
    })),
  }
}

/** Reads a table, with a document in each row, or line-aligned files. `stem` begins the id of a row that has none. */
export async function readPart(
  part: Part,
  stem: string,
  options: ColumnOptions,
  needsTwi = true,
): Promise<Read> {
  const rows: TableRow[] = []
  for await (const { values, line } of part.rows()) rows.push({ values: flatRow(values), line })
  const columns = [
    ...new Set([...Object.keys(rows[0]?.values ?? {}), ...part.columns, ...(part.languages?.keys() ?? [])]),
  ].filter((column) => column !== 'translation' || column in (rows[0]?.values ?? {}))
  const isLines = part.format === 'text'
  const named = { english: options.englishColumn, twi: needsTwi ? options.twiColumn : columns[0] }
  const found: ReturnType<typeof columnsOfLines> = isLines
    ? columnsOfLines(part, columns, options)
    : findTextColumns(part, columns, named)
  const isHeadless =
    columns[0] === 'column_1' && columns.filter((column) => column !== 'document').length === 2
  const english =
    found.english ?? (isHeadless || (!needsTwi && columns.length === 1) ? columns[0] : undefined)
  const twi = found.twi ?? (isHeadless ? columns.find((column) => column !== english) : undefined)
  if (!english || (needsTwi && !twi)) {
    throw new InputError(
      `${listed(part.paths)} has no column that is plainly the ${english ? 'translation' : 'English'}. Name the two with --english-column and --twi-column, or give two text files. Its columns are: ${listed(columns, 20) || 'none'}.`,
    )
  }
  const ids = [options.idColumn, ...(isLines ? [found.ids] : ID_NAMES)].find(
    (name) => name && columns.includes(name),
  )
  const read = rows.map((row, index) => {
    const given = ids ? cellText(part, row, ids) : ''
    if (isLines && ids && !given.trim())
      throw new InputError(`${listed(part.paths)}, line ${row.line}: the document id is missing.`)
    return {
      id: (isLines ? documentOfId(given) : given.trim()) || `${stem}-${isLines ? row.line : index + 1}`,
      split: splitOf(part, row, options),
      english: cellText(part, row, english),
      twi: needsTwi ? cellText(part, row, twi!) : '',
      line: row.line,
    }
  })
  const language = twi && (languageOf(part, twi) ?? part.pair?.to)
  const described = { columns, language: language === UNKNOWN_LANGUAGE ? undefined : language }
  // Rows that name their document, and have no ids of their own, are its lines.
  if (needsTwi && (isLines || (ids === 'document' && new Set(read.map(({ id }) => id)).size < read.length)))
    return { ...described, ...joinLines(read) }
  const result: Read = { ...described, documents: [], skipped: [] }
  for (const { line: _, ...document } of read) {
    const error = SPREADSHEET_ERROR.exec(document.english) ?? SPREADSHEET_ERROR.exec(document.twi)
    if (error) result.skipped.push({ id: document.id, reason: `the spreadsheet error ${error[0].trim()}` })
    else result.documents.push(document)
  }
  return result
}
