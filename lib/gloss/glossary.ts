import { z } from 'zod'
import { LOOK_ALIKES } from '../base/look-alikes.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { nativeQuery } from '../query/native.ts'
import { literal } from '../query/sql.ts'
import { type Paged, pagedOf, pageSql } from './paging.ts'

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
  /** The commonest first. */
  renderings: Rendering[]
}

export interface GlossaryPage extends Paged {
  entries: GlossaryEntry[]
}

const ORDERS = {
  inconsistent: 'bracketed - counts[1] DESC',
  frequent: 'occurrences DESC',
  alphabetical: 'key',
}

export const glossaryView = z.object({
  split: z.string().optional(),
  /** Part of a phrase, or of one of its renderings. */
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

/** The terms, each with its words in the reference as `rendering`, which is null without brackets. */
export const RENDERED_TERMS = `(
  SELECT terms.*, CASE WHEN bracketed THEN substring(twi, twi_start + 1, twi_end - twi_start) END AS rendering
  FROM terms JOIN data ON data.id = terms.chunk)`

/** A row for each phrase that is ever bracketed. Spellings that differ in case or look-alikes count as one. */
function glossarySql(split: string | undefined): string {
  const inSplit = split ? `chunk IN (SELECT id FROM samples WHERE split = ${literal(split)})` : 'true'
  return `
    WITH spellings AS (
      SELECT phrase, rendering, count(*) AS count, min(translation) FILTER (found) AS entry
      FROM ${RENDERED_TERMS} WHERE ${inSplit} GROUP BY ALL
    ), renderings AS (
      SELECT ${foldSql('phrase')} AS key, ${foldSql('rendering')} AS folded, sum(count)::INT AS count, min(entry) AS entry,
        max((count, phrase))[2] AS phrase, max((count, rendering))[2] AS text
      FROM spellings GROUP BY 1, 2
    )
    SELECT key, max((count, phrase))[2] AS phrase, min(entry) AS entry, sum(count)::INT AS occurrences,
      sum(count) FILTER (folded NOT NULL)::INT AS bracketed, string_agg(folded, chr(10)) AS folded,
      list(text ORDER BY count DESC, folded) FILTER (folded NOT NULL) AS texts,
      list(count ORDER BY count DESC, folded) FILTER (folded NOT NULL) AS counts
    FROM renderings GROUP BY key HAVING count(renderings.folded) > 0`
}

/** The phrases of a view, or one page of them. */
export async function readGlossary(
  dataset: Dataset,
  { split, find = '', order }: GlossaryView,
  page?: number,
): Promise<GlossaryPage> {
  const wanted = foldSql(literal(find.trim()))
  const rows = await nativeQuery(dataset)<
    Omit<GlossaryEntry, 'renderings'> & { texts: string[]; counts: number[]; total: number }
  >(`
    SELECT phrase, occurrences, entry, texts, counts, count(*) OVER () AS total FROM (${glossarySql(split)})
    WHERE contains(key, ${wanted}) OR contains(folded, ${wanted})
    ORDER BY ${ORDERS[order]}, occurrences DESC, key
    ${page === undefined ? '' : pageSql(page, GLOSSARY_PAGE)}`)
  const entries = rows.map(({ texts, counts, total: _total, ...entry }) => ({
    ...entry,
    renderings: texts.map((text, index) => ({ text, count: counts[index]! })),
  }))
  return { ...pagedOf(rows, GLOSSARY_PAGE), entries }
}
