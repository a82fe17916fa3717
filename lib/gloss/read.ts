import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import type { Dataset, Sample } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { readRowsAt } from '../dataset/read.ts'
import { nativeQuery } from '../query/native.ts'
import { literal } from '../query/sql.ts'
import { type Chunk, chunkOf, type ChunkRow, type TermRow } from './chunk.ts'

export interface GlossSample extends Sample {
  split: string
  tokens: number | null
  over_limit: boolean
  look_alikes: boolean
  broken: boolean
}

/** A chunk with all that is stored of it. */
export interface StoredChunk {
  chunk: Chunk
  row: ChunkRow
  sample: GlossSample
}

export function requireGloss(dataset: Dataset): Dataset {
  if (dataset.manifest.kind === 'gloss') return dataset
  throw new InputError(`${dataset.name} is not a dataset of glossary chunks.`)
}

export async function openGloss(folder: string): Promise<Dataset> {
  return requireGloss(await openDataset(folder))
}

/** The chunks with some ids, in the dataset's order. */
export async function readChunks(dataset: Dataset, ids: readonly string[]): Promise<StoredChunk[]> {
  if (ids.length === 0) return []
  const query = nativeQuery(dataset)
  const wanted = `(SELECT unnest([${[...new Set(ids)].map(literal).join(', ')}]))`
  const [samples, terms] = await Promise.all([
    query<GlossSample>(`FROM samples WHERE id IN ${wanted} ORDER BY _shard, _row`),
    query<TermRow>(`FROM terms WHERE chunk IN ${wanted} ORDER BY english_start`),
  ])
  const termsOf = groupBy(terms, (term) => term.chunk)
  const rows = await readRowsAt<ChunkRow>(dataset, samples)
  return samples.map((sample, index) => ({
    chunk: chunkOf(rows[index]!, sample.split, termsOf.get(sample.id) ?? []),
    row: rows[index]!,
    sample,
  }))
}
