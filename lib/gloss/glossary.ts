import { z } from 'zod'
import { LOOK_ALIKES } from '../base/look-alikes.ts'
import { phraseKey } from '../base/words.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { nativeQuery } from '../query/native.ts'
import { literal } from '../query/sql.ts'
import { type Paged, pagedOf, pageSql } from './paging.ts'
import type { Corrections } from './review/state.ts'
import { termsSql } from './terms-sql.ts'

const GLOSSARY_PAGE = 50

export interface Rendering {
  /** Its commonest spelling. */
  text: string
  count: number
}

export interface GlossaryEntry {
  phrase: string
  occurrences: number
  /** The dictionary's translation. */
  entry: string | null
  /** The commonest first. Empty for a phrase that never has brackets. */
  renderings: Rendering[]
}

export interface GlossaryPage extends Paged {
  entries: GlossaryEntry[]
}

const ORDERS = {
  inconsistent: 'coalesce(bracketed - counts[1], 0) DESC',
  frequent: 'occurrences DESC',
  alphabetical: 'key',
}

export const glossaryView = z.strictObject({
  page: z.string().optional(),
  split: z.string().optional(),
  /** Part of a phrase, of one of its renderings, or of its dictionary entry. */
  find: z.string().optional(),
  order: z.enum(['inconsistent', 'frequent', 'alphabetical']).default('inconsistent'),
})

export type GlossaryView = z.output<typeof glossaryView>

/** What `fold` does, for the engine. */
export function foldSql(text: string): string {
  const pairs = Object.entries(LOOK_ALIKES).map(([letter, others]) => [others, letter.repeat(others.length)])
  const [from, to] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(''))
  return `lower(translate(${text}, ${literal(`${from}İ’`)}, ${literal(`${to}i'`)}))`
}

/** The fields have names because the browser's engine cannot take one by its number. */
const commonestSql = (column: string): string => `max({'count': count, 'text': ${column}})['text']`

/** A row for each phrase. Spellings that differ in case or look-alikes count as one. */
function glossarySql(corrections: Corrections, split: string | undefined): string {
  const inSplit = split ? `chunk IN (SELECT id FROM samples WHERE split = ${literal(split)})` : 'true'
  return `
    WITH spellings AS (
      SELECT phrase, rendering, count(*) AS count, min(translation) FILTER (found) AS entry
      FROM ${termsSql(corrections)} WHERE ${inSplit} GROUP BY ALL
    ), renderings AS (
      SELECT ${foldSql('phrase')} AS key, ${foldSql('rendering')} AS folded, sum(count)::INT AS count, min(entry) AS entry,
        ${commonestSql('phrase')} AS phrase, ${commonestSql('rendering')} AS text
      FROM spellings GROUP BY 1, 2
    )
    SELECT key, ${commonestSql('phrase')} AS phrase, min(entry) AS entry, sum(count)::INT AS occurrences,
      sum(count) FILTER (folded NOT NULL)::INT AS bracketed,
      concat_ws(chr(10), string_agg(folded, chr(10)), ${foldSql('min(entry)')}) AS folded,
      list(text ORDER BY count DESC, folded) FILTER (folded NOT NULL) AS texts,
      list(count ORDER BY count DESC, folded) FILTER (folded NOT NULL) AS counts
    FROM renderings GROUP BY key`
}

/** The phrases of a view, or one page of them. What is sought comes first as a whole phrase, then as whole words. */
export async function readGlossary(
  dataset: Dataset,
  corrections: Corrections,
  { split, find = '', order }: GlossaryView,
  page?: number,
): Promise<GlossaryPage> {
  const wanted = foldSql(literal(phraseKey(find)))
  const between = (text: string, edge: string): string =>
    `contains(${edge} || ${text} || ${edge}, ${edge} || ${wanted} || ${edge})`
  const closeness = `CASE WHEN key = ${wanted} THEN 0 WHEN ${between('folded', 'chr(10)')} THEN 1
    WHEN ${between('key', "' '")} THEN 2 ELSE 3 END,`
  const rows = await nativeQuery(dataset)<
    Omit<GlossaryEntry, 'renderings'> & { texts: string[] | null; counts: number[]; total: number }
  >(`
    SELECT phrase, occurrences, entry, texts, counts, count(*) OVER () AS total FROM (${glossarySql(corrections, split)})
    WHERE contains(key, ${wanted}) OR contains(folded, ${wanted})
    ORDER BY ${find.trim() ? closeness : ''} ${ORDERS[order]}, occurrences DESC, key
    ${page === undefined ? '' : pageSql(page, GLOSSARY_PAGE)}`)
  const entries = rows.map(({ texts, counts, total: _total, ...entry }) => ({
    ...entry,
    renderings: (texts ?? []).map((text, index) => ({ text, count: counts[index]! })),
  }))
  return { ...pagedOf(rows, GLOSSARY_PAGE), entries }
}
