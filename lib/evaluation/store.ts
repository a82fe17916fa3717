import { randomUUID } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Dataset } from '../dataset/manifest.ts'
import { type Database, openDatabase } from '../workspace/database.ts'
import { datasetFolder, openDatasets } from '../workspace/datasets.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { System } from './segments.ts'

/**
 * An attachment is a system's outputs or, with a `metric`, its outside scores. It belongs to a dataset's name, so
 * that copies are independent and a rebuild keeps it. `hash` is that dataset's content when last seen, by which it
 * is found again if the name is gone. An owner with a slash is no dataset's name.
 */
const SCHEMA = {
  part: 'systems',
  migrations: [
    `CREATE TABLE systems (
      dataset TEXT NOT NULL,
      target TEXT NOT NULL,
      name TEXT NOT NULL,
      record TEXT NOT NULL,
      PRIMARY KEY (dataset, target, name)
    ) STRICT`,
    `CREATE TABLE attachments (
      owner TEXT NOT NULL,
      target TEXT NOT NULL,
      name TEXT NOT NULL,
      metric TEXT NOT NULL,
      hash TEXT NOT NULL,
      record TEXT NOT NULL,
      PRIMARY KEY (owner, target, name, metric)
    ) STRICT;
    INSERT INTO attachments SELECT '/' || dataset, target, name, '', dataset, json_set(record, '$.fits', dataset)
      FROM systems ORDER BY rowid;
    DROP TABLE systems`,
  ],
}

/** A system whose outputs are in the workspace, in a Parquet file named by its id. The file never changes. */
export interface AttachedSystem extends System {
  id: string
  checksum: string
  /** The hash of the content whose rows the file's ids name. */
  fits: string
  /** How many outputs hold, and how many are of text that the dataset no longer has. The first release stored neither. */
  outputs?: number
  stranded?: number
}

/** A metric's scores of one system, by row id, each with a fingerprint of the texts that it was given for. */
export interface AttachedScores {
  system: string
  metric: string
  lowerIsBetter: boolean
  scores: [id: string, fingerprint: string, score: number][]
}

export const database = (workspace: Workspace): Database => openDatabase(workspace, SCHEMA)

export const fileOf = (workspace: Workspace, id: string): string =>
  join(workspace.root, 'outputs', `${id}.parquet`)

export const isAttachedFile = (workspace: Workspace, id: string): boolean => existsSync(fileOf(workspace, id))

/** Gives what a vanished name owned, as after a rename by hand, to every dataset with the same content. */
export async function adoptOrphans(
  workspace: Workspace,
  { name, manifest: { hash } }: Dataset,
): Promise<void> {
  const store = database(workspace)
  const orphans = store
    .all<{ owner: string }>(
      'SELECT DISTINCT owner FROM attachments WHERE hash = ? AND owner <> ?',
      hash,
      name,
    )
    .filter(({ owner }) => !datasetFolder(workspace, owner))
  if (orphans.length === 0) return
  const heirs = (await openDatasets(workspace)).filter(({ manifest }) => manifest.hash === hash)
  store.transaction(() => {
    for (const { owner } of orphans) {
      for (const heir of heirs) {
        store.run(
          `INSERT OR IGNORE INTO attachments SELECT ?, target, name, metric, hash, record FROM attachments
           WHERE owner = ? AND hash = ? ORDER BY rowid`,
          heir.name,
          owner,
          hash,
        )
      }
      // One whose name every heir has given to other outputs stays, and is listed as stranded.
      store.run(
        `DELETE FROM attachments WHERE owner = ? AND record IN
         (SELECT record FROM attachments WHERE owner IN (SELECT value FROM json_each(?)))`,
        owner,
        JSON.stringify(heirs.map((heir) => heir.name)),
      )
    }
  })
}

export function followRename(workspace: Workspace, from: string, to: string): void {
  if (from === to) return
  const store = database(workspace)
  store.transaction(() => {
    // What a deleted dataset of the new name left behind is set aside.
    store.run('UPDATE attachments SET owner = ? WHERE owner = ?', `${to}/${randomUUID()}`, to)
    store.run('UPDATE attachments SET owner = ? WHERE owner = ?', to, from)
  })
}

/** In the order attached. Without an owner, all of the workspace's. */
export function storedSystems(workspace: Workspace, owner?: string): (AttachedSystem & { owner: string })[] {
  const sql = `SELECT owner, record FROM attachments WHERE metric = '' AND owner = coalesce(?, owner) ORDER BY rowid`
  return database(workspace)
    .all<{ owner: string; record: string }>(sql, owner ?? null)
    .map((row) => ({ ...(JSON.parse(row.record) as AttachedSystem), owner: row.owner }))
}

export function storedScores(workspace: Workspace, owner: string, target: string): AttachedScores[] {
  const sql = `SELECT record FROM attachments WHERE metric <> '' AND owner = ? AND target = ? ORDER BY rowid`
  return database(workspace)
    .all<{ record: string }>(sql, owner, target)
    .map(({ record }) => JSON.parse(record) as AttachedScores)
}

function put(workspace: Workspace, { name, manifest }: Dataset, key: string[], record: object): void {
  const sql = `INSERT INTO attachments VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET hash = excluded.hash, record = excluded.record`
  database(workspace).run(sql, name, ...key, manifest.hash, JSON.stringify({ ...record, owner: undefined }))
  database(workspace).run('UPDATE attachments SET hash = ? WHERE owner = ?', manifest.hash, name)
}

export function putSystem(workspace: Workspace, dataset: Dataset, system: AttachedSystem): void {
  put(workspace, dataset, [system.direction.target.column, system.name, ''], system)
}

export function putScores(
  workspace: Workspace,
  dataset: Dataset,
  target: string,
  scores: AttachedScores,
): void {
  put(workspace, dataset, [target, scores.system, scores.metric], scores)
}

/** Copies of a dataset may share a file, which goes with the last of them. */
export function releaseFile(workspace: Workspace, id: string): void {
  const sql = `SELECT 1 FROM attachments WHERE metric = '' AND record ->> 'id' = ?`
  if (!database(workspace).get(sql, id)) rmSync(fileOf(workspace, id), { force: true })
}

/** With its outside scores. */
export function removeSystem(
  workspace: Workspace,
  owner: string,
  { id, name, direction }: AttachedSystem,
): void {
  const sql = 'DELETE FROM attachments WHERE owner = ? AND target = ? AND name = ?'
  database(workspace).run(sql, owner, direction.target.column, name)
  releaseFile(workspace, id)
}

export function removeMetric(workspace: Workspace, owner: string, target: string, metric: string): void {
  const sql = `DELETE FROM attachments WHERE owner = ? AND target = ? AND metric = ? AND metric <> ''`
  database(workspace).run(sql, owner, target, metric)
}
