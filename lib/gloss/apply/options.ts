import { z } from 'zod'
import { tableOptions } from '../../input/formats.ts'
import { concurrencyOption, translatorOptions } from '../../models/translator-options.ts'
import { glossOptions } from '../options.ts'

/** Pasted text is kept in a job's record. A file may be of any length. */
export const MAX_PASTED = 100_000

export const pastedText = z.string().max(MAX_PASTED, 'paste at most 100,000 characters, or give a file')

export const termSource = z.enum(['both', 'dictionary', 'learned'])

export type TermSource = z.output<typeof termSource>

const { dictionary, tokenizer, maxTokens, language, englishColumn, idColumn } = glossOptions.shape

export const applyOptions = z.strictObject({
  files: z.array(z.string().min(1)).default([]).meta({
    label: 'English',
    description: 'Text with a document on each line, Markdown, or a table with a column of English',
    placeholder: 'FILE',
    positional: true,
    path: 'read',
  }),
  text: pastedText.optional().meta({ description: 'The English itself, in place of files', advanced: true }),
  dictionary,
  dataset: z.string().min(1).optional().meta({
    description:
      'Glossary chunks to take the terms from or, with a dictionary, to choose among its candidates',
    placeholder: 'DIR',
    path: 'read',
  }),
  terms: termSource.optional().meta({
    description:
      'Which of the dataset’s terms: its dictionary’s entries, the renderings that it learned, or both',
    advanced: true,
  }),
  tokenizer: tokenizer
    .unwrap()
    .optional()
    .meta({
      ...tokenizer.meta(),
      description: 'A Hugging Face model, a tokenizer.json or "words"; by default, the dataset’s or umT5’s',
      advanced: true,
    }),
  maxTokens: maxTokens.unwrap().optional().meta({
    description: 'The most tokens in a chunk; by default, the dataset’s limit or 192',
    advanced: true,
  }),
  language: language.meta({
    ...language.meta(),
    description: 'The language to translate into; by default, the dataset’s or tw',
  }),
  ...translatorOptions,
  concurrency: concurrencyOption,
  documents: z.boolean().default(false).meta({
    description: 'Give a row for each document, put together again, in place of one for each chunk',
    advanced: true,
  }),
  englishColumn,
  idColumn,
  ...tableOptions,
  out: z.string().min(1).optional().meta({
    description: 'Ends in .jsonl or .parquet for rows, or in .md or .txt for the text alone',
    placeholder: 'FILE',
    path: 'write',
  }),
  overwrite: z
    .boolean()
    .default(false)
    .meta({ description: 'Replace a file that is already there', advanced: true }),
})

export type ApplyOptions = z.output<typeof applyOptions>
