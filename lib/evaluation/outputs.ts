import { Checksum } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatCount, listed } from '../base/format.ts'
import { idOf } from '../input/ids.ts'
import { openTable, requireColumns, type Table, type TableOptions } from '../input/read.ts'
import type { RowFacts } from './rows.ts'

const COLUMNS = ['id', 'translation']

/** Some fifty times the longest published chain. */
const MAX_CHARACTERS = 5_000_000

export interface Output {
  id: string
  /** Empty where the system gave nothing. */
  translation: string
}

/** A table of outputs whose ids are all the dataset's, each once. */
export interface CheckedOutputs {
  table: Table
  /** In the table's order. */
  ids: Set<string>
  checksum: string
}

export async function* readOutputs(table: Table): AsyncGenerator<Output> {
  for await (const row of table.rows()) {
    const id = idOf(row.values.id)
    const value = row.values.translation ?? ''
    if (id === '') throw new InputError(`${table.where(row)} has no id.`)
    if (typeof value === 'object') {
      throw new InputError(`${table.where(row)}: the translation of ${id} is a list or an object, not text.`)
    }
    const translation = String(value).replaceAll('\r\n', '\n')
    if (translation.length > MAX_CHARACTERS) {
      throw new InputError(
        `${table.where(row)}: the translation of ${id} is over the limit of ${formatCount(MAX_CHARACTERS)} characters.`,
      )
    }
    yield { id, translation }
  }
}

/** Reads a table through once, so that a fault in it shows before anything is scored or stored. */
export async function checkOutputs(
  path: string,
  rows: ReadonlyMap<string, RowFacts>,
  { encoding, headerRow, sheet }: TableOptions = {},
): Promise<CheckedOutputs> {
  const table = await openTable(path, { expect: COLUMNS, encoding, headerRow, sheet })
  requireColumns(table, COLUMNS)
  const [ids, unknown, repeated] = [new Set<string>(), new Set<string>(), new Set<string>()]
  const checksum = new Checksum()
  for await (const { id, translation } of readOutputs(table)) {
    if (!rows.has(id)) unknown.add(id)
    if (ids.has(id)) repeated.add(id)
    ids.add(id)
    checksum.update(`${id}\0${translation}\0`)
  }
  const problems = [
    ids.size === 0 && `${path} has no outputs.`,
    unknown.size > 0 &&
      `${path} has ${counted(unknown.size, 'unknown id')}: ${listed([...unknown], 20)}. The dataset’s first is ${rows.keys().next().value}.`,
    repeated.size > 0 &&
      `${path} has ${counted(repeated.size, 'repeated id')}: ${listed([...repeated], 20)}.`,
  ].filter(Boolean)
  if (problems.length > 0) throw new InputError(problems.join('\n'))
  return { table, ids, checksum: checksum.hex() }
}
