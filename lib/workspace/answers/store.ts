import { z } from 'zod'
import { isInputError } from '../../base/errors.ts'
import { type Database, openDatabase, type Schema } from '../database.ts'
import { LINKS } from '../links.ts'
import type { Workspace } from '../workspace.ts'
import { type Answer, MAX_PER_DELIVERY, type Receipt, type Snapshot, supersedes } from './answer.ts'

const ANSWERS: Schema = {
  part: 'answers',
  migrations: [
    `CREATE TABLE answers (
       position INTEGER PRIMARY KEY,
       link TEXT NOT NULL REFERENCES links,
       id TEXT NOT NULL,
       key TEXT NOT NULL,
       value TEXT NOT NULL,
       made_at INTEGER NOT NULL,
       received_at INTEGER NOT NULL,
       UNIQUE (link, id)
     ) STRICT;
     CREATE INDEX answers_by_link ON answers (link, position);
     CREATE TRIGGER answers_are_not_changed BEFORE UPDATE ON answers
       BEGIN SELECT RAISE(ABORT, 'Answers are append-only.'); END;
     CREATE TRIGGER answers_are_not_deleted BEFORE DELETE ON answers
       BEGIN SELECT RAISE(ABORT, 'Answers are append-only.'); END`,
  ],
}

/** The start of the year 3000: far enough for any wrong clock, and still a date. */
const MAX_TIME = Date.UTC(3000)

/** What a browser's outbox posts. With no answers, it only asks for news. */
export const deliverySchema = z.object({
  answers: z
    .array(
      z.object({
        id: z.string().regex(/^[\w-]{1,64}$/),
        key: z.string().regex(/^[^\0]{1,2000}$/),
        value: z.unknown(),
        madeAt: z.int().min(0).max(MAX_TIME),
      }),
    )
    .max(MAX_PER_DELIVERY),
  since: z.int().default(0),
})

export type Delivery = z.output<typeof deliverySchema>

const store = (workspace: Workspace): Database => openDatabase(workspace, LINKS, ANSWERS)

/** A person's latest answer for each key, among those stored after `since`. */
export function readAnswers<Value>(workspace: Workspace, link: string, since = 0): Snapshot<Value> {
  const rows = store(workspace).all<Answer<string> & { position: number }>(
    'SELECT position, id, key, value, made_at AS madeAt FROM answers WHERE link = ? AND position > ? ORDER BY 1',
    link,
    since,
  )
  const latest = new Map<string, Answer<string>>()
  for (const { position, ...row } of rows) if (supersedes(row, latest.get(row.key))) latest.set(row.key, row)
  return {
    answers: [...latest.values()].map((row) => ({ ...row, value: JSON.parse(row.value) as Value })),
    cursor: rows.at(-1)?.position ?? since,
    now: Date.now(),
  }
}

/**
 * Stores a delivery, and returns once it is on disk. `check` gives the value to store, or throws an InputError,
 * which refuses that answer alone.
 */
export function receiveAnswers<Value>(
  workspace: Workspace,
  link: string,
  { answers, since }: Delivery,
  check: (key: string, value: unknown) => Value,
): Receipt<Value> {
  const refused: Receipt['refused'] = []
  const rows = answers.flatMap(({ id, key, value, madeAt }) => {
    try {
      return [[link, id, key, JSON.stringify(check(key, value)), madeAt, Date.now()]]
    } catch (error) {
      if (!isInputError(error)) throw error
      refused.push({ id, reason: error.message })
      return []
    }
  })
  const database = store(workspace)
  const insert = 'INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (link, id) DO NOTHING'
  if (rows.length > 0) database.transaction(() => rows.forEach((row) => database.run(insert, ...row)))
  return { ...readAnswers<Value>(workspace, link, since), refused }
}

/** A number that grows whenever anyone's answer in a campaign or review is stored. */
export function cursorOf(workspace: Workspace, subject: string): number {
  const sql = `SELECT max((SELECT max(position) FROM answers WHERE link = links.id)) AS cursor
               FROM links WHERE subject = ?`
  return store(workspace).get<{ cursor: number | null }>(sql, subject)?.cursor ?? 0
}
