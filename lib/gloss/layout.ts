import { type ImportedColumn, type Layout } from '../dataset/layout.ts'
import { respell } from '../input/source.ts'
import { PUBLISHED_COLUMNS } from './chunk.ts'
import { importGloss } from './import.ts'
import { INDEX_COLUMNS } from './write.ts'

const OPTIONAL = ['document', 'english_dictionary']

/** Undefined unless the table has the four published columns of a gloss dataset. */
export function glossLayout(planned: readonly ImportedColumn[]): Layout | undefined {
  const known = [...PUBLISHED_COLUMNS, ...OPTIONAL]
  const names = respell(
    planned.map(({ name }) => name),
    known,
  )
  if (!PUBLISHED_COLUMNS.every((name) => names.includes(name))) return undefined
  const columns = planned.map((column, position): ImportedColumn =>
    known.includes(names[position]!) ? { ...column, name: names[position]!, type: 'text' } : column,
  )
  return { kind: 'gloss', columns, index: INDEX_COLUMNS, write: importGloss }
}
