import { counted, listed } from '../base/format.ts'
import { freeName } from '../base/free-name.ts'
import type { Row } from '../base/row.ts'
import type { ImportedColumn } from '../dataset/layout.ts'
import type { ColumnType } from '../dataset/parquet-writer.ts'
import { contentIds, idOf } from '../input/ids.ts'
import { type ColumnProfile, NO_NUMBER } from './column-profile.ts'
import { NESTING } from './inputs.ts'
import type { Survey } from './survey.ts'

/** Taken by the index and the query engine. */
const RESERVED = ['id', '_preview', '_shard', '_row', 'file_row_number', '__proto__']
export const NAMES_AN_ID = /(^|[\s_-])ids?$/i

export interface PlannedColumn extends ImportedColumn {
  profile: ColumnProfile
}

/** `translation.en`, Hugging Face's layout for parallel text, becomes `en`; `pl.question` becomes `pl_question`. */
function nameOfKey(key: string): string {
  return key.replace(`translation${NESTING}`, '').replaceAll(NESTING, '_') || 'column'
}

/** Decides each column's name and type. Names differ in more than letter case, since SQL ignores that. */
export function planColumns(
  { profiles, repeatedId, rowsWithoutId }: Survey,
  notes: string[],
): PlannedColumn[] {
  const keys = [...profiles.keys()]
  const taken = new Set(RESERVED)
  const columns: PlannedColumn[] = []
  for (const [key, profile] of profiles) {
    // A sheet's margin, or the null that stands for a whole nested object.
    const isFiller =
      profile.filled === 0 &&
      (/^column_\d+$/.test(key) || keys.some((other) => other.startsWith(key + NESTING)))
    if (isFiller || profile.isBinary || (key === 'id' && repeatedId === undefined)) continue
    const wanted = key === 'id' ? 'original_id' : nameOfKey(key)
    const name = freeName(wanted, '_', (candidate) => taken.has(candidate.toLowerCase()))
    taken.add(name.toLowerCase())
    if (name !== wanted) notes.push(`The column "${wanted}" is now "${name}", since its name was taken.`)
    if (key === 'id')
      notes.push(
        `The id "${repeatedId}" is repeated, so rows are named by their content, and the ids are kept as "${name}".`,
      )
    const isId = NAMES_AN_ID.test(name) && !profile.type.endsWith('[]')
    if (!isId && profile.spoiler)
      notes.push(`The column "${name}" is kept as typed, not as numbers, because of "${profile.spoiler}".`)
    columns.push({ key, name, type: isId ? 'string' : profile.type, profile })
  }
  const binary = keys.filter((key) => profiles.get(key)!.isBinary).map(nameOfKey)
  if (binary.length > 0) notes.push(`Columns of binary data were left out: ${listed(binary)}.`)
  if (profiles.has('id') && repeatedId === undefined && rowsWithoutId > 0)
    notes.push(`${counted(rowsWithoutId, 'row')} had no id, and got one from a hash of the content.`)
  return columns
}

function converterTo(type: ColumnType): (value: unknown) => unknown {
  if (type.endsWith('[]')) {
    const convertItem = converterTo(type.slice(0, -2) as ColumnType)
    return (value) =>
      Array.isArray(value) ? value.map((item) => (item == null ? null : convertItem(item))) : null
  }
  if (type === 'string' || type === 'text')
    return (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value))
  const parse =
    {
      boolean: (cell: unknown) => /true/i.test(String(cell)),
      int64: (cell: unknown) => BigInt(Number(cell)),
    }[type as string] ?? Number
  const isMissing = (cell: string): boolean => cell === '' || NO_NUMBER.test(cell)
  return (value) => (typeof value === 'string' && isMissing(value.trim()) ? null : parse(value))
}

/** Gives a function that turns each row that is read, in order, into the row that is stored. */
export function rowConverter(
  columns: readonly ImportedColumn[],
  survey: Survey,
): (read: Row) => Row & { id: string } {
  const converters = columns.map(({ key, name, type }) => ({ key, name, convert: converterTo(type) }))
  const inNameOrder = columns.map(({ name }) => name).sort()
  const keepsIds = survey.repeatedId === undefined
  const contentId = contentIds()
  let rowNumber = 0
  return (read) => {
    const row: Row & { id: string } = { id: keepsIds ? idOf(read.id) : '' }
    for (const { key, name, convert } of converters) row[name] = read[key] == null ? null : convert(read[key])
    rowNumber++
    row.id ||= contentId(inNameOrder.map((name) => row[name] ?? '').join('\0'), rowNumber)
    return row
  }
}
