import { InputError } from '../base/errors.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { nativeQuery } from '../query/native.ts'
import { conditionSql, orderSql, parseView, type Selection } from '../query/selection.ts'
import { literal } from '../query/sql.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { ChunkRow } from './chunk.ts'
import { foldSql } from './glossary.ts'
import { problemsOf } from './invariants.ts'
import { type Paged, pagedOf, pageSql, TERM_PARAMETERS } from './paging.ts'
import { readChunks } from './read.ts'
import { type Corrections, readCorrections } from './review/state.ts'
import { applyJudgements, keyOf, OUTCOMES, type ReviewedChunk } from './review/verdicts.ts'
import { termsSql } from './terms-sql.ts'

const CHUNK_PAGE = 25

export interface ShownChunk extends ReviewedChunk {
  row: ChunkRow
  problems: string[]
  lookAlikes: boolean
  overLimit: boolean
  /** The keys of the terms that the filters ask for. Absent if none concerns terms. */
  matches?: string[]
}

export interface ChunkPage extends Paged {
  chunks: ShownChunk[]
}

/** Some chunks, with the reviewers' corrections so far. */
export async function showChunks(
  dataset: Dataset,
  ids: readonly string[],
  corrections: Corrections,
): Promise<ShownChunk[]> {
  const stored = new Map((await readChunks(dataset, ids)).map((entry) => [entry.chunk.id, entry]))
  return ids.map((id) => {
    const { chunk, row, sample } = stored.get(id)!
    const { english, english_pretranslated, twi_bracketed, twi, document, english_dictionary } = row
    return {
      ...(corrections.get(id) ?? applyJudgements(chunk, [])),
      // An imported table's further columns are left behind.
      row: { english, english_pretranslated, twi_bracketed, twi, id, document, english_dictionary },
      problems: problemsOf(row),
      lookAlikes: sample.look_alikes,
      overLimit: sample.over_limit,
    }
  })
}

/** Confidence and the dictionary hit are asked of each term here, so they are taken out of the selection. */
function takeTermConditions({ values, ranges }: Selection, query: URLSearchParams): string[] {
  const [confidence, hits] = [ranges.get('confidence'), values.get('dictionary_hit')]
  ranges.delete('confidence')
  values.delete('dictionary_hit')
  const verdict = query.get('verdict')
  if (verdict && ![...OUTCOMES, 'none'].includes(verdict))
    throw new InputError(`There is no verdict "${verdict}". Give ${OUTCOMES.join(', ')} or none.`)
  const spelt = (column: string): string | undefined =>
    query.get(column) ? `${foldSql(column)} = ${foldSql(literal(query.get(column)!))}` : undefined
  return [
    confidence && `bracketed AND confidence BETWEEN ${confidence.min ?? 0} AND ${confidence.max ?? 1}`,
    hits && `coalesce(found, false)::VARCHAR IN (${hits.map(literal).join(', ')})`,
    verdict && (verdict === 'none' ? 'bracketed AND verdict IS NULL' : `verdict = ${literal(verdict)}`),
    spelt('phrase'),
    spelt('rendering'),
  ].filter((condition): condition is string => Boolean(condition))
}

/** A page of the chunks that pass a view's filters: the dataset's own, and `verdict`, `phrase` and `rendering`. */
export async function browseChunks(
  workspace: Workspace,
  dataset: Dataset,
  query: URLSearchParams,
  page: number,
): Promise<ChunkPage> {
  const corrections = await readCorrections(workspace, dataset)
  const { selection, search } = parseView(dataset.manifest, query, [...TERM_PARAMETERS, 'page'])
  if (search) throw new InputError('Terms cannot be searched. Filter them by phrase or rendering.')
  const conditions = takeTermConditions(selection, query)
  const matching = `JOIN (
    SELECT chunk AS id, list([english_start, english_end]) AS spans
    FROM ${termsSql(corrections, { rendered: Boolean(query.get('rendering')) })}
    WHERE ${conditions.join(' AND ')} GROUP BY 1) USING (id)`
  const found = await nativeQuery(dataset)<{ id: string; total: number; spans?: [number, number][] }>(`
    SELECT *, count(*) OVER () AS total FROM samples ${conditions.length > 0 ? matching : ''}
    WHERE ${conditionSql(selection)} ORDER BY ${orderSql(selection)} ${pageSql(page, CHUNK_PAGE)}`)
  const shown = await showChunks(
    dataset,
    found.map(({ id }) => id),
    corrections,
  )
  const chunks = shown.map((chunk, index) => ({
    ...chunk,
    matches: found[index]!.spans?.map(([start, end]) => keyOf({ chunk: chunk.id, english: { start, end } })),
  }))
  return { ...pagedOf(found, CHUNK_PAGE), chunks }
}
