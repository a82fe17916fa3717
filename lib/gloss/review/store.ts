import { z } from 'zod'
import type { Dataset } from '../../dataset/manifest.ts'
import { seedOption } from '../../dataset/options.ts'
import { readAnswers } from '../../workspace/answers/store.ts'
import { type Database, openDatabase, type Schema } from '../../workspace/database.ts'
import { createLink, type Link, listLinks, personName } from '../../workspace/links.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { type Judgement, judgementsOf, type Ruling } from './verdicts.ts'

const REVIEWS: Schema = {
  part: 'reviews',
  migrations: [
    'CREATE TABLE reviews (dataset TEXT PRIMARY KEY, seed INTEGER NOT NULL, size INTEGER NOT NULL) STRICT',
  ],
}

/** A dataset has one review. It names the dataset by its content, so no rebuild can inherit it. */
export interface Review {
  /** The manifest's hash. */
  dataset: string
  seed: number
  /** How many brackets the seeded sample has, if the dataset has as many. */
  size: number
}

/** The seed and size count only for a dataset's first reviewer. */
export const invitationSchema = z.strictObject({
  name: personName.optional(),
  seed: seedOption,
  size: z.int().min(1).max(1000).default(100),
})

const store = (workspace: Workspace): Database => openDatabase(workspace, REVIEWS)

export function findReview(workspace: Workspace, hash: string): Review | undefined {
  return store(workspace).get<Review>('SELECT dataset, seed, size FROM reviews WHERE dataset = ?', hash)
}

/** Makes a reviewer's link, and with the first one the review. */
export function inviteReviewer(
  workspace: Workspace,
  { manifest }: Dataset,
  { name, seed, size }: z.output<typeof invitationSchema>,
): Link {
  store(workspace).run('INSERT OR IGNORE INTO reviews VALUES (?, ?, ?)', manifest.hash, seed, size)
  return createLink(workspace, 'reviewer', manifest.hash, name)
}

/** For each term, the latest word of any reviewer. The latest come first. */
export function readJudgements(workspace: Workspace, hash: string): Judgement[] {
  const links = listLinks(workspace, 'reviewer', hash)
  return judgementsOf(links.flatMap((link) => readAnswers<Ruling>(workspace, link.id).answers))
}
