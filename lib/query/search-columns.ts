import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { TextColumn } from '../dataset/manifest.ts'
import { languageOfColumn } from '../input/column-languages.ts'
import { identifier, literal, type Source } from './sql.ts'

/** Enough to see past a few empty cells, and few enough to lie in the first row group. */
const SAMPLED_ROWS = 20

/** An import stores a list of objects, such as a question's labelled options, as JSON. */
export const JSON_LIST_START = '[{"'

/** A column that holds strings. Unless a search names one, it reads all but the `other`. */
export interface SearchColumn extends TextColumn {
  holds: 'text' | 'list' | 'json' | 'other'
}

interface SchemaElement {
  name: string
  type: string | null
  converted_type: string | null
}

async function storedStrings({ query }: Source, file: string): Promise<SearchColumn[]> {
  const [, ...elements] = await query<SchemaElement>(
    `SELECT name, type, converted_type FROM parquet_schema(${file})`,
  )
  const columns: SearchColumn[] = []
  while (elements.length > 0) {
    const isList = elements[0]!.converted_type === 'LIST'
    // Parquet spells a list as three elements, of which the last has the items' type.
    const parts = elements.splice(0, isList ? 3 : 1)
    const column = parts[0]!.name
    const language = (isList && languageOfColumn(column)) || UNKNOWN_LANGUAGE
    if (parts.at(-1)!.type === 'BYTE_ARRAY')
      columns.push({ column, language, holds: isList ? 'list' : 'other' })
  }
  return columns
}

/** The texts in reading order, and then the other columns that can be searched. */
export async function searchColumns(source: Source): Promise<SearchColumn[]> {
  const { manifest, query, fileOf } = source
  const file = literal(fileOf(manifest.shards[0]!.path))
  const texts = manifest.texts.map((text): SearchColumn => ({ ...text, holds: 'text' }))
  const rest = (await storedStrings(source, file)).filter(({ column }) =>
    texts.every((text) => text.column !== column),
  )
  const tests = rest.map(({ column, holds }) =>
    holds === 'list' ? 'false' : `bool_or(starts_with(${identifier(column)}, ${literal(JSON_LIST_START)}))`,
  )
  const [sampled] = await query<{ isJson: (boolean | null)[] }>(
    `SELECT [${tests.join(', ')}] AS "isJson", count(*)
     FROM (FROM read_parquet(${file}, hive_partitioning = false) LIMIT ${SAMPLED_ROWS})`,
  )
  const isJson = (index: number): boolean => Boolean(sampled!.isJson[index])
  return [
    ...texts,
    ...rest.map((each, index): SearchColumn => (isJson(index) ? { ...each, holds: 'json' } : each)),
  ]
}

/** The column as one text, in which each item of a list begins a line. */
export function textSql({ column, holds }: SearchColumn): string {
  const name = identifier(column)
  if (holds === 'list') return `array_to_string(${name}, chr(10))`
  return holds === 'json' ? `replace(${name}, '},{"', '}' || chr(10) || '{"')` : name
}
