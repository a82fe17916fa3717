import { z } from 'zod'
import { seedOption } from '../dataset/options.ts'
import { tableOptions } from '../input/formats.ts'
import { concurrencyOption, translatorOptions } from '../models/translator-options.ts'

/** Paired differences grow with the square of this. */
export const MAX_SYSTEMS = 40

const systemName = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,100}$/u, 'use 1 to 100 characters, on one line')

const dataset = z.string().min(1).meta({
  description: 'A dataset of chains or of glossary chunks',
  placeholder: 'DIR',
  positional: true,
  path: 'read',
})

const target = z.string().min(1).optional().meta({
  description: 'The language translated into, such as fr; needed where the dataset has several',
  placeholder: 'LANGUAGE',
})

/** Which rows a report counts, and how it draws. */
const reportOptions = {
  view: z.string().default('').meta({
    description: 'Keep to a filtered view: the query string of its page, such as difficulty=hard',
    placeholder: 'QUERY',
    advanced: true,
  }),
  outOfRange: z.boolean().default(false).meta({
    description: 'Also count the chains that are outside their tier’s range',
    advanced: true,
  }),
  seed: seedOption,
}

const systemOptions = {
  overwrite: z.boolean().default(false).meta({ description: 'Replace a system of the same name' }),
  source: z.string().min(1).optional().meta({
    description: 'The language that the chains were translated from; by default, English',
    placeholder: 'LANGUAGE',
    advanced: true,
  }),
  input: z.enum(['english_dictionary', 'english_pretranslated']).optional().meta({
    description: 'The column of a glossary chunk that the system gets; by default, as in the training export',
    advanced: true,
  }),
}

export const evaluateOptions = z.strictObject({
  dataset,
  outputs: z.array(z.string().min(1)).max(MAX_SYSTEMS).default([]).meta({
    description: 'Tables with the columns id and translation, one for each system',
    placeholder: 'OUTPUTS',
    positional: true,
    path: 'read',
  }),
  target,
  system: z.array(systemName).default([]).meta({
    label: 'System names',
    description: 'A name for each table, in their order; by default, the file’s',
    placeholder: 'NAME',
  }),
  subset: z.boolean().default(false).meta({
    description: 'Only some rows were meant to be translated: count those that any of the tables names',
  }),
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

/** A comparison of attached systems, as the app asks for one. With no system named, it takes them all. */
export const comparisonOptions = z.strictObject({
  target,
  system: z.array(systemName).default([]),
  ...reportOptions,
})

export type EvaluateOptions = z.output<typeof evaluateOptions>
export type TranslateOptions = z.output<typeof translateOptions>
export type ComparisonOptions = z.output<typeof comparisonOptions>
export type ReportOptions = z.output<z.ZodObject<typeof reportOptions>>
export type SystemOptions = z.output<z.ZodObject<typeof systemOptions>>
