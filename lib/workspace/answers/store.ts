import { z } from 'zod'
import { InputError, isInputError } from '../../base/errors.ts'
import { type Database, openDatabase, type Schema } from '../database.ts'
import { LINKS } from '../links.ts'
import type { Workspace } from '../workspace.ts'
import {
  type Answer,
  isEmpty,
  MAX_PER_DELIVERY,
  type Receipt,
  type Snapshot,
  standingAnswers,
} from './answer.ts'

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
    'ALTER TABLE answers ADD COLUMN fields TEXT',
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
        fields: z.array(z.string().max(100)).min(1).max(100).optional(),
        madeAt: z.int().min(0).max(MAX_TIME),
      }),
    )
    .max(MAX_PER_DELIVERY),
  since: z.union([z.string().max(100), z.int()]).default(''),
})

export type Delivery = z.output<typeof deliverySchema>

export const answersDatabase = (workspace: Workspace): Database => openDatabase(workspace, LINKS, ANSWERS)

interface AnswerRow extends Required<Omit<Answer<string>, 'fields'>> {
  fields: string | null
}

// A device whose clock is ahead must not win over everything that is said until that time comes.
const SELECT_FROM = `SELECT position, id, key, value, fields, min(made_at, received_at) AS madeAt
                     FROM answers WHERE link = ? AND position >= ? ORDER BY position`

// Times of arrival never fall, even if the server's clock is set back.
const INSERT = `INSERT INTO answers (link, id, key, value, fields, made_at, received_at)
                VALUES (?, ?, ?, ?, ?, ?, max(?, coalesce(
                  (SELECT received_at FROM answers WHERE link = ? ORDER BY position DESC LIMIT 1), 0)))
                ON CONFLICT (link, id) DO NOTHING`

/** It names its answer as well as its place, since after a backup is restored the place may hold another. */
const cursorAt = (row: AnswerRow | undefined): string => (row ? `${row.position}:${row.id}` : '')

function answerOf<Value>({ position, id, key, value, fields, madeAt }: AnswerRow): Answer<Value> {
  const answer: Answer<Value> = { id, key, value: JSON.parse(value), madeAt, position }
  if (fields !== null) answer.fields = JSON.parse(fields)
  return answer
}

/** For a person's page: every answer stored after the cursor, or all of them if the store does not know it. */
export function readHistory<Value>(workspace: Workspace, link: string, since = ''): Snapshot<Value> {
  const rows = answersDatabase(workspace).all<AnswerRow>(SELECT_FROM, link, Number.parseInt(since) || 0)
  const complete = since === ''
  if (!complete && cursorAt(rows[0]) !== since) return readHistory(workspace, link)
  const answers = rows.slice(complete ? 0 : 1).map(answerOf<Value>)
  return { answers, cursor: cursorAt(rows.at(-1)), complete, now: Date.now() }
}

/** For results: one answer for each key on which the person has something to say. */
export function readAnswers<Value>(workspace: Workspace, link: string): Snapshot<Value> {
  const history = readHistory<Value>(workspace, link)
  const standing = [...standingAnswers(history.answers).values()]
  return { ...history, answers: standing.filter((answer) => !isEmpty(answer)) }
}

function checkFields(value: unknown, fields: string[]): void {
  if (typeof value === 'object' && value && Object.keys(value).every((field) => fields.includes(field)))
    return
  throw new InputError('An answer that names its fields can hold no others.')
}

/**
 * Stores a delivery, and returns once it is on disk. `check` gives the value to store, or throws an InputError,
 * which refuses that answer alone.
 */
export function receiveAnswers<Value>(
  workspace: Workspace,
  link: string,
  { answers, since }: Delivery,
  check: (key: string, value: unknown, fields?: string[]) => Value,
): Receipt<Value> {
  const refused: Receipt['refused'] = []
  const inOrder = answers.toSorted((one, other) => one.madeAt - other.madeAt)
  const rows = inOrder.flatMap(({ id, key, value, fields, madeAt }) => {
    try {
      if (fields) checkFields(value, fields)
      const json = JSON.stringify(check(key, value, fields))
      return [[link, id, key, json, fields ? JSON.stringify(fields) : null, madeAt, Date.now(), link]]
    } catch (error) {
      if (!isInputError(error)) throw error
      refused.push({ id, reason: error.message })
      return []
    }
  })
  const database = answersDatabase(workspace)
  if (rows.length > 0) database.transaction(() => rows.forEach((row) => database.run(INSERT, ...row)))
  return { ...readHistory<Value>(workspace, link, String(since)), refused }
}

/** A number that grows whenever anyone's answer in a campaign or review is stored. */
export function cursorOf(workspace: Workspace, subject: string): number {
  const sql = `SELECT max((SELECT max(position) FROM answers WHERE link = links.id)) AS cursor
               FROM links WHERE subject = ?`
  return answersDatabase(workspace).get<{ cursor: number | null }>(sql, subject)?.cursor ?? 0
}
