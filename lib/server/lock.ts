import { mkdirSync } from 'node:fs'
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite'
import { InputError } from '../base/errors.ts'
import { sqliteCodeOf } from '../workspace/database.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** A connection that is collected as garbage gives up its lock. */
const held: DatabaseSyncInstance[] = []

/**
 * Makes this process the workspace's only server, since a server takes every unfinished job and upload for its own.
 * SQLite lends the system's file lock, which ends with the process, even one that is killed.
 */
export function lockWorkspace(workspace: Workspace): void {
  mkdirSync(workspace.root, { recursive: true })
  const connection = new DatabaseSync(`${workspace.database}-server`)
  try {
    connection.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    if (sqliteCodeOf(error) !== 'SQLITE_BUSY') throw error
    throw new InputError(
      `Another server is already running on ${workspace.root}. Use that one, stop it, or name another workspace with --data.`,
    )
  }
  held.push(connection)
}
