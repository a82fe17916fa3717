import { Checksum } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatCount, listed } from '../base/format.ts'
import { readerOptionsOf, tableFormatOf } from '../input/formats.ts'
import { idOf } from '../input/ids.ts'
import { readLines } from '../input/lines.ts'
import { openTable, requireColumns, type Table, type TableOptions } from '../input/read.ts'
import type { Output } from './segments.ts'
import { rowsById, type TestSet } from './test-set.ts'

const COLUMNS = ['id', 'translation']

/** Some fifty times the longest published row. */
const MAX_CHARACTERS = 5_000_000

/** A file of outputs whose rows are all the test set's, each once. */
export interface OutputFile {
  rows: ReadonlySet<number>
  checksum: string
  /** What the reader decided, to tell the user. */
  notes: string[]
  /** In the file's order. Each call starts again. */
  read(): AsyncIterable<Output[]> | Iterable<Output[]>
}

export interface OutputOptions extends TableOptions {
  /** The rows that line-aligned text answers, in order. */
  aligned?: readonly number[]
}

function refuseLong(where: string): never {
  throw new InputError(
    `${where}: the translation is over the limit of ${formatCount(MAX_CHARACTERS)} characters.`,
  )
}

async function* readTable(table: Table): AsyncGenerator<{ id: string; translation: string }[]> {
  for await (const batch of table.batches()) {
    yield batch.map((row) => {
      const id = idOf(row.values.id)
      const value = row.values.translation ?? ''
      if (id === '') throw new InputError(`${table.where(row)} has no id.`)
      if (typeof value === 'object') {
        throw new InputError(
          `${table.where(row)}: the translation of ${id} is a list or an object, not text.`,
        )
      }
      const translation = String(value).replaceAll('\r\n', '\n')
      if (translation.length > MAX_CHARACTERS) refuseLong(table.where(row))
      return { id, translation }
    })
  }
}

/** Reads the table through once, so that a fault in it shows before anything is scored or stored. */
async function checkTable(path: string, { ids }: TestSet, options: TableOptions): Promise<OutputFile> {
  const table = await openTable(path, { expect: COLUMNS, ...readerOptionsOf(options) })
  requireColumns(table, COLUMNS)
  const places = rowsById(ids)
  const [rows, unknown, repeated] = [new Set<number>(), new Set<string>(), new Set<string>()]
  const checksum = new Checksum()
  for await (const batch of readTable(table)) {
    for (const { id, translation } of batch) {
      const row = places.get(id)
      if (row === undefined) unknown.add(id)
      else if (rows.has(row)) repeated.add(id)
      else rows.add(row)
      checksum.update(`${id}\0${translation}\0`)
    }
  }
  const problems = [
    rows.size + unknown.size === 0 && `${path} has no outputs.`,
    unknown.size > 0 &&
      `${path} has ${counted(unknown.size, 'unknown id')}: ${listed([...unknown], 20)}. The first row’s is ${ids[0]}.`,
    repeated.size > 0 &&
      `${path} has ${counted(repeated.size, 'repeated id')}: ${listed([...repeated], 20)}.`,
  ].filter(Boolean)
  if (problems.length > 0) throw new InputError(problems.join('\n'))
  async function* read(): AsyncGenerator<Output[]> {
    for await (const batch of readTable(table))
      yield batch.map(({ id, translation }) => ({ row: places.get(id)!, translation }))
  }
  return { rows, checksum: checksum.hex(), notes: table.notes, read }
}

/** Refuses a file that has not one line for each of `rows`. */
export function checkLineCount(path: string, lines: number, set: TestSet, rows: readonly number[]): void {
  if (lines === rows.length) return
  const whole = rows.length === set.ids.length
  const advice =
    set.scope && whole ? ' For some of the rows, choose them with --view, or give a table with ids.' : ''
  throw new InputError(
    `${path} has ${counted(lines, 'line')}, but ${whole ? set.name : 'the view'} has ${counted(rows.length, set.noun)}.${advice}`,
  )
}

const HEADER = /^(?=(.*[\t,;])?\W*id\W*([\t,;]|$))(?=(.*[\t,;])?\W*translation\W*([\t,;]|$))/i

/** A file is a table if its name or its first line says so, and else line-aligned text. */
export async function openOutputs(
  path: string,
  set: TestSet,
  options: OutputOptions = {},
): Promise<OutputFile> {
  if (tableFormatOf(path) || options.headerRow || options.separator) return checkTable(path, set, options)
  const lines = await readLines(path, { encoding: options.encoding })
  if (HEADER.test(lines[0]?.slice(0, 200) ?? '')) return checkTable(path, set, options)
  const { aligned = [...set.ids.keys()] } = options
  checkLineCount(path, lines.length, set, aligned)
  const long = lines.findIndex(({ length }) => length > MAX_CHARACTERS)
  if (long >= 0) refuseLong(`${path}, line ${long + 1}`)
  return {
    rows: new Set(aligned),
    checksum: new Checksum().update(aligned.join()).update(lines.join('\n')).hex(),
    notes: [],
    read: () => [lines.map((translation, line) => ({ row: aligned[line]!, translation }))],
  }
}

/**
 * One output for each of `rows`, which ascend, and an empty one where the file has none. Only what comes before its
 * turn is held in memory.
 */
export async function* inRowOrder(
  file: Pick<OutputFile, 'rows' | 'read'>,
  rows: readonly number[],
): AsyncGenerator<Output[]> {
  const early = new Map<number, Output>()
  let next = 0
  for await (const batch of file.read()) {
    for (const output of batch) early.set(output.row, output)
    const ready: Output[] = []
    for (
      let row = rows[next];
      row !== undefined && (early.has(row) || !file.rows.has(row));
      row = rows[++next]
    ) {
      ready.push(early.get(row) ?? { row, translation: '' })
      early.delete(row)
    }
    yield ready
  }
}
