import { z } from 'zod'
import type { ExportFormat } from '../dataset/export-formats.ts'

export const GLOSSARY_FORMATS: readonly ExportFormat[] = ['csv', 'tbx', 'jsonl', 'parquet']

export const exportChoice = z.object({
  as: z.enum(['umt5', 'nllb', 'glossary']).meta({
    description: 'Training pairs with umT5’s prefix or NLLB’s codes, or the glossary of the training split',
  }),
  split: z
    .string()
    .min(1)
    .optional()
    .meta({ description: 'Export the pairs of this split alone', placeholder: 'NAME' }),
  nllbCode: z
    .string()
    .regex(/^[a-z]{3}_[A-Z][a-z]{3}$/, 'give a code such as ewe_Latn')
    .optional()
    .meta({ description: 'NLLB’s code for the target language, if not the usual one', placeholder: 'CODE' }),
})

export type ExportChoice = z.output<typeof exportChoice>
