import type { Dataset } from '../../dataset/manifest.ts'
import { nativeQuery } from '../../query/native.ts'
import type { Review } from './store.ts'
import { keyOf } from './verdicts.ts'

/** The seeded sample of brackets; the brackets with the lowest confidence; the phrases without brackets. */
export const ORDERS = ['sample', 'confidence', 'unbracketed'] as const

export type Order = (typeof ORDERS)[number]

export const orderNamed = (name: string | undefined): Order =>
  ORDERS.find((order) => order === name) ?? 'sample'

/** The keys of the first terms in an order. The sample is ranked as `ranked` does it, with `CHUNK:START` as the id. */
export async function queueOf(
  dataset: Dataset,
  { seed }: Pick<Review, 'seed'>,
  order: Order,
  size: number,
): Promise<string[]> {
  const clauses: Record<Order, string> = {
    sample: `bracketed ORDER BY sha256(concat_ws(':', ${seed}, chunk, english_start))`,
    confidence: 'bracketed ORDER BY confidence NULLS LAST, chunk, english_start',
    unbracketed: 'NOT bracketed ORDER BY found DESC, chunk, english_start',
  }
  const rows = await nativeQuery(dataset)<{ chunk: string; start: number; end: number }>(
    `SELECT chunk, english_start AS start, english_end AS "end" FROM terms WHERE ${clauses[order]} LIMIT ${size}`,
  )
  return rows.map(({ chunk, ...english }) => keyOf({ chunk, english }))
}
