import { existsSync } from 'node:fs'
import type { Dataset } from '../../dataset/manifest.ts'
import { type Database, openDatabase, type Schema } from '../../workspace/database.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { type Chunk, targetLanguage } from '../chunk.ts'
import type { Ruling } from './verdicts.ts'

const REVIEWS: Schema = {
  part: 'reviews',
  migrations: [
    'CREATE TABLE reviews (dataset TEXT PRIMARY KEY, seed INTEGER NOT NULL, size INTEGER NOT NULL) STRICT',
    `CREATE TABLE review_builds (
       hash TEXT PRIMARY KEY, review TEXT NOT NULL REFERENCES reviews, about TEXT NOT NULL
     ) STRICT;
     INSERT INTO review_builds SELECT dataset, dataset, '{}' FROM reviews;
     CREATE TABLE review_chunks (
       hash TEXT NOT NULL, id TEXT NOT NULL, chunk TEXT NOT NULL, PRIMARY KEY (hash, id)
     ) STRICT;
     CREATE TABLE review_settlements (
       review TEXT NOT NULL REFERENCES reviews, key TEXT NOT NULL, value TEXT NOT NULL, made_at INTEGER NOT NULL,
       PRIMARY KEY (review, key)
     ) STRICT;
     CREATE TABLE review_exclusions (link TEXT PRIMARY KEY) STRICT`,
  ],
}

/** One content of the dataset under review. Of one that release 0.1 has lost, only the hash is known. */
export interface Build {
  hash: string
  name?: string
  language?: string
  license?: string
  attribution?: string
}

export interface Review {
  /** The hash of the dataset that it was started on, and the subject of its links. */
  id: string
  seed: number
  /** How many brackets the seeded sample has, if the dataset has as many. */
  size: number
  /** The latest first. */
  builds: Build[]
}

export interface Settlement {
  key: string
  value: Ruling
  madeAt: number
}

const store = (workspace: Workspace): Database => openDatabase(workspace, REVIEWS)

export function listReviews(workspace: Workspace): Review[] {
  // A command that only reads a dataset must not leave a workspace behind.
  if (!existsSync(workspace.database)) return []
  const database = store(workspace)
  const buildsOf = (id: string): Build[] =>
    database
      .all<{ hash: string; about: string }>(
        'SELECT hash, about FROM review_builds WHERE review = ? ORDER BY rowid DESC',
        id,
      )
      .map(({ hash, about }) => ({ ...JSON.parse(about), hash }))
  return database
    .all<Omit<Review, 'builds'>>('SELECT dataset AS id, seed, size FROM reviews ORDER BY rowid')
    .map((review) => ({ ...review, builds: buildsOf(review.id) }))
}

/** Makes a dataset one of a review's builds, or notes its new name. */
export function saveBuild(workspace: Workspace, review: string, { name, manifest }: Dataset): void {
  const { hash, license, attribution } = manifest
  const about = JSON.stringify({ name, language: targetLanguage(manifest), license, attribution })
  const sql = 'INSERT INTO review_builds VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET about = excluded.about'
  store(workspace).run(sql, hash, review, about)
}

/** Does nothing if the dataset has a review. */
export function createReview(workspace: Workspace, dataset: Dataset, seed: number, size: number): void {
  const [database, { hash }] = [store(workspace), dataset.manifest]
  database.transaction(() => {
    if (database.get('SELECT 1 FROM review_builds WHERE hash = ?', hash)) return
    database.run('INSERT INTO reviews VALUES (?, ?, ?)', hash, seed, size)
    saveBuild(workspace, hash, dataset)
  })
}

/** Of the chunks that reviewers have been shown: those with some ids, or all. */
export function keptChunks(workspace: Workspace, hash: string, ids?: readonly string[]): Chunk[] {
  const sql = 'SELECT chunk FROM review_chunks WHERE hash = ?'
  const rows = ids
    ? store(workspace).all<{ chunk: string }>(
        `${sql} AND id IN (SELECT value FROM json_each(?))`,
        hash,
        JSON.stringify(ids),
      )
    : store(workspace).all<{ chunk: string }>(sql, hash)
  return rows.map(({ chunk }) => JSON.parse(chunk) as Chunk)
}

export function keepChunks(workspace: Workspace, hash: string, chunks: readonly Chunk[]): void {
  const [database, sql] = [store(workspace), 'INSERT OR IGNORE INTO review_chunks VALUES (?, ?, ?)']
  database.transaction(() =>
    chunks.forEach((chunk) => database.run(sql, hash, chunk.id, JSON.stringify(chunk))),
  )
}

export function readSettlements(workspace: Workspace, review: string): Settlement[] {
  const sql = 'SELECT key, value, made_at AS madeAt FROM review_settlements WHERE review = ?'
  const rows = store(workspace).all<Omit<Settlement, 'value'> & { value: string }>(sql, review)
  return rows.map((row) => ({ ...row, value: JSON.parse(row.value) as Ruling }))
}

/** Takes back the settlements with some keys, and stores another if one is given. */
export function replaceSettlements(
  workspace: Workspace,
  review: string,
  keys: readonly string[],
  settlement?: Settlement,
): void {
  const database = store(workspace)
  database.transaction(() => {
    for (const key of keys)
      database.run('DELETE FROM review_settlements WHERE review = ? AND key = ?', review, key)
    if (!settlement) return
    const { key, value, madeAt } = settlement
    const sql = 'INSERT OR REPLACE INTO review_settlements VALUES (?, ?, ?, ?)'
    database.run(sql, review, key, JSON.stringify(value), madeAt)
  })
}

/** The links of the reviewers whose verdicts do not count. */
export function readExclusions(workspace: Workspace): Set<string> {
  const rows = store(workspace).all<{ link: string }>('SELECT link FROM review_exclusions')
  return new Set(rows.map(({ link }) => link))
}

export function setExcluded(workspace: Workspace, link: string, excluded: boolean): void {
  const sql = excluded
    ? 'INSERT OR IGNORE INTO review_exclusions VALUES (?)'
    : 'DELETE FROM review_exclusions WHERE link = ?'
  store(workspace).run(sql, link)
}
