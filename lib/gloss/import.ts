import { readBrackets, withBrackets } from '../base/brackets.ts'
import { groupBy } from '../base/collections.ts'
import type { Row } from '../base/row.ts'
import { type Span, textLinesOf, textOf } from '../base/words.ts'
import type { Draft } from '../dataset/draft.ts'
import type { Column } from '../dataset/parquet-writer.ts'
import { PUBLISHED_COLUMNS, type PublishedRow, type Term } from './chunk.ts'
import { replacedSpans } from './invariants.ts'
import { shiftedTerm } from './terms.ts'
import { type ChunkToWrite, type Filled, fillGloss } from './write.ts'

/** The terms of one line. Those that are bracketed on one side only are left out. */
function termsOfLine({ english, english_pretranslated, twi_bracketed, twi }: PublishedRow): Term[] {
  const [source, target] = [readBrackets(english_pretranslated), readBrackets(twi_bracketed)]
  const phrases = replacedSpans(english, source) ?? []
  const spans = target.text === twi ? target.spans.filter((span) => span.start < span.end) : []
  const free = groupBy(spans.toReversed(), (span) => textOf(twi, span))
  return phrases.flatMap((phrase, index) => {
    const span = free.get(textOf(source.text, source.spans[index]!))?.pop()
    if (!span) return []
    return {
      english: phrase,
      twi: span,
      bracketed: true,
      confidence: null,
      translation: textOf(english, phrase),
      found: false,
    }
  })
}

/** Reads a row's terms back from its brackets, line by line, so that one broken line costs only its own. */
export function recoverTerms(row: PublishedRow): Term[] {
  const lines = PUBLISHED_COLUMNS.map((column) => textLinesOf(row[column]))
  const [english, , , twi] = lines as [Span[], Span[], Span[], Span[]]
  return english.flatMap(({ start }, number) => {
    if (lines.some((spans) => number >= spans.length)) return []
    const cells = PUBLISHED_COLUMNS.map((column, position) => [
      column,
      textOf(row[column], lines[position]![number]!),
    ])
    return termsOfLine(Object.fromEntries(cells)).map((term) => shiftedTerm(term, start, twi[number]!.start))
  })
}

/** Gives the terms their entries, where the table has an `english_dictionary` column. */
function withEntries(terms: Term[], english: string, listed: string): Term[] {
  const source = readBrackets(listed)
  const phrases = replacedSpans(english, source) ?? []
  const entries = new Map(phrases.map(({ start, end }, index) => [`${start}-${end}`, source.spans[index]]))
  return terms.map((term) => {
    const entry = entries.get(`${term.english.start}-${term.english.end}`)
    return entry ? { ...term, translation: textOf(source.text, entry), found: true } : term
  })
}

function importedChunk(source: Row, split: string): ChunkToWrite {
  const cell = (column: string): string => String(source[column] ?? '')
  const row = Object.fromEntries(PUBLISHED_COLUMNS.map((column) => [column, cell(column)])) as PublishedRow
  const [id, document] = [cell('id'), cell('document') || cell('id')]
  const listed = cell('english_dictionary') || withBrackets(row.english, [])
  return {
    id,
    document,
    split,
    english: row.english,
    twi: row.twi,
    terms: withEntries(recoverTerms(row), row.english, listed),
    tokens: null,
    overLimit: false,
    given: { ...source, ...row, id, document, english_dictionary: listed },
  }
}

/** Fills a draft from rows with the four published columns. Their text is kept, even where it breaks an invariant. */
export async function importGloss(
  draft: Draft,
  splits: readonly { name: string; rows: AsyncIterable<Row> | Iterable<Row> }[],
  columns: readonly Column[],
): Promise<Filled> {
  async function* chunksOf({ name, rows }: (typeof splits)[number]): AsyncGenerator<ChunkToWrite> {
    for await (const row of rows) yield importedChunk(row, name)
  }
  const chunked = splits.map((split) => ({ name: split.name, chunks: chunksOf(split) }))
  return fillGloss(draft, chunked, { language: 'tw', columns, keepBroken: true })
}
