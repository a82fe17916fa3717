import { InputError } from '../../base/errors.ts'
import { languageOfColumn } from '../../input/column-languages.ts'
import type { Table, TableRow } from '../../input/read.ts'

export const ENGLISH_NAMES = ['english', 'en', 'eng', 'source', 'src', 'source_text']
export const TARGET_NAMES = ['twi', 'tw', 'akan', 'ak', 'aka', 'target', 'tgt', 'target_text', 'translation']

export interface TextColumns {
  english?: string
  twi?: string
}

export const languageOf = (table: Table, column: string): string | undefined =>
  table.languages?.get(column) ?? languageOfColumn(column)

function onlyOne(table: Table, columns: string[], option: string): string | undefined {
  if (columns.length <= 1) return columns[0]
  throw new InputError(`${table.path} has the columns ${columns.join(' and ')}. Choose one with ${option}.`)
}

/** Finds the two texts: by the names given, then by language, then by a general name such as `source`. */
export function findTextColumns(
  table: Table,
  columns: readonly string[],
  named: TextColumns = {},
): TextColumns {
  const firstOf = (names: readonly (string | undefined)[]): string | undefined =>
    names.find((name) => name !== undefined && columns.includes(name))
  const isEnglish = (column: string): boolean => languageOf(table, column)?.split('-')[0] === 'en'
  const isSystem = (column: string): boolean => table.roles?.get(column) === 'system'
  const english =
    firstOf([named.english, 'english', 'en']) ??
    onlyOne(table, columns.filter(isEnglish), '--english-column') ??
    firstOf(ENGLISH_NAMES)
  const translated = columns.filter(
    (column) => column !== english && languageOf(table, column) && !isEnglish(column) && !isSystem(column),
  )
  const inTwi = translated.filter((column) => languageOf(table, column) === 'tw')
  const twi =
    firstOf([named.twi, 'twi', 'tw']) ??
    onlyOne(table, inTwi.length > 0 ? inTwi : translated, '--twi-column') ??
    firstOf(TARGET_NAMES)
  return { english, twi }
}

/** A cell as text. A number is taken as it is written, and a missing value as empty. */
export function cellText(table: Table, row: TableRow, column: string): string {
  const value = (Object.hasOwn(row.values, column) ? row.values[column] : undefined) ?? ''
  if (typeof value !== 'object') return String(value)
  throw new InputError(`${table.where(row)}: "${column}" must be text, not a list or an object.`)
}
