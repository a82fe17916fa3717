import { randomUUID } from 'node:crypto'
import { inBatches } from '../base/collections.ts'
import { InputError, messageOf } from '../base/errors.ts'
import { literal, parquetSql } from '../base/sql.ts'
import { columnsOf, ParquetFile } from '../dataset/parquet-writer.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import { hashOf } from '../input/ids.ts'
import { openTable } from '../input/read.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Direction } from './direction.ts'
import { type Contestant, inputColumns, inputOf, type Output } from './segments.ts'
import { type AttachedSystem, fileOf } from './store.ts'
import { rowsById, type TestSet, textIn } from './test-set.ts'

/** Up to so many rows are looked up by their ids, and more by reading the whole file. */
const MAX_LOOKED_UP = 1000

/** In the dataset's order, with the stranded last. The first release's files have only `id` and `translation`. */
export interface StoredOutput {
  id: string
  translation: string
  /** A hash of the source, which finds the row again after a rebuild. */
  key?: string
  /** Left out for an empty translation. */
  source?: string | null
  input?: string | null
  stranded?: boolean
}

const COLUMNS = columnsOf({
  id: 'string',
  translation: 'text',
  key: 'text',
  source: 'text',
  input: 'text',
  stranded: 'boolean',
})

export const keyOf = (text: string): string => hashOf(text).toString(36)

function refuseDamaged({ name }: AttachedSystem, error: unknown): never {
  const cause = messageOf(error).split('\n')[0]
  throw new InputError(
    `The outputs of "${name}" cannot be read. Attach them again, or remove the system. ${cause}`,
  )
}

export async function* readOutputFile(
  workspace: Workspace,
  system: AttachedSystem,
): AsyncGenerator<StoredOutput[]> {
  try {
    const table = await openTable(fileOf(workspace, system.id))
    for await (const batch of table.batches())
      yield batch.map(({ values }) => values as unknown as StoredOutput)
  } catch (error) {
    refuseDamaged(system, error)
  }
}

async function lookUp(
  { scope, ids }: TestSet,
  system: AttachedSystem,
  rows: readonly number[],
): Promise<StoredOutput[]> {
  const { nativeQuery } = await import('../query/native.ts')
  const wanted = rows.map((row) => literal(ids[row]!)).join(', ') || 'NULL'
  const file = parquetSql([fileOf(scope!.workspace, system.id)])
  return nativeQuery(scope!.dataset)<StoredOutput>(
    `SELECT id, translation, input, stranded FROM ${file} WHERE id IN (${wanted})`,
  ).catch((error: unknown) => refuseDamaged(system, error))
}

/** For a system whose file fits the test set's dataset. */
export function attachedContestant(set: TestSet, system: AttachedSystem): Contestant {
  const { name, origin, direction, id: key } = system
  const outputsOf = (stored: readonly StoredOutput[]): Output[] =>
    stored.flatMap(({ id, translation, input, stranded }) => {
      const row = stranded ? undefined : rowsById(set.ids).get(id)
      return row === undefined ? [] : { row, translation, input: input ?? undefined }
    })
  async function* outputs(rows?: readonly number[]): AsyncGenerator<Output[]> {
    if (rows && rows.length <= MAX_LOOKED_UP) {
      yield outputsOf(await lookUp(set, system, rows)).sort((one, other) => one.row - other.row)
    } else {
      for await (const batch of readOutputFile(set.scope!.workspace, system)) yield outputsOf(batch)
    }
  }
  return { name, origin, direction, key, outputs }
}

/** Writes a new file, whole or not at all. `outputs` are in the order of the rows. */
export async function writeOutputFile(
  set: TestSet,
  direction: Direction,
  outputs: AsyncIterable<Output[]>,
  stranded: readonly StoredOutput[] = [],
): Promise<Required<Pick<AttachedSystem, 'id' | 'fits' | 'outputs' | 'stranded'>>> {
  const id = randomUUID()
  let written = 0
  await writeWholeFile(fileOf(set.scope!.workspace, id), async (draft) => {
    const file = new ParquetFile(draft, COLUMNS)
    const held: Output[] = []
    const flush = async (): Promise<void> => {
      for (const batch of inBatches(held.splice(0), set.batchSize)) {
        const rows = batch.map(({ row }) => row)
        const values = await set.read(rows, inputColumns(set, direction))
        for (const [index, { row, translation, input: recorded }] of batch.entries()) {
          const source = textIn(values[index]!, direction.source.column)
          const input = recorded ?? inputOf(set, direction, row, values[index]!)
          const texts = { source: translation ? source : null, input: set.hooks.inputs ? input : null }
          file.append({ id: set.ids[row], translation, key: keyOf(source), ...texts, stranded: false })
          if (translation) written++
        }
      }
    }
    for await (const batch of outputs) {
      for (const output of batch) held.push(output)
      if (held.length >= set.batchSize) await flush()
    }
    await flush()
    for (const output of stranded) file.append({ ...output, stranded: true })
    file.close()
  })
  return {
    id,
    fits: set.hash,
    outputs: written,
    stranded: stranded.filter(({ translation }) => translation).length,
  }
}
