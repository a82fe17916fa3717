import { counted, listed } from '../base/format.ts'
import { freeName } from '../base/free-name.ts'
import { identifier, literal } from '../base/sql.ts'
import type { ImportedColumn } from '../dataset/layout.ts'
import type { ColumnType } from '../dataset/parquet-writer.ts'
import { columnOfLanguage } from '../input/column-languages.ts'
import { columnOfPath } from '../input/nested.ts'
import { castSql, type DecimalComma, harmlessKinds, typeOfKinds } from './cell-types.ts'
import { hasSentences, looksNumeric, type Profile, type Survey } from './survey.ts'

/** Taken by the index and the query engine. */
const RESERVED = ['id', '_preview', '_shard', '_row', 'file_row_number', '__proto__']
export const NAMES_AN_ID = /(^|[\s_-])ids?$/i
/** The message of a query that meets a row which the plan did not foresee. */
export const SURPRISE = 'A later row has changed the columns.'

export interface PlannedColumn extends ImportedColumn {
  profile: Profile
}

/** Each column's name and type, going by the rows surveyed. */
export interface Plan {
  survey: Survey
  columns: PlannedColumn[]
  /** The key of the column that gives the rows their ids. */
  idKey?: string
  decimalComma: DecimalComma
  notes: string[]
}

function typeOf({ type, kinds }: Profile, name: string, decimalComma: DecimalComma): ColumnType {
  if (NAMES_AN_ID.test(name) && !type.endsWith('[]')) return 'string'
  return type === 'cell' ? typeOfKinds(kinds, decimalComma) : (type as ColumnType)
}

function noteOnType({ name, type, profile }: PlannedColumn): string[] {
  const hasCommas = profile.kinds.some((kind) => kind.startsWith('comma'))
  if (type === 'double' && hasCommas)
    return [`In "${name}", the comma was read as a decimal mark. --decimal point keeps it as typed.`]
  if (type !== 'string' || profile.type !== 'cell' || NAMES_AN_ID.test(name) || !looksNumeric(profile))
    return []
  const advice = hasCommas ? ' If the comma is a decimal mark, give --decimal comma.' : ''
  return [
    `The column "${name}" is kept as typed, not as numbers, because of "${profile.word ?? profile.sample[0]}".${advice}`,
  ]
}

/** Names differ in more than letter case, since SQL ignores that. */
export function planOf(survey: Survey, decimalComma: DecimalComma): Plan {
  const { profiles, repeatedId, rowsWithoutId } = survey
  const ids = profiles.find(({ path }) => path.join() === 'id')
  const isIndonesian = ids !== undefined && hasSentences(ids)
  const idKey = repeatedId === null && !isIndonesian ? ids?.key : undefined
  const taken = new Set(RESERVED)
  const [columns, notes]: [PlannedColumn[], string[]] = [[], []]
  // A sheet's margin, or the null that stands for a whole nested object.
  const isFiller = ({ path, sample }: Profile): boolean =>
    sample.length === 0 &&
    (/^column_\d+$/.test(path.join()) ||
      profiles.some((other) => other.path.join('\0').startsWith(`${path.join('\0')}\0`)))
  for (const profile of profiles) {
    if (profile.type === 'binary' || profile.key === idKey || isFiller(profile)) continue
    const wanted =
      profile !== ids ? columnOfPath(profile.path) : isIndonesian ? columnOfLanguage('id') : 'original_id'
    const name = freeName(wanted, '_', (candidate) => taken.has(candidate.toLowerCase()))
    taken.add(name.toLowerCase())
    if (name !== wanted) notes.push(`The column "${wanted}" is now "${name}", since its name was taken.`)
    if (profile === ids) {
      const cause = isIndonesian
        ? 'The column "id" holds sentences, taken for Indonesian'
        : `The id "${repeatedId}" is repeated`
      notes.push(`${cause}, so rows are named by their content, and the column is kept as "${name}".`)
    }
    columns.push({ key: profile.key, name, type: typeOf(profile, name, decimalComma), profile })
    notes.push(...noteOnType(columns.at(-1)!))
  }
  const binary = profiles.filter(({ type }) => type === 'binary').map(({ path }) => columnOfPath(path))
  if (binary.length > 0) notes.push(`Columns of binary data were left out: ${listed(binary)}.`)
  if (idKey && rowsWithoutId > 0)
    notes.push(`${counted(rowsWithoutId, 'row')} had no id, and got one from a hash of the content.`)
  return { survey, columns, idKey, decimalComma, notes }
}

/** What a row beyond those surveyed must be like for the plan to hold. */
function expectationsOf({ survey, idKey, decimalComma }: Plan): string[] {
  if (survey.isComplete) return []
  return survey.profiles.flatMap(({ key, type, kinds, sample }) => {
    if (sample.length === 0) return `coalesce(${key}, '') = ''`
    if (key === idKey) return `trimmed(coalesce(${key}, '')) <> ''`
    if (type !== 'cell' || kinds.includes('string')) return []
    return `list_contains([${harmlessKinds(kinds, decimalComma).map(literal).join()}], kind_of(${key}))`
  })
}

/**
 * The rows as they are stored. One without an id is named by a hash of its content, so that it keeps its id in any
 * order and format.
 */
export function storedSql(plan: Plan, columns: readonly ImportedColumn[], rows: string): string {
  const valueOf = ({ key, type }: ImportedColumn): string =>
    castSql(
      key,
      type,
      plan.survey.profiles.some((profile) => profile.key === key && profile.type === 'cell'),
    )
  const content = columns
    .filter(({ name }) => name !== 'line')
    .toSorted((one, other) => (one.name < other.name ? -1 : 1))
    .map((column) => `coalesce((${valueOf(column)})::VARCHAR, '')`)
  const hash = `left(md5(concat_ws(chr(0), ${["''", ...content].join()})), 16)`
  const id = plan.idKey ? `coalesce(nullif(trimmed(${plan.idKey}), ''), ${hash})` : hash
  const expected = expectationsOf(plan)
  const checkedId =
    expected.length > 0
      ? `CASE WHEN ${expected.join(' AND ')} THEN ${id} ELSE error(${literal(SURPRISE)}) END`
      : id
  return `SELECT ${[`${checkedId} AS id`, ...columns.map((column) => `${valueOf(column)} AS ${identifier(column.name)}`)].join()} FROM (${rows})`
}
