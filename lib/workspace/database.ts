import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite'
import { InputError, isDamagedDatabase, messageOf } from '../base/errors.ts'
import type { Workspace } from './workspace.ts'

/** Store free text as JSON, which keeps a NUL. */
export type SqlValue = string | number | null

/** The tables of one part of the product. A released migration never changes: add another. */
export interface Schema {
  part: string
  migrations: readonly string[]
}

const BUSY_TIMEOUT_MS = 10_000

/** The links are stored here, so the machine's other users may not read it. */
function createPrivateFile(path: string): void {
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 })
}

/** Where reading rows fails, the binding gives only SQLite's words. */
const CODES: Partial<Record<string, string>> = {
  'database disk image is malformed': 'SQLITE_CORRUPT',
  'database or disk is full': 'SQLITE_FULL',
  'disk I/O error': 'SQLITE_IOERR',
}

/** SQLite's name for a failure, such as SQLITE_FULL. */
export function sqliteCodeOf(error: unknown): string | undefined {
  return (error as { sqliteCodeName?: string }).sqliteCodeName ?? CODES[messageOf(error)]
}

/** Not an InputError, which would tell a browser to give up on the answer that it was sending. */
function explained(error: unknown, path: string): unknown {
  const code = sqliteCodeOf(error)
  if (!code) return error
  const damage =
    `The database ${path} is damaged (${messageOf(error)}). Stop the server, and keep a copy of that file and of ` +
    'any -wal file beside it. Then serve your latest backup, or rescue what is readable, ' +
    'as docs/deployment.md shows.'
  return Object.assign(isDamagedDatabase({ code }) ? new Error(damage) : (error as Error), { code })
}

/**
 * The workspace's SQLite file. A write is on disk by the time it returns, and no reader holds it up.
 *
 * Several processes write here, so SQLite must be 3.51.3 or later: before that, a checkpoint that raced another's
 * write could lose commits. Do not use it in a worker thread, whose end in mid-query aborts the process.
 */
export class Database {
  readonly #path: string
  readonly #connection: DatabaseSyncInstance
  readonly #statements = new Map<string, StatementSyncInstance>()
  readonly #migrated = new Set<string>()

  constructor(path: string) {
    createPrivateFile(path)
    this.#path = path
    this.#connection = this.#attempt(() => new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS }))
    this.#exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA foreign_keys = ON;
      CREATE TABLE IF NOT EXISTS versions (part TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT`)
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#attempt(() => this.#prepare(sql).all(...values) as Row[])
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0]
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: SqlValue[]): number {
    return this.#attempt(() => Number(this.#prepare(sql).run(...values).changes))
  }

  /** Does all of `work` or none of it. Inside another transaction, it joins that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.#connection.isTransaction) return work()
    this.#exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.#exec('COMMIT')
      return result
    } finally {
      // On a full disk SQLite has rolled back already, and a second attempt would hide the cause.
      if (this.#connection.isTransaction) this.#exec('ROLLBACK')
    }
  }

  /** Writes the database as it is at one moment to a new file. Others can go on writing meanwhile. */
  copyTo(path: string): void {
    createPrivateFile(path)
    this.run('VACUUM INTO ?', path)
  }

  /** Moves recent writes from the log into the main file. On a full disk they stay in the log, and are safe there. */
  checkpoint(): void {
    try {
      this.#exec('PRAGMA wal_checkpoint(PASSIVE)')
    } catch {
      // The next checkpoint moves them.
    }
  }

  migrate({ part, migrations }: Schema): void {
    if (this.#migrated.has(part)) return
    const version = (): number =>
      this.get<{ version: number }>('SELECT version FROM versions WHERE part = ?', part)?.version ?? 0
    if (version() > migrations.length) {
      throw new InputError(`This workspace's ${part} were stored by a newer release of Hexapla. Upgrade it.`)
    }
    if (version() < migrations.length) {
      this.transaction(() => {
        for (const migration of migrations.slice(version())) this.#exec(migration)
        this.run('INSERT OR REPLACE INTO versions VALUES (?, ?)', part, migrations.length)
      })
    }
    // An enclosing transaction may yet undo the migration.
    if (!this.#connection.isTransaction) this.#migrated.add(part)
  }

  #prepare(sql: string): StatementSyncInstance {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#connection.prepare(sql))
    return this.#statements.get(sql)!
  }

  #exec(sql: string): void {
    this.#attempt(() => this.#connection.exec(sql))
  }

  #attempt<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      throw explained(error, this.#path)
    }
  }
}

const databases = new Map<string, Database>()

// So that someone who stops the server and copies the one file has everything.
process.once('exit', () => databases.forEach((database) => database.checkpoint()))

/** The workspace's database, with the given parts' tables up to date. Cheap: call it wherever it is needed. */
export function openDatabase(workspace: Workspace, ...schemas: Schema[]): Database {
  let database = databases.get(workspace.database)
  if (!database) {
    mkdirSync(workspace.root, { recursive: true })
    database = new Database(workspace.database)
    databases.set(workspace.database, database)
  }
  for (const schema of schemas) database.migrate(schema)
  return database
}
