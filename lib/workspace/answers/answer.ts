/** What one person said of one thing, at one time. Changing one's mind makes another answer with the same key. */
export interface Answer<Value = unknown> {
  /** Chosen by the browser, so that sending an answer twice stores it once. */
  id: string
  /** What was answered: an item, a term. */
  key: string
  value: Value
  /** When it was given, in milliseconds by the server's clock, and always later than any that it replaces. */
  madeAt: number
}

/** One person's answers, as the server has them. */
export interface Snapshot<Value = unknown> {
  answers: Answer<Value>[]
  /** Sent back as `since`, to get only what was stored later. */
  cursor: number
  now: number
}

/** The reply to a delivery. Every answer delivered is on disk, but for those refused. */
export interface Receipt<Value = unknown> extends Snapshot<Value> {
  refused: { id: string; reason: string }[]
}

export const MAX_PER_DELIVERY = 100

/** The order of giving decides, never the order of arrival. */
export function supersedes(answer: Answer, other: Answer | undefined): boolean {
  return !other || answer.madeAt > other.madeAt || (answer.madeAt === other.madeAt && answer.id > other.id)
}
