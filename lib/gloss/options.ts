import { z } from 'zod'
import { knownLanguageName } from '../base/languages.ts'
import { destinationOptions, seedOption } from '../dataset/options.ts'
import { inputOptions } from '../input/formats.ts'
import { endpointUrl } from '../models/endpoint.ts'
import { concurrencyOption, requestOptions } from '../models/translator-options.ts'

const column = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().min(1).optional().meta({ description, placeholder: 'NAME', advanced: true })

const heldOut = (split: string): z.ZodDefault<z.ZodNumber> =>
  z
    .number()
    .min(0)
    .lt(1)
    .default(0)
    .meta({
      description: `The share of training documents to hold out as ${split}, such as 0.05`,
      placeholder: 'SHARE',
      advanced: true,
    })

export const glossOptions = z.strictObject({
  files: z.array(z.string().min(1)).min(1).meta({
    label: 'Documents',
    description:
      'Tables with English and Twi columns; or two line-aligned text files, or two folders of Markdown, English first',
    placeholder: 'FILE',
    positional: true,
    path: 'read',
  }),
  dictionary: z.string().min(1).optional().meta({
    description: 'A table of English phrases and their translations',
    placeholder: 'FILE',
    path: 'read',
  }),
  tokenizer: z.string().min(1).default('google/umt5-small').meta({
    description: 'A Hugging Face model, a tokenizer.json, or "words" to count words with no download',
    placeholder: 'NAME|FILE|words',
    path: 'read',
  }),
  maxTokens: z.int().min(1).default(192).meta({ description: 'The most tokens of English in a chunk' }),
  keepCopies: z
    .boolean()
    .default(false)
    .meta({ description: 'Bracket names and other words that are not translated, too' }),
  language: z.string().refine(knownLanguageName, 'give a language code, such as tw or ee').optional().meta({
    description: 'The target language’s code; by default, what the input’s names tell, or else tw',
    placeholder: 'CODE',
    advanced: true,
  }),
  aligner: z.enum(['built-in', 'model']).default('built-in').meta({
    description: 'The offline statistical aligner, or the language model at the endpoint',
    advanced: true,
  }),
  threshold: z.number().min(0).max(1).default(0.6).meta({
    description: 'The confidence below which the built-in aligner abstains',
    advanced: true,
  }),
  endpoint: endpointUrl.optional().meta({
    description: 'An OpenAI-compatible API, whose key is read from HEXAPLA_API_KEY',
    placeholder: 'URL',
    advanced: true,
  }),
  model: z.string().min(1).optional().meta({
    description: 'The model at the endpoint, which also chooses among a dictionary’s candidates',
    placeholder: 'NAME',
    advanced: true,
  }),
  concurrency: concurrencyOption,
  ...requestOptions,
  timeout: z.number().positive().max(300).default(120).meta({
    description: 'The seconds to wait for the endpoint before trying again',
    advanced: true,
  }),
  validation: heldOut('validation'),
  test: heldOut('test'),
  seed: seedOption,
  englishColumn: column('The column of English, if its name is not a usual one'),
  twiColumn: column('The column of translations'),
  idColumn: column('The column of document ids'),
  splitColumn: column('The column of splits'),
  ...inputOptions,
  ...destinationOptions,
})

export type GlossOptions = z.output<typeof glossOptions>
