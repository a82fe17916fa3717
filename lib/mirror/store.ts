import { hash } from 'node:crypto'
import { InputError, Refusal } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { type Database, openDatabase, type Schema } from '../workspace/database.ts'
import type { Workspace } from '../workspace/workspace.ts'
import {
  committedDesign,
  type Design,
  isMirror,
  type ItemSet,
  type Revision,
  type Study,
  type DesignedSystem,
  type TranslationSystem,
} from './design.ts'
import type { Item } from './item.ts'

// Translations and scores are keyed by what produced them, so that an amendment can never leave a stale one in use.
const SCHEMA: Schema = {
  part: 'studies',
  migrations: [
    `CREATE TABLE studies (name TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
     CREATE TABLE study_revisions (study TEXT NOT NULL REFERENCES studies, revision TEXT NOT NULL) STRICT;
     CREATE TABLE study_items (hash TEXT PRIMARY KEY, items TEXT NOT NULL) STRICT;
     CREATE TABLE study_translations (
       study TEXT NOT NULL, translator TEXT NOT NULL, source TEXT NOT NULL, translation TEXT NOT NULL,
       PRIMARY KEY (study, translator, source)) STRICT, WITHOUT ROWID;
     CREATE TABLE study_scores (
       study TEXT NOT NULL, model TEXT NOT NULL, prompts TEXT NOT NULL, rotations TEXT NOT NULL, runner TEXT NOT NULL,
       PRIMARY KEY (study, model, prompts)) STRICT, WITHOUT ROWID`,
  ],
}

/** SQL for every text that any study or revision holds under a key. */
const recordedValues = (key: 'hash' | 'file'): string =>
  `SELECT DISTINCT value FROM (SELECT record FROM studies UNION ALL SELECT revision FROM study_revisions),
    json_tree(record) WHERE key = '${key}' AND type = 'text'`

export const studyDatabase = (workspace: Workspace): Database => openDatabase(workspace, SCHEMA)

export const sha256 = (value: unknown): string => hash('sha256', JSON.stringify(value))
export const keyOf = (value: unknown): string => sha256(value).slice(0, 32)

export const modelKey = ({ name, xxh3 }: DesignedSystem): string => keyOf([name, xxh3])
export const translatorKey = ({ name, version, xxh3, prompt, endpointKey }: TranslationSystem): string =>
  keyOf([name, version, xxh3, prompt, ...(endpointKey ? [endpointKey] : [])])

/** Ratings belong to the translations that they were made on, so an amendment to those calls for new ones. */
export function translationsKey(study: Study): string {
  const sets = study.sets.filter(isMirror).map(({ name, hash }) => [name, hash])
  return keyOf([sets, translatorKey(committedDesign(study).translator)])
}

export function campaignOf(study: Study): string | undefined {
  return study.campaigns[translationsKey(study)]
}

export function studyNames(workspace: Workspace): string[] {
  return studyDatabase(workspace)
    .all<{ name: string }>('SELECT name FROM studies ORDER BY name')
    .map(({ name }) => name)
}

export function findStudy(workspace: Workspace, name: string): Study | undefined {
  const database = studyDatabase(workspace)
  const row = database.get<{ record: string }>('SELECT record FROM studies WHERE name = ?', name)
  if (!row) return undefined
  const revisions = database
    .all<{ revision: string }>('SELECT revision FROM study_revisions WHERE study = ? ORDER BY rowid', name)
    .map(({ revision }) => JSON.parse(revision) as Revision)
  if (revisions.some(({ design, hash }) => sha256(design) !== hash)) {
    throw new InputError(`The design of ${name} no longer matches its hash: it was changed outside Hexapla.`)
  }
  const record = JSON.parse(row.record) as Omit<Study, 'revisions'>
  return { ...record, sets: revisions.at(-1)?.design.sets ?? record.sets, revisions }
}

export function getStudy(workspace: Workspace, name: string): Study {
  const study = findStudy(workspace, name)
  if (study) return study
  const names = studyNames(workspace)
  const advice = names.length > 0 ? `It has: ${listed(names)}.` : 'Start one with `hexapla mirror items`.'
  throw new Refusal(404, `${workspace.root} has no study named ${name}. ${advice}`)
}

export function saveStudy(workspace: Workspace, { revisions, ...record }: Study): void {
  studyDatabase(workspace).run(
    'INSERT INTO studies VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record',
    record.name,
    JSON.stringify(record),
  )
}

/** Changes the study as it is now, which another job may have altered since this one read it. */
export function updateStudy(
  workspace: Workspace,
  name: string,
  change: (study: Study) => Partial<Study>,
): void {
  studyDatabase(workspace).transaction(() => {
    const study = getStudy(workspace, name)
    saveStudy(workspace, { ...study, ...change(study) })
  })
}

/** Its items go too, unless another study has them. */
export function deleteStudy(workspace: Workspace, name: string): void {
  const database = studyDatabase(workspace)
  database.transaction(() => {
    for (const table of ['study_scores', 'study_translations', 'study_revisions'])
      database.run(`DELETE FROM ${table} WHERE study = ?`, name)
    database.run('DELETE FROM studies WHERE name = ?', name)
    database.run(`DELETE FROM study_items WHERE hash NOT IN (${recordedValues('hash')})`)
  })
}

/** Revisions are only ever added, and only on top of the one that the caller saw. */
export function appendRevision(
  workspace: Workspace,
  study: Study,
  design: Design,
  reason?: string,
): Revision {
  const database = studyDatabase(workspace)
  return database.transaction(() => {
    const now = getStudy(workspace, study.name)
    if (keyOf([now.sets, now.revisions]) !== keyOf([study.sets, study.revisions])) {
      throw new InputError(`${study.name} was changed meanwhile. Look at it, and try again.`)
    }
    const { count } = database.get<{ count: number }>(
      'SELECT count(*) AS count FROM study_scores WHERE study = ?',
      study.name,
    )!
    const revision = {
      design,
      hash: sha256(design),
      at: new Date().toISOString(),
      reason,
      scoresBefore: count,
    }
    database.run('INSERT INTO study_revisions VALUES (?, ?)', study.name, JSON.stringify(revision))
    return revision
  })
}

/** Gives the items' hash. */
export function saveItems(workspace: Workspace, items: readonly Item[]): string {
  const itemsHash = sha256(items)
  studyDatabase(workspace).run(
    'INSERT OR IGNORE INTO study_items VALUES (?, ?)',
    itemsHash,
    JSON.stringify(items),
  )
  return itemsHash
}

export function readSet(workspace: Workspace, set: ItemSet): Item[] {
  const row = studyDatabase(workspace).get<{ items: string }>(
    'SELECT items FROM study_items WHERE hash = ?',
    set.hash,
  )
  if (row && hash('sha256', row.items) === set.hash) return JSON.parse(row.items) as Item[]
  throw new InputError(
    `The items of ${set.name} no longer match their hash: they were changed outside Hexapla.`,
  )
}

/** The model files that any design, amendment or audit has pinned. */
export function pinnedFiles(workspace: Workspace): string[] {
  return studyDatabase(workspace)
    .all<{ value: string }>(recordedValues('file'))
    .map(({ value }) => value)
}
