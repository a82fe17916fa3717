import { groupBy } from '../base/collections.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { nativeQuery } from '../query/native.ts'
import { conditionSql, orderSql, parseSelection, type Selection } from '../query/selection.ts'
import { literal } from '../query/sql.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { ChunkRow } from './chunk.ts'
import { foldSql, RENDERED_TERMS } from './glossary.ts'
import { problemsOf } from './invariants.ts'
import { type Paged, pagedOf, pageSql } from './paging.ts'
import { readChunks } from './read.ts'
import { readJudgements } from './review/store.ts'
import { applyJudgements, type Judgement, keyOf, type ReviewedChunk } from './review/verdicts.ts'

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
  judgements: readonly Judgement[],
): Promise<ShownChunk[]> {
  const byChunk = groupBy(judgements, (judgement) => judgement.chunk)
  const stored = new Map((await readChunks(dataset, ids)).map((entry) => [entry.chunk.id, entry]))
  return ids.map((id) => {
    const { chunk, row, sample } = stored.get(id)!
    const { english, english_pretranslated, twi_bracketed, twi, document, english_dictionary } = row
    return {
      ...applyJudgements(chunk, byChunk.get(id) ?? []),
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

function verdictsSql(judgements: readonly Judgement[]): string {
  const rows = judgements.map(
    ({ chunk, english, verdict }) => `, (${literal(chunk)}, ${english.start}, ${english.end}, '${verdict}')`,
  )
  // The first row gives the columns their types, and matches no chunk.
  return `(VALUES (NULL::VARCHAR, 0, 0, '')${rows.join('')}) AS verdicts (chunk, english_start, english_end, verdict)`
}

/** A page of the chunks that pass a view's filters: the dataset's own, and `verdict`, `phrase` and `rendering`. */
export async function browseChunks(
  workspace: Workspace,
  dataset: Dataset,
  query: URLSearchParams,
  page: number,
): Promise<ChunkPage> {
  const judgements = readJudgements(workspace, dataset.manifest.hash)
  const selection = parseSelection(dataset.manifest, query)
  const conditions = takeTermConditions(selection, query)
  const matching = `JOIN (
    SELECT chunk AS id, list([english_start, english_end]) AS spans
    FROM ${query.get('rendering') ? RENDERED_TERMS : 'terms'} FULL JOIN ${verdictsSql(judgements)} USING (chunk, english_start, english_end)
    WHERE ${conditions.join(' AND ')} GROUP BY 1) USING (id)`
  const found = await nativeQuery(dataset)<{ id: string; total: number; spans?: [number, number][] }>(`
    SELECT *, count(*) OVER () AS total FROM samples ${conditions.length > 0 ? matching : ''}
    WHERE ${conditionSql(selection)} ORDER BY ${orderSql(selection)} ${pageSql(page, CHUNK_PAGE)}`)
  const shown = await showChunks(
    dataset,
    found.map(({ id }) => id),
    judgements,
  )
  const chunks = shown.map((chunk, index) => ({
    ...chunk,
    matches: found[index]!.spans?.map(([start, end]) => keyOf({ chunk: chunk.id, english: { start, end } })),
  }))
  return { ...pagedOf(found, CHUNK_PAGE), chunks }
}
