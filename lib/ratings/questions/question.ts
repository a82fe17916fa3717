import type { ReportTable } from '../../base/report-table.ts'
import type { Row } from '../../base/row.ts'
import type { ExportFormat } from '../../dataset/export-formats.ts'
import type { ColumnType } from '../../dataset/parquet-writer.ts'
import type { Rating, RatingItem } from '../campaign.ts'
import type { Scale } from '../scales.ts'
import type { ScoredItem } from '../scores.ts'

/** What some kinds of question add to a report. */
export interface Breakdowns {
  /** A system's penalties by category add up to its score. */
  categories?: { category: string; system?: string; errors: number; penalty: number }[]
  choices?: { choice: string; system?: string; ratings: number; share: number }[]
}

export interface Answered {
  rating: Rating
  item: RatingItem
  scale: Scale
}

/** A kind of question: its check, its score, its export and its statistics. */
export interface Question {
  /** The field that completes an answer. */
  verdict: 'score' | 'done'
  /** The further fields that an answer may have. */
  fields: (keyof Rating)[]
  /** A guess at the seconds that an item takes, and that each word of its texts adds. */
  pace: { item: number; word: number }
  /** Throws an InputError for an item that cannot be asked about. */
  checkItem?(item: RatingItem): void
  /** Throws an InputError for an answer that does not fit its item. */
  check?(answered: Answered): void
  /** For an answer that is `done`. */
  scoreOf?(answered: Answered): number
  /** The export's columns that it adds or retypes, and its cells. */
  columns?: Record<string, ColumnType>
  cells?(answered: Answered, format: ExportFormat): Row
  breakDown?(items: readonly ScoredItem[], scale: Scale): Breakdowns
  /** `systems` are in the order to show. With `campaign`, cells can lead to its pages. */
  table?(breakdowns: Breakdowns, systems: (string | undefined)[], campaign?: string): ReportTable
}
