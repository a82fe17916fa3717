import { z } from 'zod'
import { destinationOptions } from '../dataset/options.ts'
import { inputOptions } from '../input/formats.ts'

/** `text` is read beside the others without a part in translation, and `other` is not text. */
export const ROLE_NAMES = ['source', 'reference', 'system', 'text', 'document', 'other'] as const

export type RoleName = (typeof ROLE_NAMES)[number]

const { name, ...destination } = destinationOptions
const { pair, ...reading } = inputOptions
const perColumn = z.array(z.string().min(1)).optional()

export const importOptions = z.strictObject({
  files: z.array(z.string().min(1), 'choose at least one file').min(1).meta({
    description:
      'Tables (Parquet, JSON, CSV, TSV, xlsx), TMX, XLIFF, WMT’s XML, line-aligned text, a folder or zip of them, or a dataset on the Hub: hf://datasets/OWNER/NAME',
    placeholder: 'FILE',
    positional: true,
    path: 'read',
  }),
  name,
  pair,
  config: z.string().min(1).optional().meta({
    label: 'Subset',
    description: 'Which subset (config) of a dataset on the Hub, if it has several',
    placeholder: 'NAME',
  }),
  revision: z.string().min(1).optional().meta({
    description: 'The branch, tag or commit of a dataset on the Hub; by default, main',
    placeholder: 'NAME',
    advanced: true,
  }),
  ...destination,
  text: perColumn.meta({
    label: 'Text columns',
    description: 'A column to read side by side, as COLUMN or COLUMN=LANGUAGE; by default, they are found',
    placeholder: 'COLUMN[=LANGUAGE]',
    advanced: true,
  }),
  role: perColumn.meta({
    label: 'Roles',
    description: `One column’s role, in place of the one proposed: ${ROLE_NAMES.join(', ')}`,
    placeholder: 'COLUMN=ROLE',
    advanced: true,
  }),
  language: perColumn.meta({
    label: 'Languages',
    description: 'One column’s language, in place of the one found',
    placeholder: 'COLUMN=LANGUAGE',
    advanced: true,
  }),
  ...reading,
  decimal: z.enum(['point', 'comma']).optional().meta({
    label: 'Decimal mark',
    description: 'The decimal mark; by default, a comma where semicolons separate cells',
    advanced: true,
  }),
})

export type ImportOptions = z.output<typeof importOptions>
