import type { ExportFormat } from '../dataset/export-formats.ts'
import type { ExportedTable } from '../dataset/export.ts'
import { columnsOf, type ColumnType } from '../dataset/parquet-writer.ts'
import { QUESTIONS } from './questions/questions.ts'
import { realJudgements, type Results } from './results.ts'
import { scaleOf } from './scales.ts'
import { basisOf, formatSignature } from './signature.ts'

const COLUMNS: Record<string, ColumnType> = {
  item: 'string',
  line: 'int32',
  document: 'string',
  system: 'string',
  stratum: 'string',
  annotator: 'string',
  left_out: 'boolean',
  score: 'int32',
  cannot_judge: 'boolean',
  comment: 'text',
  spans: 'text',
  omission: 'string',
  source_language: 'string',
  source: 'text',
  translation_language: 'string',
  translation: 'text',
  rated_at: 'string',
  signature: 'string',
  seconds: 'double',
}

/** Each annotator's latest answer on each item. Attention checks and practice are left out, so every score is real. */
export function ratingsTable(results: Results, format: ExportFormat): ExportedTable {
  const { campaign, items } = results
  const { license, attribution } = campaign.dataset
  const scale = scaleOf(campaign)
  const question = QUESTIONS[scale.kind]
  const signature = formatSignature(basisOf(campaign))
  const rows = realJudgements(results).map(
    ({ item, annotator, leftOut, rating, score, seconds, madeAt }) => ({
      item: item.id,
      line: item.line,
      document: item.document,
      system: item.system,
      stratum: item.stratum,
      annotator,
      left_out: leftOut,
      score,
      cannot_judge: rating.cannotJudge ?? false,
      comment: rating.comment,
      spans: format === 'jsonl' ? [] : '[]',
      source_language: item.source.language,
      source: item.source.text,
      translation_language: item.translation.language,
      translation: item.translation.text,
      rated_at: new Date(madeAt).toISOString(),
      signature,
      seconds,
      ...question.cells?.({ rating, item, scale }, format),
    }),
  )
  const isUsed: Record<string, boolean> = {
    line: items.some(({ line }) => line !== undefined),
    document: items.some(({ document }) => document !== undefined),
    left_out: Boolean(campaign.leftOut?.length),
  }
  return {
    columns: columnsOf({ ...COLUMNS, ...question.columns }).filter(({ name }) => isUsed[name] ?? true),
    rows,
    metadata: { signature, ...(license && { license }), ...(attribution && { attribution }) },
  }
}
