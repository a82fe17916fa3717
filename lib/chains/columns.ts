import type { Row } from '../base/row.ts'
import type { IndexEntry } from '../dataset/draft.ts'
import type { Sample } from '../dataset/manifest.ts'
import type { Column, ColumnType } from '../dataset/parquet-writer.ts'
import { isInRange, PUBLISHED_TIERS } from '../dataset/tiers.ts'
import type { ClosedBy } from './chaining.ts'

export const UN_LANGUAGES = ['en', 'fr', 'es', 'zh', 'ru', 'ar']

/** The published columns that come before the languages. */
export const CHAIN_METADATA = {
  id: 'string',
  organization: 'string',
  year: 'string',
  domain: 'string',
  source_documents: 'string',
  word_count_en: 'int32',
  difficulty: 'string',
} satisfies Record<string, ColumnType>

export const CHAIN_INDEX: Column[] = [
  { name: 'difficulty', type: 'string' },
  { name: 'word_count_en', type: 'int32' },
  { name: 'in_range', type: 'boolean' },
  { name: 'year', type: 'string' },
  { name: 'domain', type: 'string' },
  { name: 'source_documents', type: 'string' },
  { name: 'lines', type: 'int32' },
  { name: 'closed_by', type: 'string' },
  { name: 'documents', type: 'string[]' },
  { name: 'first_lines', type: 'int32[]' },
  { name: 'corpus_lines', type: 'int32[]' },
]

export const CHAIN_FILTERS = {
  facets: ['difficulty', 'in_range', 'domain', 'year'],
  measures: ['word_count_en', 'lines'],
}

/** A row of the index. An imported table cannot say why a chain closed, nor where its documents start. */
export interface ChainSample extends Sample {
  difficulty: string
  word_count_en: number
  in_range: boolean
  year: string
  domain: string
  source_documents: string
  lines: number
  closed_by?: ClosedBy | null
  /** Each document's raw name, with its first line in the chain and in the corpus, counted from 1. */
  documents?: string[] | null
  first_lines?: number[] | null
  corpus_lines?: number[] | null
}

/** The index entry for a row of a table that has the chain columns but was built elsewhere. */
export function describeImportedChain(row: Row): IndexEntry {
  const text = (column: string): string => String(row[column] ?? '')
  const words = Math.round(Number(row.word_count_en)) || 0
  const difficulty = text('difficulty').trim().toLowerCase()
  const tier = PUBLISHED_TIERS.find(({ name }) => name === difficulty)
  return {
    id: text('id'),
    difficulty,
    word_count_en: words,
    // A tier of another name has no known range to miss.
    in_range: !tier || isInRange(tier, words),
    year: text('year'),
    domain: text('domain'),
    source_documents: text('source_documents'),
    lines: text('en').split('\n').length,
    _preview: text('en'),
  }
}
