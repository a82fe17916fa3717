import type { Row } from '../base/row.ts'
import type { Manifest, StoredFile } from '../dataset/manifest.ts'

export { identifier, literal } from '../base/sql.ts'

/**
 * Runs SQL over one dataset, in which `data` is the rows, `samples` the index, and each further table goes by
 * its file's name. The browser's engine and the server's both take this form, so a query is written once.
 */
export type Query = <Result = Row>(sql: string) => Promise<Result[]>

/** A dataset with an engine to query it. */
export interface Source {
  manifest: Manifest
  query: Query
  /** How that engine names one of the dataset's files. */
  fileOf: (path: string) => string
}

export function tablesOf({ shards, index, tables }: Manifest): { name: string; files: StoredFile[] }[] {
  return [
    { name: 'data', files: shards },
    { name: 'samples', files: [index] },
    ...tables.map((file) => ({ name: file.path.replace(/\.parquet$/, ''), files: [file] })),
  ]
}
