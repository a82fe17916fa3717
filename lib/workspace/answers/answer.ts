import { byCodeUnit } from '../../base/collections.ts'

/** What one person said of one thing, at one time. Changing one's mind makes another answer with the same key. */
export interface Answer<Value = unknown> {
  /** Chosen by the browser, so that sending an answer twice stores it once. */
  id: string
  /** What was answered: an item, a term. */
  key: string
  value: Value
  /** If given, the answer changes only these fields of the value, and clears those of them that it lacks. */
  fields?: string[]
  /** When it was given, in milliseconds by the server's clock. Once stored, it is never later than its arrival. */
  madeAt: number
  /** Its place in the store. */
  position?: number
}

/** One person's answers, as the server has them. */
export interface Snapshot<Value = unknown> {
  answers: Answer<Value>[]
  /** Sent back as `since`, to get only what was stored later. */
  cursor: string
  /** These are all the answers, and not only those after a cursor. */
  complete: boolean
  now: number
  /** No answers are taken for the present. */
  closed?: boolean
}

/** The reply to a delivery. Every answer delivered is on disk, but for those refused. */
export interface Receipt<Value = unknown> extends Snapshot<Value> {
  refused: { id: string; reason: string }[]
}

export const MAX_PER_DELIVERY = 100

const positionOf = ({ position = Number.MAX_SAFE_INTEGER }: Answer): number => position

/** The order of giving decides. The order of arrival only breaks a tie. */
export function byOrderGiven(one: Answer, other: Answer): number {
  return one.madeAt - other.madeAt || positionOf(one) - positionOf(other) || byCodeUnit(one.id, other.id)
}

export function supersedes(answer: Answer, other: Answer | undefined): boolean {
  return !other || byOrderGiven(answer, other) > 0
}

/** Whether two answers with one key speak of the same thing. */
export function overlap({ fields: one }: Answer, { fields: other }: Answer): boolean {
  return !one || !other || one.some((field) => other.includes(field))
}

function applied<Value>(earlier: Answer<Value> | undefined, answer: Answer<Value>): Answer<Value> {
  if (!answer.fields) return answer
  const { fields, value, ...rest } = answer
  const kept = Object.entries(earlier?.value ?? {}).filter(([field]) => !fields.includes(field))
  return { ...rest, value: kept.length > 0 ? { ...Object.fromEntries(kept), ...value } : value }
}

/** What stands for each key: its last answer, with the fields that earlier ones gave and it left alone. */
export function standingAnswers<Value>(history: Iterable<Answer<Value>>): Map<string, Answer<Value>> {
  const standing = new Map<string, Answer<Value>>()
  for (const answer of [...history].sort(byOrderGiven)) {
    standing.set(answer.key, applied(standing.get(answer.key), answer))
  }
  return standing
}

/** All that was said has been taken back. */
export function isEmpty({ value }: Answer): boolean {
  return (
    typeof value === 'object' && value !== null && Object.values(value).every((part) => part === undefined)
  )
}
