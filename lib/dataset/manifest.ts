import { z } from 'zod'
import { sum } from '../base/collections.ts'
import type { Row } from '../base/row.ts'

export const FORMAT_VERSION = 2
export const MANIFEST_FILE = 'manifest.json'
export const INDEX_FILE = 'index.parquet'
export const CARD_FILE = 'README.md'

const count = z.int().nonnegative()

const storedFile = z.object({
  // A folder may come from anyone, and these paths are served: they must stay inside it.
  path: z.string().regex(/^(data\/)?\w[\w.-]*$/),
  rows: count,
  bytes: count,
  xxh3: z.string().regex(/^[0-9a-f]{16}$/),
})

/** What each column is for. The source, the references and the systems' outputs are among the texts. */
const roles = z.object({
  source: z.string().optional(),
  references: z.array(z.string()),
  systems: z.array(z.string()),
  /** The column that names each row's document. The index has it too. */
  document: z.string().optional(),
})

export const manifestSchema = z.object({
  format: z.literal(FORMAT_VERSION),
  kind: z.string(),
  /** Names the content: it changes when, and only when, the data files do. */
  hash: z.string(),
  title: z.string(),
  description: z.string(),
  license: z.string(),
  attribution: z.string(),
  /** The data columns that hold running text, in reading order. */
  texts: z.array(z.object({ column: z.string(), language: z.string() })),
  roles,
  /** The index columns that are filtered by value. */
  facets: z.array(z.string()),
  /** The numeric index columns that are filtered by range. */
  measures: z.array(z.string()),
  options: z.record(z.string(), z.unknown()),
  inputs: z.array(z.object({ name: z.string(), bytes: count, xxh3: z.string() })),
  /** The kind's own counts, with what was left out and why. */
  statistics: z.record(z.string(), z.unknown()),
  rows: count,
  shards: z.array(storedFile.extend({ split: z.string() })).min(1),
  index: storedFile,
  /** Further Parquet files of the kind, such as `terms.parquet`. */
  tables: z.array(storedFile),
})

export type Manifest = z.infer<typeof manifestSchema>
export type Roles = z.infer<typeof roles>
export type StoredFile = z.infer<typeof storedFile>
export type Shard = Manifest['shards'][number]
export type TextColumn = Manifest['texts'][number]

export interface Dataset {
  name: string
  folder: string
  manifest: Manifest
}

/** Where a row lives: its shard's place in the manifest, and its place in that shard. */
export interface Location {
  _shard: number
  _row: number
}

/** A row of the index. The underscores keep our columns apart from an imported table's. */
export interface Sample extends Location, Row {
  id: string
  _preview: string
}

export function storedFiles(manifest: Manifest): StoredFile[] {
  return [...manifest.shards, manifest.index, ...manifest.tables]
}

/** About how many rows so many stored bytes hold. */
export function rowsIn({ rows, shards }: Manifest, bytes: number): number {
  return Math.ceil((bytes * rows) / sum(shards, (shard) => shard.bytes))
}
