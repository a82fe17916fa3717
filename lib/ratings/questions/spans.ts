import { InputError } from '../../base/errors.ts'
import { guardFormula } from '../../base/formulas.ts'
import type { ExportFormat } from '../../dataset/export-formats.ts'
import { codePoints, type Stretch } from '../spans.ts'
import type { Question } from './question.ts'

/** The export's cell: the spans with their text, and with offsets into that text as the format writes it. */
export function spansCell<Span extends Stretch>(
  spans: readonly Span[],
  textOf: (span: Span) => string,
  format: ExportFormat,
): unknown {
  const exported = spans.map((span) => {
    const [{ start, end }, text] = [span, textOf(span)]
    const shift = format === 'csv' ? guardFormula(text).length - text.length : 0
    return { ...span, start: start + shift, end: end + shift, text: [...text].slice(start, end).join('') }
  })
  return format === 'jsonl' ? exported : JSON.stringify(exported)
}

/** Error span annotation: minor and major spans and omissions, then a score. */
export const spansQuestion: Question = {
  verdict: 'score',
  fields: ['spans', 'omission'],
  pace: { item: 8, word: 0.45 },
  check({ rating: { spans = [] }, item }) {
    const isOutOfPlace = spans.some(
      ({ start, end }, index) => start < (spans[index - 1]?.end ?? 0) || end <= start,
    )
    if (isOutOfPlace || (spans.length > 0 && spans.at(-1)!.end > codePoints(item.translation.text))) {
      throw new InputError('Error spans must lie in the translation, in order, and not overlap.')
    }
  },
  cells: ({ rating: { spans = [], omission }, item }, format) => ({
    spans: spansCell(spans, () => item.translation.text, format),
    omission,
  }),
}
