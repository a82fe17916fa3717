import { groupBy, inBatches } from '../base/collections.ts'
import { InputError, isInputError, Refusal } from '../base/errors.ts'
import { targetsOf } from './direction.ts'
import { MAX_SYSTEMS } from './options.ts'
import { keyOf, readOutputFile, type StoredOutput, writeOutputFile } from './output-file.ts'
import { inRowOrder, type OutputFile } from './outputs.ts'
import type { Scope } from './scope.ts'
import type { Output, System } from './segments.ts'
import {
  adoptOrphans,
  type AttachedSystem,
  database,
  putSystem,
  releaseFile,
  storedSystems,
} from './store.ts'
import { openTestSet, rowsById, type TestSet, textIn } from './test-set.ts'

/** An attached system as it stands with its dataset today. */
export interface Attachment extends AttachedSystem {
  outputs: number
  stranded: number
  /** Why its file cannot be used. */
  problem?: string
}

/** The row of each stored output: the one with its id if the source is the same, or else any other with that source. */
async function findRows(
  set: TestSet,
  system: AttachedSystem,
  stored: readonly StoredOutput[],
): Promise<(number | undefined)[]> {
  const places = rowsById(set.ids)
  if (system.fits === set.hash) return stored.map(({ id }) => places.get(id))
  const { column } = system.direction.source
  const keys: string[] = []
  for (const rows of inBatches([...set.ids.keys()], set.batchSize)) {
    for (const values of await set.read(rows, [column])) keys.push(keyOf(textIn(values, column)))
  }
  const taken = new Set<number>()
  const inPlace = stored.map(({ id, key }) => {
    const row = places.get(id)
    if (row === undefined || keys[row] !== key || taken.has(row)) return undefined
    taken.add(row)
    return row
  })
  const free = groupBy(
    [...keys.keys()].filter((row) => !taken.has(row)).reverse(),
    (row): string | undefined => keys[row],
  )
  return inPlace.map((row, index) => row ?? free.get(stored[index]!.key)?.pop())
}

/** Writes a system's outputs anew for the dataset as it is now. None is dropped, so a later rebuild can restore them. */
async function refit(set: TestSet, system: AttachedSystem): Promise<AttachedSystem> {
  const { workspace } = set.scope!
  const heads: StoredOutput[] = []
  for await (const batch of readOutputFile(workspace, system)) {
    for (const { id, key } of batch) heads.push({ id, key, translation: '' })
  }
  const found = await findRows(set, system, heads)
  const stranded: StoredOutput[] = []
  async function* read(): AsyncGenerator<Output[]> {
    let index = 0
    for await (const batch of readOutputFile(workspace, system)) {
      yield batch.flatMap((stored) => {
        const row = found[index++]
        if (row === undefined) stranded.push(stored)
        return row === undefined
          ? []
          : { row, translation: stored.translation, input: stored.input ?? undefined }
      })
    }
  }
  const rows = found.filter((row) => row !== undefined).sort((one, other) => one - other)
  const direction = { ...system.direction, target: set.target }
  const file = await writeOutputFile(
    set,
    direction,
    inRowOrder({ rows: new Set(rows), read }, rows),
    stranded,
  )
  return { ...system, direction, ...file }
}

const namesakeOf = ({ workspace, dataset }: Scope, { name, direction }: System): AttachedSystem | undefined =>
  storedSystems(workspace, dataset.name).find(
    (other) => other.name === name && other.direction.target.column === direction.target.column,
  )

/** Puts a system in the place of the one that it was made against. Says no if another process got there first. */
function swap(scope: Scope, earlier: AttachedSystem | undefined, system: AttachedSystem): boolean {
  const { workspace, dataset } = scope
  try {
    return database(workspace).transaction(() => {
      if (namesakeOf(scope, system)?.id !== earlier?.id) return false
      putSystem(workspace, dataset, system)
      return true
    })
  } finally {
    for (const { id } of earlier ? [earlier, system] : [system]) releaseFile(workspace, id)
  }
}

async function settle(scope: Scope, system: AttachedSystem): Promise<Attachment | undefined> {
  const { outputs, stranded = 0, fits, direction } = system
  const { hash, texts } = scope.dataset.manifest
  if (fits === hash && outputs !== undefined) return { ...system, outputs, stranded }
  const unusable = { ...system, outputs: 0, stranded: (outputs ?? 0) + stranded }
  const target = targetsOf(scope).find(({ column }) => column === direction.target.column)
  const canBeFound = outputs !== undefined || fits === hash
  if (!target || !canBeFound || !texts.some(({ column }) => column === direction.source.column))
    return unusable
  try {
    swap(scope, system, await refit(await openTestSet(scope, target), system))
  } catch (error) {
    if (!isInputError(error)) throw error
    if (namesakeOf(scope, system)?.id === system.id) return { ...unusable, problem: error.message }
  }
  const current = namesakeOf(scope, system)
  return current && settle(scope, current)
}

/** In the order attached. After a rebuild, this is what carries outputs over to the rows whose source is unchanged. */
export async function attachedSystems(scope: Scope): Promise<Attachment[]> {
  await adoptOrphans(scope.workspace, scope.dataset)
  const settled: (Attachment | undefined)[] = []
  for (const system of storedSystems(scope.workspace, scope.dataset.name))
    settled.push(await settle(scope, system))
  return settled.filter((system) => system !== undefined)
}

export async function requireSystem(scope: Scope, id: string): Promise<Attachment> {
  const system = (await attachedSystems(scope)).find((candidate) => candidate.id === id)
  if (!system) throw new Refusal(404, 'That system has been replaced or removed.')
  return system
}

export interface Submission extends System {
  file: OutputFile
}

async function keepsAllOf(set: TestSet, earlier: Attachment, { file }: Submission): Promise<boolean> {
  if (earlier.stranded > 0) return false
  if (earlier.checksum === file.checksum) return true
  const given = new Set<string>()
  for await (const batch of file.read()) {
    for (const { row, translation } of batch) given.add(keyOf(`${set.ids[row]}\0${translation}`))
  }
  for await (const batch of readOutputFile(set.scope!.workspace, earlier)) {
    if (!batch.every(({ id, translation }) => !translation || given.has(keyOf(`${id}\0${translation}`))))
      return false
  }
  return true
}

/** Stores each system's outputs for `rows`. If any would replace outputs unasked, none is stored. */
export async function attachSystems(
  set: TestSet,
  submissions: readonly Submission[],
  rows: readonly number[],
  overwrite: boolean,
): Promise<AttachedSystem[]> {
  const scope = set.scope!
  const rivals = (await attachedSystems(scope)).filter(
    ({ direction }) => direction.target.column === set.target.column,
  )
  const replaced = submissions.map(({ name }) => rivals.find((rival) => rival.name === name))
  for (const [index, earlier] of replaced.entries()) {
    if (!earlier || overwrite || (await keepsAllOf(set, earlier, submissions[index]!))) continue
    throw new InputError(
      `Other outputs are already attached as "${earlier.name}". Choose another name with --system, or replace them with --overwrite.`,
    )
  }
  if (rivals.length + replaced.filter((earlier) => !earlier).length > MAX_SYSTEMS) {
    throw new InputError(`A dataset takes at most ${MAX_SYSTEMS} systems for a language. Remove one first.`)
  }
  const attached: AttachedSystem[] = []
  for (const [index, { file, ...system }] of submissions.entries()) {
    const stored = {
      ...system,
      checksum: file.checksum,
      ...(await writeOutputFile(set, system.direction, inRowOrder(file, rows))),
    }
    if (!swap(scope, replaced[index], stored)) {
      throw new InputError(`"${system.name}" was attached or removed by someone else meanwhile. Try again.`)
    }
    attached.push(stored)
  }
  return attached
}
