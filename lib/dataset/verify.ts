import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describeFile } from '../base/checksum.ts'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatCount } from '../base/format.ts'
import type { OnProgress } from '../base/progress.ts'
import { contentHash } from './content-hash.ts'
import { type Dataset, storedFiles } from './manifest.ts'
import { readColumns, readIndex, readStored } from './read.ts'

const MAX_SHOWN = 20

async function* fileProblems({ folder, manifest }: Dataset, progress: OnProgress): AsyncGenerator<string> {
  const files = storedFiles(manifest)
  for (const [done, { path, bytes, xxh3 }] of files.entries()) {
    progress({ stage: 'Checking files', done, total: files.length })
    const found = existsSync(join(folder, path)) && (await describeFile(join(folder, path)))
    if (!found) yield `${path} is missing.`
    else if (found.xxh3 !== xxh3 || found.bytes !== bytes) yield `${path} has changed since it was built.`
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

/** Proves that the files are as built, and that the index matches them. */
export async function verifyFiles(dataset: Dataset, progress: OnProgress): Promise<void> {
  await refuseIfAny(dataset, fileProblems(dataset, progress))
  await refuseIfAny(dataset, manifestProblems(dataset))
  await refuseIfAny(dataset, indexProblems(dataset))
}
