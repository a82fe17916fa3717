import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import {
  type DuckDBConnection,
  DuckDBInstance,
  type DuckDBResultReader,
  type DuckDBType,
  JSDuckDBValueConverter,
} from '@duckdb/node-api'
import { messageOf } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import { scratchFolder } from '../base/scratch.ts'

const PROGRESS_EVERY_MS = 200
/** One thread alone would cut the row groups elsewhere, and so write other bytes. */
export const THREADS = Math.max(2, Math.min(availableParallelism(), 8))

/** DuckDB could not read or write something. */
export class EngineError extends Error {}

/** Native DuckDB, for one job. Give it only SQL that Hexapla wrote: it can read and write any file. */
export interface Engine {
  /** A temporary folder that lasts as long as the engine. */
  folder: string
  all<Result = Row>(sql: string, onProgress?: (share: number) => void): Promise<Result[]>
  /** Streams the rows. Bytes become text, so `encode(column)` keeps a byte-order mark that the driver would drop. */
  stream(sql: string): AsyncGenerator<Row>
  columnsOf(from: string): Promise<[name: string, type: DuckDBType][]>
  close(): void
}

function rethrow(error: unknown): never {
  const cause = messageOf(error)
    .split('\n')[0]!
    .replace(/^[\w ]+ Error: /, '')
  if (/No space left on device$/.test(cause)) throw Object.assign(new Error(cause), { code: 'ENOSPC' })
  throw new EngineError(cause)
}

const decoded = (value: unknown): unknown =>
  value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length).toString() : value

export async function openEngine(): Promise<Engine> {
  const { folder, remove } = scratchFolder()
  const instance = await DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    // With them, a write that fails can hang for good.
    async_threads: '0',
    // It turns a long IN into a join, whose rows are written in any order.
    disabled_optimizers: 'in_clause',
    enable_external_file_cache: 'false',
    temp_directory: join(folder, 'spill'),
    threads: String(THREADS),
  })
  const connections = new Set<DuckDBConnection>()
  // The process cannot exit while a query runs.
  const interrupt = (): void => connections.forEach((connection) => connection.interrupt())
  process.prependOnceListener('exit', interrupt)

  async function connect(): Promise<DuckDBConnection> {
    const connection = await instance.connect()
    connections.add(connection)
    return connection
  }
  function disconnect(connection: DuckDBConnection): void {
    connections.delete(connection)
    connection.closeSync()
  }
  async function run(sql: string, onProgress?: (share: number) => void): Promise<DuckDBResultReader> {
    const connection = await connect()
    const timer = setInterval(
      () => onProgress?.(Math.max(0, connection.progress.percentage / 100)),
      PROGRESS_EVERY_MS,
    )
    try {
      if (onProgress)
        await connection.run('SET enable_progress_bar = true; SET enable_progress_bar_print = false')
      return await connection.runAndReadAll(sql).catch(rethrow)
    } finally {
      clearInterval(timer)
      disconnect(connection)
    }
  }
  await run("SET GLOBAL TimeZone = 'UTC'; SET GLOBAL disable_parquet_prefetching = true")
  return {
    folder,
    all: async <Result>(sql: string, onProgress?: (share: number) => void) =>
      (await run(sql, onProgress)).getRowObjectsJS() as Result[],
    async *stream(sql) {
      const connection = await connect()
      try {
        const result = await connection.stream(sql).catch(rethrow)
        const names = result.columnNames()
        for (let chunk; (chunk = await result.fetchChunk().catch(rethrow))?.rowCount;) {
          for (let index = 0; index < chunk!.rowCount; index++) {
            const values = chunk!.convertRowValues(index, JSDuckDBValueConverter)
            yield Object.fromEntries(names.map((name, column) => [name, decoded(values[column])]))
          }
          // The collector does not know how much memory a chunk holds.
          chunk!.reset()
        }
      } finally {
        disconnect(connection)
      }
    },
    async columnsOf(from) {
      const result = await run(`FROM ${from} LIMIT 0`)
      return result.columnNames().map((name, column) => [name, result.columnType(column)])
    },
    close() {
      process.off('exit', interrupt)
      instance.closeSync()
      remove()
    },
  }
}

export async function withEngine<Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> {
  const engine = await openEngine()
  return work(engine).finally(engine.close)
}
