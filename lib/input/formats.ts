import { z } from 'zod'

const FORMATS = {
  parquet: /\.(parquet|parq|pq)$/i,
  spreadsheet: /\.xls[xm]$/i,
  json: /\.(json|jsonl|ndjson)(\.gz)?$/i,
  csv: /\.csv(\.gz)?$/i,
  tsv: /\.(tsv|tab)(\.gz)?$/i,
}

export type TableFormat = keyof typeof FORMATS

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
  sheet: z.string().min(1).optional().meta({
    description: 'The sheet of a workbook; by default, the fullest',
    placeholder: 'NAME',
    advanced: true,
  }),
}
