import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, Refusal } from '../base/errors.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { columnsOf, ParquetFile } from '../dataset/parquet-writer.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import { type Database, openDatabase } from '../workspace/database.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Direction } from './direction.ts'
import { MAX_SYSTEMS } from './options.ts'
import type { ScoredOutput } from './score.ts'

/** The version of this schema also stands for the columns of the files that it names. */
const SCHEMA = {
  part: 'systems',
  migrations: [
    `CREATE TABLE systems (
      dataset TEXT NOT NULL,
      target TEXT NOT NULL,
      name TEXT NOT NULL,
      record TEXT NOT NULL,
      PRIMARY KEY (dataset, target, name)
    ) STRICT`,
  ],
}

const COLUMNS = columnsOf({
  id: 'string',
  translation: 'text',
  counts: 'int32[]',
  flags: 'string[]',
  parts: 'int32[]',
  terms: 'string[]',
  dropped: 'string[]',
})

export interface System {
  name: string
  direction: Direction
  /** The file that its outputs were read from, or the model that made them. */
  origin: string
  checksum: string
}

/** A system whose outputs and scores are in the workspace, in a Parquet file named by its id. */
export interface AttachedSystem extends System {
  id: string
}

const database = (workspace: Workspace): Database => openDatabase(workspace, SCHEMA)

export const fileOf = (workspace: Workspace, id: string): string =>
  join(workspace.root, 'outputs', `${id}.parquet`)

/** In the order attached. They go by the dataset's content, so they follow a rename but not a rebuild. */
export function attachedSystems(workspace: Workspace, { manifest }: Dataset): AttachedSystem[] {
  return database(workspace)
    .all<{ record: string }>('SELECT record FROM systems WHERE dataset = ? ORDER BY rowid', manifest.hash)
    .map(({ record }) => JSON.parse(record) as AttachedSystem)
}

/** Gives the system that attaching this one would replace, and refuses if that would lose outputs unasked. */
export function checkRoomFor(
  workspace: Workspace,
  dataset: Dataset,
  { name, direction: { target }, checksum }: System,
  overwrite: boolean,
): AttachedSystem | undefined {
  const rivals = attachedSystems(workspace, dataset).filter(
    ({ direction }) => direction.target.column === target.column,
  )
  const earlier = rivals.find((system) => system.name === name)
  if (earlier && earlier.checksum !== checksum && !overwrite) {
    throw new InputError(
      `Other outputs are already attached as "${name}". Choose another name with --system, or replace them with --overwrite.`,
    )
  }
  if (!earlier && rivals.length >= MAX_SYSTEMS) {
    throw new InputError(`A dataset takes at most ${MAX_SYSTEMS} systems for a language. Remove one first.`)
  }
  return earlier
}

/** Stores what `fill` appends. The system appears whole or not at all. */
export async function attachSystem(
  workspace: Workspace,
  dataset: Dataset,
  { overwrite, ...system }: System & { overwrite: boolean },
  fill: (append: (output: ScoredOutput) => void) => Promise<void>,
): Promise<void> {
  const id = randomUUID()
  await writeWholeFile(fileOf(workspace, id), async (draft) => {
    const file = new ParquetFile(draft, COLUMNS)
    await fill((output) => file.append({ ...output })).finally(() => file.close())
  })
  let unusedId: string | undefined = id
  try {
    const replaced = database(workspace).transaction(() => {
      const earlier = checkRoomFor(workspace, dataset, system, overwrite)
      database(workspace).run(
        'INSERT INTO systems VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET record = excluded.record',
        dataset.manifest.hash,
        system.direction.target.column,
        system.name,
        JSON.stringify({ ...system, id }),
      )
      return earlier
    })
    unusedId = replaced?.id
  } finally {
    if (unusedId) rmSync(fileOf(workspace, unusedId), { force: true })
  }
}

export function requireSystem(workspace: Workspace, dataset: Dataset, id: string): AttachedSystem {
  const system = attachedSystems(workspace, dataset).find((candidate) => candidate.id === id)
  if (!system) throw new Refusal(404, 'That system has been replaced or removed.')
  return system
}

export function removeSystem(workspace: Workspace, { id }: AttachedSystem): void {
  database(workspace).run(`DELETE FROM systems WHERE record ->> 'id' = ?`, id)
  rmSync(fileOf(workspace, id), { force: true })
}
