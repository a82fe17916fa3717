import { guardFormula } from '../base/formulas.ts'
import type { ExportFormat } from '../dataset/export-formats.ts'
import type { ExportedTable } from '../dataset/export.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import type { ErrorSpan } from './campaign.ts'
import { realJudgements, type Results } from './results.ts'
import { basisOf, formatSignature } from './signature.ts'

const COLUMNS = columnsOf({
  item: 'string',
  line: 'int32',
  system: 'string',
  stratum: 'string',
  annotator: 'string',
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
})

/** The spans with their text, and with offsets into the translation as the format writes it. */
function exportedSpans(
  spans: ErrorSpan[],
  text: string,
  format: ExportFormat,
): (ErrorSpan & { text: string })[] {
  if (spans.length === 0) return []
  const characters = [...text]
  const shift = format === 'csv' ? guardFormula(text).length - text.length : 0
  return spans.map(({ start, end, severity }) => ({
    start: start + shift,
    end: end + shift,
    severity,
    text: characters.slice(start, end).join(''),
  }))
}

/** Each annotator's latest answer on each item. Attention checks are left out, so every score is a real one. */
export function ratingsTable(results: Results, format: ExportFormat): ExportedTable {
  const { license, attribution } = results.campaign.dataset
  const signature = formatSignature(basisOf(results.campaign))
  const rows = realJudgements(results).map(({ item, annotator, rating, madeAt }) => {
    const spans = exportedSpans(rating.spans ?? [], item.translation.text, format)
    return {
      item: item.id,
      line: item.line,
      system: item.system,
      stratum: item.stratum,
      annotator,
      score: rating.score,
      cannot_judge: rating.cannotJudge ?? false,
      comment: rating.comment,
      spans: format === 'jsonl' ? spans : JSON.stringify(spans),
      omission: rating.omission,
      source_language: item.source.language,
      source: item.source.text,
      translation_language: item.translation.language,
      translation: item.translation.text,
      rated_at: new Date(madeAt).toISOString(),
      signature,
    }
  })
  const metadata = { signature, ...(license && { license }), ...(attribution && { attribution }) }
  const hasLines = results.items.some(({ line }) => line !== undefined)
  return { columns: COLUMNS.filter(({ name }) => hasLines || name !== 'line'), rows, metadata }
}
