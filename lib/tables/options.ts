import { z } from 'zod'
import { destinationOptions } from '../dataset/options.ts'
import { tableOptions } from '../input/formats.ts'

const { name, ...destination } = destinationOptions

export const importOptions = z.strictObject({
  files: z.array(z.string().min(1), 'choose at least one file').min(1).meta({
    description:
      'Tables (Parquet, JSON Lines, JSON, CSV, TSV, xlsx), line-aligned text files, or a folder of either',
    placeholder: 'FILE',
    positional: true,
    path: 'read',
  }),
  name,
  text: z.array(z.string().min(1)).optional().meta({
    label: 'Text columns',
    description: 'A column to read side by side, as COLUMN or COLUMN=LANGUAGE; by default, they are found',
    placeholder: 'COLUMN[=LANGUAGE]',
  }),
  ...destination,
  ...tableOptions,
})

export type ImportOptions = z.output<typeof importOptions>
