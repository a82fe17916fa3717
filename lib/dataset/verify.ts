import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describeFile } from '../base/checksum.ts'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatCount } from '../base/format.ts'
import type { OnProgress } from '../base/progress.ts'
import { contentHash } from './content-hash.ts'
import { type Dataset, type StoredFile, storedFiles } from './manifest.ts'
import { refuseIfReplaced } from './open.ts'
import { readColumns, readIndex, readStored } from './read.ts'

const MAX_SHOWN = 20

async function problemOf(folder: string, { path, bytes, xxh3 }: StoredFile): Promise<string | undefined> {
  if (!existsSync(join(folder, path))) return `${path} is missing.`
  const found = await describeFile(join(folder, path))
  return found.xxh3 === xxh3 && found.bytes === bytes ? undefined : `${path} has changed since it was built.`
}

async function* fileProblems({ folder, manifest }: Dataset, progress: OnProgress): AsyncGenerator<string> {
  const files = storedFiles(manifest)
  for (const [done, file] of files.entries()) {
    progress({ stage: 'Checking files', done, total: files.length })
    const problem = await problemOf(folder, file)
    if (problem) yield problem
  }
  const present = existsSync(join(folder, 'data')) ? readdirSync(join(folder, 'data')) : []
  for (const name of present.filter((entry) => entry.endsWith('.parquet'))) {
    if (!files.some(({ path }) => path === `data/${name}`)) yield `data/${name} is not in the manifest.`
  }
}

async function* manifestProblems(dataset: Dataset): AsyncGenerator<string> {
  const { manifest } = dataset
  if (manifest.hash !== contentHash(manifest)) yield 'The manifest’s hash is not that of its files.'
  const named: [path: string, columns: string[]][] = [
    [manifest.shards[0]!.path, manifest.texts.map(({ column }) => column)],
    [manifest.index.path, [...manifest.facets, ...manifest.measures]],
  ]
  for (const [path, columns] of named) {
    const present = (await readColumns(dataset, path)).map(({ name }) => name)
    for (const column of columns)
      if (!present.includes(column)) yield `The manifest names a column "${column}", which ${path} lacks.`
  }
}

async function* indexProblems(dataset: Dataset): AsyncGenerator<string> {
  const { rows, shards } = dataset.manifest
  const index = await readIndex(dataset, ['id', '_shard', '_row'])
  const seen = new Set<string>()
  let position = 0
  for (const [shard, { path }] of shards.entries()) {
    let row = 0
    for await (const { id } of readStored<{ id: string }>(dataset, path, ['id'])) {
      const entry = index[position++]
      if (entry?.id !== id || entry._shard !== shard || entry._row !== row++)
        yield `The index misplaces ${id}.`
      if (seen.has(id)) yield `The id ${id} is used more than once.`
      seen.add(id)
    }
  }
  if ([rows, index.length, sum(shards, (shard) => shard.rows)].some((count) => count !== position)) {
    yield `The data has ${counted(position, 'row')}, the index ${formatCount(index.length)} and the manifest ${formatCount(rows)}.`
  }
}

export async function refuseIfAny(dataset: Dataset, problems: AsyncIterable<string>): Promise<void> {
  const shown: string[] = []
  let count = 0
  for await (const problem of problems) if (++count <= MAX_SHOWN) shown.push(`  ${problem}`)
  if (count === 0) return
  if (count > MAX_SHOWN) shown.push(`  and ${formatCount(count - MAX_SHOWN)} more`)
  throw new InputError([`${dataset.folder} has ${counted(count, 'problem')}:`, ...shown].join('\n'))
}

/** By path: the state of each file at the time when its checksum was found right. */
const sound = new Map<string, string>()

/** Refuses if one of these files has changed. A file is read only once for as long as it stays as it is. */
export async function refuseIfDamaged(dataset: Dataset, files: readonly StoredFile[]): Promise<void> {
  for (const file of files) {
    const path = join(dataset.folder, file.path)
    const { ino, size, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {}
    const state = [file.xxh3, ino, size, ctimeMs].join()
    if (sound.get(path) === state) continue
    const problem = await problemOf(dataset.folder, file)
    if (problem) {
      await refuseIfReplaced(dataset)
      throw new InputError(
        `${dataset.name} is damaged: ${problem} Restore it from a copy, or build it again.`,
      )
    }
    sound.set(path, state)
  }
}

/** Proves that the files are as built, and that the index matches them. */
export async function verifyFiles(dataset: Dataset, progress: OnProgress): Promise<void> {
  await refuseIfAny(dataset, fileProblems(dataset, progress))
  await refuseIfAny(dataset, manifestProblems(dataset))
  await refuseIfAny(dataset, indexProblems(dataset))
}
