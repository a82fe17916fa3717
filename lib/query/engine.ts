import type { AsyncDuckDB, AsyncDuckDBConnection, DuckDBDataProtocol } from '@duckdb/duckdb-wasm'
import { plainValue, type Row } from '../base/row.ts'
import {
  type Dataset,
  type Location,
  type Manifest,
  type StoredFile,
  storedFiles,
} from '../dataset/manifest.ts'
import { fileAddress, moduleAddress, WORKER_ADDRESS } from './engine-host.ts'
import { shardRowsSql } from './listing.ts'
import { identifier, literal, type Query, type Source, tablesOf } from './sql.ts'

/** A larger index is read by range requests like the data, since it would crowd the engine's memory. */
const LOADED_INDEX_BYTES = 32_000_000

export interface ResultTable {
  columns: string[]
  rows: unknown[][]
  /** How many rows the query gave, which may be more than were asked for. */
  total: number
}

/** The little that is used of Arrow's table, whose own types this version does not export. */
interface ArrowTable {
  numRows: number
  schema: { fields: { name: string }[] }
  getChildAt(position: number): { get(row: number): unknown }
}

/** Importing the name would put all of DuckDB's script in the page's first load. */
const HTTP: DuckDBDataProtocol.HTTP = 4

/** DuckDB-WASM on one dataset, in a worker of its own. It starts when first used. */
export class Engine implements Source {
  readonly manifest: Manifest
  /** Whether it has loaded. Until then, the pages ask the server. */
  isRunning = false
  /** Whether `samples` is in memory, so that a query on it answers at once and fetches nothing. */
  hasIndex = false
  readonly #dataset: Dataset
  readonly #tables = new Map<string, Promise<void>>()
  readonly #stopping = new AbortController()
  #started?: Promise<AsyncDuckDBConnection>

  constructor(dataset: Dataset) {
    this.#dataset = dataset
    this.manifest = dataset.manifest
  }

  readonly fileOf = (path: string): string => path

  readonly query: Query = async <Result>(sql: string) => {
    const { columns, rows } = await this.run(sql)
    return rows.map((row): Row =>
      Object.fromEntries(columns.map((column, position) => [column, row[position]])),
    ) as Result[]
  }

  async run(sql: string, maxRows = Infinity): Promise<ResultTable> {
    const { signal } = this.#stopping
    signal.throwIfAborted()
    // A worker that is stopped never answers.
    const { promise: stopped, release } = rejectionOn(signal)
    const result = await Promise.race([this.#execute(sql), stopped]).finally(release)
    const vectors = result.schema.fields.map((_, position) => result.getChildAt(position))
    return {
      columns: result.schema.fields.map(({ name }) => name),
      rows: Array.from({ length: Math.min(result.numRows, maxRows) }, (_, row) =>
        vectors.map((vector) => fromArrow(vector.get(row))),
      ),
      total: result.numRows,
    }
  }

  /** One whole row of the data. */
  async row<Result>({ _shard, _row }: Location): Promise<Result> {
    const file = this.manifest.shards[_shard]!
    const { bindings } = await this.#start()
    // DuckDB reads ever further ahead in a file that is read in order, up to many megabytes, unless it is new to it.
    await Promise.all([bindings.dropFile(file.path), register(bindings, this.#dataset, file)])
    const [row] = await this.query<Result>(
      `SELECT * EXCLUDE (file_row_number) FROM ${shardRowsSql(file.path, _row)}`,
    )
    // This version ends a result early, with no error, if a query fails while it streams.
    if (!row) throw new Error(`${file.path} could not be read.`)
    return row
  }

  /** Takes a file that a statement has written out of the engine's memory. */
  async takeFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
    const { bindings } = await this.#start()
    const bytes = await bindings.copyFileToBuffer(name)
    await bindings.dropFile(name)
    return bytes as Uint8Array<ArrayBuffer>
  }

  /** Starts the engine ahead of need, with the index if asked. A failure shows when something does need it. */
  warmUp({ index }: { index: boolean }): void {
    this.run(index ? 'FROM samples LIMIT 0' : 'SELECT 1').catch(() => {})
  }

  stop(): void {
    this.#stopping.abort(new Error('The query was cancelled.'))
  }

  async #execute(sql: string): Promise<ArrowTable> {
    const connection = await this.#start()
    this.isRunning = true
    // Defining a table reads from its files, so that waits until a query names it.
    const words = new Set(sql.toLowerCase().split(/[^\w/]+/))
    for (const { name, files } of tablesOf(this.manifest).filter(({ name }) => words.has(name))) {
      if (!this.#tables.has(name)) this.#tables.set(name, this.#define(name, files))
      await this.#tables.get(name)!.catch((error: unknown) => {
        this.#tables.delete(name)
        throw error
      })
    }
    return connection.query(sql)
  }

  async #define(name: string, files: StoredFile[]): Promise<void> {
    const connection = await this.#start()
    const loaded = name === 'samples' && this.manifest.index.bytes <= LOADED_INDEX_BYTES
    const source = `read_parquet([${files.map(({ path }) => literal(path)).join(', ')}])`
    await connection.query(`CREATE ${loaded ? 'TABLE' : 'VIEW'} ${identifier(name)} AS FROM ${source}`)
    this.hasIndex ||= loaded
  }

  #start(): Promise<AsyncDuckDBConnection> {
    return (this.#started ??= startDuckDb(this.#dataset, this.#stopping.signal))
  }
}

function rejectionOn(signal: AbortSignal): { promise: Promise<never>; release: () => void } {
  const released = new AbortController()
  const promise = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { signal: released.signal })
  })
  return { promise, release: () => released.abort() }
}

function fromArrow(value: unknown): unknown {
  const isList = value instanceof Object && 'toArray' in value && 'length' in value
  return isList ? Array.from(value as unknown as Iterable<unknown>, fromArrow) : plainValue(value)
}

function register(database: AsyncDuckDB, dataset: Dataset, file: StoredFile): Promise<void> {
  return database.registerFileURL(file.path, fileAddress(dataset, file), HTTP, true)
}

async function startDuckDb(dataset: Dataset, signal: AbortSignal): Promise<AsyncDuckDBConnection> {
  const worker = new Worker(WORKER_ADDRESS)
  signal.addEventListener('abort', () => worker.terminate())
  const { AsyncDuckDB, VoidLogger } = await import('@duckdb/duckdb-wasm')
  const database = new AsyncDuckDB(new VoidLogger(), worker)
  await database.instantiate(await moduleAddress())
  await database.open({ filesystem: { allowFullHTTPReads: false }, query: { castDecimalToDouble: true } })
  await Promise.all(storedFiles(dataset.manifest).map((file) => register(database, dataset, file)))
  const connection = await database.connect()
  await connection.query('SET autoinstall_known_extensions = false; SET autoload_known_extensions = false')
  return connection
}

let current: { key: string; engine: Engine } | undefined

export function datasetKey({ name, manifest }: Dataset): string {
  return `${name}/${manifest.hash}/${manifest.index.xxh3}`
}

/** The engine that the pages of one dataset share. Moving to another dataset frees it. */
export function sharedEngine(dataset: Dataset): Engine {
  if (current?.key !== datasetKey(dataset)) {
    current?.engine.stop()
    current = { key: datasetKey(dataset), engine: new Engine(dataset) }
  }
  return current.engine
}
