import { textOf } from '../base/words.ts'
import { literal } from '../query/sql.ts'
import type { Corrections } from './review/state.ts'
import { locationOf, type ReviewedChunk, type ReviewedTerm } from './review/verdicts.ts'

const COLUMNS = 'chunk, english_start, english_end, phrase, bracketed, confidence, translation, found'

function rowSql({ id, english, twi }: ReviewedChunk, term: ReviewedTerm): string {
  const { start, end } = locationOf(term.key)!.english
  const values = [
    ...[id, start, end, textOf(english, term.english), term.bracketed, term.confidence],
    ...[term.translation, term.found, term.bracketed ? textOf(twi, term.twi!) : null, term.verdict ?? null],
  ]
  return `(${values.map((value) => (typeof value === 'string' ? literal(value) : String(value))).join(', ')})`
}

/**
 * The terms with their corrections, each with its `verdict`, and with its words in the reference as `rendering`. To
 * read those takes a join, which a query that needs none can do without.
 */
export function termsSql(corrections: Corrections, { rendered = true } = {}): string {
  const built = rendered
    ? `SELECT ${COLUMNS}, CASE WHEN bracketed THEN substring(twi, twi_start + 1, twi_end - twi_start) END AS rendering,
         NULL::VARCHAR AS verdict FROM terms JOIN (SELECT id AS chunk, twi FROM data) USING (chunk)`
    : `SELECT ${COLUMNS}, NULL::VARCHAR AS rendering, NULL::VARCHAR AS verdict FROM terms`
  const changed = [...corrections.values()].flatMap((chunk) =>
    chunk.terms.filter(({ verdict, former }) => verdict || former).map((term) => rowSql(chunk, term)),
  )
  if (changed.length === 0) return `(${built})`
  return `(WITH changed (${COLUMNS}, rendering, verdict) AS (VALUES ${changed.join(', ')})
    FROM (${built}) ANTI JOIN changed USING (chunk, english_start, english_end) UNION ALL FROM changed)`
}
