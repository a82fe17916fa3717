import { Refusal } from '../base/errors.ts'
import { openDatabase, type Schema } from './database.ts'
import { createLink, findLink, type Link, listLinks } from './links.ts'
import type { Workspace } from './workspace.ts'

/** A reader's link belongs to no one campaign or review. */
const SUBJECT = 'datasets'

const READERS: Schema = {
  part: 'readers',
  migrations: [
    'CREATE TABLE reader_datasets (link TEXT NOT NULL, dataset TEXT NOT NULL, PRIMARY KEY (link, dataset)) STRICT',
  ],
}

export function listReaders(workspace: Workspace): Link[] {
  return listLinks(workspace, 'reader', SUBJECT)
}

/** The names of the datasets that a link reads. */
export function sharedWith(workspace: Workspace, link: string): string[] {
  return openDatabase(workspace, READERS)
    .all<{ dataset: string }>('SELECT dataset FROM reader_datasets WHERE link = ? ORDER BY dataset', link)
    .map(({ dataset }) => dataset)
}

export function share(workspace: Workspace, link: string, dataset: string): void {
  if (findLink(workspace, link)?.role !== 'reader') throw new Refusal(404, 'There is no such reader’s link.')
  openDatabase(workspace, READERS).run('INSERT OR IGNORE INTO reader_datasets VALUES (?, ?)', link, dataset)
}

export function createReader(workspace: Workspace, name: string, dataset: string): Link {
  const link = createLink(workspace, 'reader', SUBJECT, name)
  share(workspace, link.id, dataset)
  return link
}

/** Takes a dataset from one link, or from all. */
export function unshare(workspace: Workspace, dataset: string, link?: string): void {
  const sql = 'DELETE FROM reader_datasets WHERE dataset = ? AND link = coalesce(?, link)'
  openDatabase(workspace, READERS).run(sql, dataset, link ?? null)
}

/** Readers follow a dataset to its new name. Those of an earlier dataset by that name do not gain it. */
export function moveReaders(workspace: Workspace, name: string, newName: string): void {
  unshare(workspace, newName)
  const sql = 'UPDATE reader_datasets SET dataset = ? WHERE dataset = ?'
  openDatabase(workspace, READERS).run(sql, newName, name)
}
