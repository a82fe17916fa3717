import { join } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { plainRow, type Row } from '../base/row.ts'
import type { Dataset, Sample } from '../dataset/manifest.ts'
import { type Search, type SearchStep, searchStep } from './search.ts'
import { conditionSql, orderSql, parseSelection } from './selection.ts'
import { identifier, literal, type Query, tablesOf } from './sql.ts'

let instance: Promise<DuckDBInstance> | undefined

/** DuckDB takes each path as a pattern. */
const patternOf = (path: string): string => path.replace(/[*?[]/g, '[$&]')

/** The table function that reads these files. */
export function parquetSql(paths: string[]): string {
  const files = paths.map((path) => literal(patternOf(path)))
  return `read_parquet([${files.join(', ')}], hive_partitioning = false)`
}

/** The server's engine. Give it only SQL that Hexapla wrote: it can read any file. */
export function nativeQuery(dataset: Dataset): Query {
  const sources = tablesOf(dataset.manifest).map(({ name, files }) => {
    const paths = files.map(({ path }) => join(dataset.folder, path))
    return `${identifier(name)} AS NOT MATERIALIZED (FROM ${parquetSql(paths)})`
  })
  return async <Result>(sql: string) => {
    instance ??= DuckDBInstance.create(':memory:', {
      autoinstall_known_extensions: 'false',
      temp_directory: '',
    })
    const connection = await (await instance).connect()
    try {
      const result = await connection.runAndReadAll(`WITH ${sources.join(', ')} FROM (${sql})`)
      return result.getRowObjectsJS().map((row: Row) => plainRow(row) as Result)
    } finally {
      connection.closeSync()
    }
  }
}

/** The index rows of a view, given as its query string, in its order. Each has its id and location. */
export function selectSamples(dataset: Dataset, view: string, columns: string[] = []): Promise<Sample[]> {
  const selection = parseSelection(dataset.manifest, view)
  const list = [...new Set(['id', '_shard', '_row', ...columns])].map(identifier).join(', ')
  return nativeQuery(dataset)<Sample>(
    `SELECT ${list} FROM samples WHERE ${conditionSql(selection)} ORDER BY ${orderSql(selection)}`,
  )
}

export function searchNatively(dataset: Dataset, search: Search, from: number): Promise<SearchStep> {
  const fileOf = (path: string): string => patternOf(join(dataset.folder, path))
  return searchStep({ query: nativeQuery(dataset), manifest: dataset.manifest, fileOf }, search, from)
}
