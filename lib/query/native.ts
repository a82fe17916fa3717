import { join } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { InputError, messageOf } from '../base/errors.ts'
import { plainRow, type Row } from '../base/row.ts'
import { parquetSql, patternOf } from '../base/sql.ts'
import type { Dataset, Sample } from '../dataset/manifest.ts'
import { parseView } from './selection.ts'
import { identifier, type Query, type Source, tablesOf } from './sql.ts'
import { conditionOf, samplesOfView } from './view-samples.ts'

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

/** The condition on `samples` for a view, given as its query string. */
export async function viewCondition(dataset: Dataset, view: string): Promise<string> {
  return conditionOf(nativeSource(dataset), parseView(dataset.manifest, view))
}

export function selectSamples(dataset: Dataset, view: string, columns?: string[]): Promise<Sample[]> {
  return samplesOfView(nativeSource(dataset), view, columns)
}
