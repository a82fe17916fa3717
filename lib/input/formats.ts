import { z } from 'zod'

const FORMATS = {
  parquet: /\.(parquet|parq|pq)$/i,
  spreadsheet: /\.xls[xm]$/i,
  json: /\.(json|jsonl|ndjson)(\.gz)?$/i,
  csv: /\.csv(\.gz)?$/i,
  tsv: /\.(tsv|tab)(\.gz)?$/i,
}

export type TableFormat = keyof typeof FORMATS

export const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', bar: '|', bars: ' ||| ' }

/** The format that a file's name tells, or undefined for one that is not named as a table. */
export function tableFormatOf(path: string): TableFormat | undefined {
  return (Object.keys(FORMATS) as TableFormat[]).find((format) => FORMATS[format].test(path))
}

/** The options of every task that reads a table. The reader's errors and notes advise them by these names. */
export const tableOptions = {
  encoding: z.string().min(1).optional().meta({
    description: 'The encoding of text files, if not UTF-8, such as windows-1250',
    placeholder: 'NAME',
    advanced: true,
  }),
  headerRow: z.int().min(0).optional().meta({
    description: 'The line that names the columns, or 0 if none does; by default, it is found',
    advanced: true,
  }),
  separator: z.enum(['tab', 'comma', 'semicolon', 'bar', 'bars', 'none']).optional().meta({
    description: 'What parts a line into cells, where bars is |||; by default, it is found',
    advanced: true,
  }),
  quotes: z.enum(['wrap', 'text']).optional().meta({
    label: 'Quotation marks',
    description: 'Whether quotation marks wrap cells or are text; by default, it is found',
    advanced: true,
  }),
  verbatim: z.boolean().optional().meta({
    description: 'Keep total rows, repeated headers, and the apostrophes that guard formulas',
    advanced: true,
  }),
  sheet: z.string().min(1).optional().meta({
    description: 'The sheet of a workbook; by default, the fullest',
    placeholder: 'NAME',
    advanced: true,
  }),
}

/** The further options of a task that takes several files, folders and zips. */
export const inputOptions = {
  pair: z.string().min(1).optional().meta({
    label: 'Language pair',
    description:
      'The direction of translation, such as en-cs; it also picks one pair from a folder of several',
    placeholder: 'FROM-TO',
  }),
  split: z.string().regex(/^\w+$/, 'use letters, digits and underscores').optional().meta({
    description: 'The split of every row; by default, a split column or the file’s name tells it',
    placeholder: 'NAME',
    advanced: true,
  }),
  ...tableOptions,
}

export type ReaderOptions = z.output<z.ZodObject<typeof tableOptions>>

/** Picks the reader's options out of a task's. */
export function readerOptionsOf(options: ReaderOptions): ReaderOptions {
  const { encoding, headerRow, separator, quotes, verbatim, sheet } = options
  return { encoding, headerRow, separator, quotes, verbatim, sheet }
}
