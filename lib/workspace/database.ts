import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import Sqlite from 'libsql'
import { InputError } from '../base/errors.ts'
import type { Workspace } from './workspace.ts'

/** No booleans or buffers: libsql aborts the process on them. Store free text as JSON, which keeps a NUL. */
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

/** The workspace's SQLite file. A write is on disk by the time it returns. */
export class Database {
  readonly #connection: Sqlite.Database
  readonly #statements = new Map<string, Sqlite.Statement<[SqlValue[]]>>()
  readonly #migrated = new Set<string>()

  constructor(path: string) {
    createPrivateFile(path)
    this.#connection = new Sqlite(path)
    this.#connection.exec(`
      PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS};
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA foreign_keys = ON;
      CREATE TABLE IF NOT EXISTS versions (part TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT`)
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#execute(sql, (statement) => statement.all(values) as Row[])
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0]
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: SqlValue[]): number {
    return this.#execute(sql, (statement) => statement.run(values).changes)
  }

  /** Does all of `work` or none of it. Inside another transaction, it joins that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.#connection.inTransaction) return work()
    this.#connection.exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.#connection.exec('COMMIT')
      return result
    } finally {
      // On a full disk SQLite has rolled back already, and a second attempt would hide the cause.
      if (this.#connection.inTransaction) this.#connection.exec('ROLLBACK')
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
      this.#connection.exec('PRAGMA wal_checkpoint(PASSIVE)')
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
        for (const migration of migrations.slice(version())) this.#connection.exec(migration)
        this.run('INSERT OR REPLACE INTO versions VALUES (?, ?)', part, migrations.length)
      })
    }
    // An enclosing transaction may yet undo the migration.
    if (!this.#connection.inTransaction) this.#migrated.add(part)
  }

  #execute<Result>(sql: string, use: (statement: Sqlite.Statement<[SqlValue[]]>) => Result): Result {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare<[SqlValue[]]>(sql)
    // A statement that fails is not kept, since libsql would repeat its error on the next use.
    this.#statements.delete(sql)
    const result = use(statement)
    this.#statements.set(sql, statement)
    return result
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
