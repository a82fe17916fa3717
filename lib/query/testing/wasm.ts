import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { plainValue } from '../../base/row.ts'
import { type Dataset, storedFiles } from '../../dataset/manifest.ts'
import { literal, type Source, tablesOf } from '../sql.ts'

const require = createRequire(import.meta.url)
const duckdb = require('@duckdb/duckdb-wasm/dist/duckdb-node-blocking.cjs')
const bundle = { mainModule: require.resolve('@duckdb/duckdb-wasm/dist/duckdb-eh.wasm') }

/** The browser's engine, which is years older than the server's, on a dataset's files. */
export async function wasmSource({ folder, manifest }: Dataset): Promise<Source> {
  const database = await duckdb.createDuckDB(
    { eh: bundle, mvp: bundle },
    new duckdb.VoidLogger(),
    duckdb.NODE_RUNTIME,
  )
  await database.instantiate()
  for (const { path } of storedFiles(manifest))
    database.registerFileBuffer(path, readFileSync(join(folder, path)))
  const connection = database.connect()
  for (const { name, files } of tablesOf(manifest))
    connection.query(`CREATE VIEW ${name} AS FROM read_parquet([${files.map(({ path }) => literal(path))}])`)
  const plain = (_: string, value: unknown) => plainValue(value)
  const query = async (sql: string) => JSON.parse(JSON.stringify(connection.query(sql).toArray(), plain))
  return { manifest, query, fileOf: (path) => path }
}
