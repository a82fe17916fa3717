import { z } from 'zod'
import { TABLE_FORMATS, type TableFormat } from '../base/report-table.ts'
import { seedOption } from '../dataset/options.ts'
import { tableOptions } from '../input/formats.ts'
import { concurrencyOption, translatorOptions } from '../models/translator-options.ts'
import { FLAG_NAMES } from './flags.ts'
import { MAX_EXAMPLES } from './pages.ts'

/** Paired differences grow with the square of this. */
export const MAX_SYSTEMS = 60

const systemName = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,100}$/u, 'use 1 to 100 characters, on one line')

const dataset = z.string().min(1).meta({
  description: 'A dataset with a source and a reference',
  placeholder: 'DIR',
  positional: true,
  path: 'read',
})

const file = z.string().min(1)

const target = z.string().min(1).optional().meta({
  description: 'The language translated into, such as fr; needed where the dataset has several',
  placeholder: 'LANGUAGE',
})

/** Which rows a report counts, and how it draws. */
const reportOptions = {
  metric: z.string().min(1).optional().meta({
    description: 'What ranks the systems: chrf (the default), chrfpp, bleu, or the name of outside scores',
    placeholder: 'NAME',
    advanced: true,
  }),
  by: z.string().min(1).optional().meta({
    label: 'Break down by',
    description: 'Also rank within each value of a facet, such as domain',
    placeholder: 'FACET',
    advanced: true,
  }),
  average: z.string().min(1).optional().meta({
    label: 'Average over',
    description: 'Give each value of a facet the same weight, as WMT does with domains',
    placeholder: 'FACET',
    advanced: true,
  }),
  referenceColumn: z.array(z.string().min(1)).default([]).meta({
    description: 'A column of references to score against; by default, all of the language',
    placeholder: 'COLUMN',
    advanced: true,
  }),
  view: z.string().default('').meta({
    description: 'Keep to a filtered view: the query string of its page, such as domain=news',
    placeholder: 'QUERY',
    advanced: true,
  }),
  outOfRange: z.boolean().default(false).meta({
    description: 'Also count the rows that the dataset marks as out of range',
    advanced: true,
  }),
  seed: seedOption,
}

const systemOptions = {
  overwrite: z.boolean().default(false).meta({ description: 'Replace a system of the same name' }),
  source: z.string().min(1).optional().meta({
    description: 'The language that was translated from; by default, the dataset’s source',
    placeholder: 'LANGUAGE',
    advanced: true,
  }),
  input: z.string().min(1).optional().meta({
    description: 'The column that the system gets, where the dataset has several forms of its source',
    placeholder: 'COLUMN',
    advanced: true,
  }),
}

const bareFileOptions = {
  reference: z.array(file).default([]).meta({
    description: 'With bare files: a further reference',
    placeholder: 'FILE',
    path: 'read',
    advanced: true,
  }),
  sourceFile: file.optional().meta({
    description: 'With bare files: the source, for the examples and to flag copies of it',
    placeholder: 'FILE',
    path: 'read',
    advanced: true,
  }),
  documents: file.optional().meta({
    description: 'With bare files: each line’s document, after its domain and a tab if it has one',
    placeholder: 'FILE',
    path: 'read',
    advanced: true,
  }),
}

export const evaluateOptions = z.strictObject({
  dataset: dataset.meta({
    ...dataset.meta(),
    label: 'Dataset or reference',
    description: 'A dataset with a source and a reference, or a text file of references, one a line',
    placeholder: 'DIR|REFERENCE',
  }),
  outputs: z.array(file).max(MAX_SYSTEMS).default([]).meta({
    description: 'A file for each system: line-aligned text, or a table with the columns id and translation',
    placeholder: 'OUTPUTS',
    positional: true,
    path: 'read',
  }),
  target,
  system: z.array(systemName).default([]).meta({
    label: 'System names',
    description: 'A name for each file, in their order; by default, the file’s own',
    placeholder: 'NAME',
  }),
  subset: z.boolean().default(false).meta({
    description: 'Only some rows were meant to be translated: count those that any of the tables names',
  }),
  scores: z.array(file).default([]).meta({
    label: 'Outside scores',
    description:
      'Scores made elsewhere: SYSTEM.comet.txt with one number a line, or a table of system, id and metrics',
    placeholder: 'FILE',
    path: 'read',
  }),
  lowerIsBetter: z.array(z.string().min(1)).default([]).meta({
    description: 'An outside metric that counts errors',
    placeholder: 'NAME',
    advanced: true,
  }),
  pair: z
    .array(systemName)
    .refine(({ length }) => length === 0 || length === 2, 'give it twice, for two systems')
    .default([])
    .meta({
      description: 'Give twice, to see the rows and words on which two systems differ most',
      placeholder: 'SYSTEM',
      advanced: true,
    }),
  format: z
    .enum(Object.keys(TABLE_FORMATS) as TableFormat[])
    .default('markdown')
    .meta({
      description: 'How the tables are printed',
      advanced: true,
    }),
  ...bareFileOptions,
  ...systemOptions,
  ...reportOptions,
  ...tableOptions,
})

export const translateOptions = z.strictObject({
  dataset,
  target,
  ...translatorOptions,
  system: systemName.optional().meta({
    label: 'System name',
    description: 'The name to attach it under; by default, the translator’s',
    placeholder: 'NAME',
  }),
  size: z.int().min(1).default(100).meta({
    description: 'How many rows to translate: a seeded sample, the same for every system',
  }),
  out: z.string().min(1).optional().meta({
    description: 'Also write the outputs to this JSON Lines file',
    placeholder: 'FILE',
    path: 'write',
  }),
  ...systemOptions,
  prompt: z.string().min(1).optional().meta({
    description: 'Your own instruction to the model, in which {from} and {to} stand for the languages',
    advanced: true,
  }),
  concurrency: concurrencyOption,
  ...reportOptions,
})

/** A comparison of a dataset's systems, as the app asks for one. With no system named, it takes them all. */
export const comparisonOptions = z.strictObject({
  target,
  system: z.array(systemName).default([]),
  ...reportOptions,
})

const size = z.int().min(1).max(MAX_EXAMPLES).default(10)

export const contrastOptions = comparisonOptions.extend({
  pair: z.tuple([systemName, systemName]),
  size,
  word: z.string().min(1).optional(),
})

export const flaggedOptions = comparisonOptions.extend({ of: systemName, flag: z.enum(FLAG_NAMES), size })

export const campaignOptions = comparisonOptions.extend({
  /** Those of any campaign, which checks them. */
  settings: z.record(z.string(), z.unknown()).optional(),
  ids: z
    .array(z.string())
    .min(1)
    .max(2 * MAX_EXAMPLES)
    .optional(),
})

export type EvaluateOptions = z.output<typeof evaluateOptions>
export type TranslateOptions = z.output<typeof translateOptions>
export type ComparisonOptions = z.output<typeof comparisonOptions>
export type ReportOptions = z.output<z.ZodObject<typeof reportOptions>>
export type AssessOptions = ReportOptions &
  Pick<EvaluateOptions, 'overwrite'> &
  Partial<Pick<EvaluateOptions, 'pair' | 'format'>>
