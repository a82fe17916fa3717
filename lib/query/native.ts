import { join } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { InputError, messageOf } from '../base/errors.ts'
import { plainRow, type Row } from '../base/row.ts'
import { parquetSql, patternOf } from '../base/sql.ts'
import type { Dataset, Sample } from '../dataset/manifest.ts'
import { matchingIdsSql } from './search.ts'
import { conditionSql, orderSql, parseView, type View } from './selection.ts'
import { identifier, type Query, type Source, tablesOf } from './sql.ts'

export { parquetSql }

let instance: Promise<DuckDBInstance> | undefined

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
    } catch (error) {
      const [cause = ''] = messageOf(error).split('\n')
      // The engine names a file only when that file is at fault.
      throw cause.includes(dataset.folder) ? new InputError(cause) : error
    } finally {
      connection.closeSync()
    }
  }
}

export function nativeSource(dataset: Dataset): Source {
  const fileOf = (path: string): string => patternOf(join(dataset.folder, path))
  return { manifest: dataset.manifest, query: nativeQuery(dataset), fileOf }
}

async function conditionOf(dataset: Dataset, { selection, search }: View): Promise<string> {
  const filters = conditionSql(selection)
  return search ? `id IN (${await matchingIdsSql(nativeSource(dataset), search, filters)})` : filters
}

/** The condition on `samples` for a view, given as its query string. */
export async function viewCondition(dataset: Dataset, view: string): Promise<string> {
  return conditionOf(dataset, parseView(dataset.manifest, view))
}

/** The index rows of a view, given as its query string, in its order. Each has its id and location. */
export async function selectSamples(
  dataset: Dataset,
  query: string,
  columns: string[] = [],
): Promise<Sample[]> {
  const view = parseView(dataset.manifest, query)
  const list = [...new Set(['id', '_shard', '_row', ...columns])].map(identifier).join(', ')
  return nativeQuery(dataset)<Sample>(
    `SELECT ${list} FROM samples WHERE ${await conditionOf(dataset, view)} ORDER BY ${orderSql(view.selection)}`,
  )
}
