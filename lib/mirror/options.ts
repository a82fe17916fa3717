import { z } from 'zod'
import { knownLanguageName } from '../base/languages.ts'
import { datasetName, destinationOptions, seedOption } from '../dataset/options.ts'
import { tableOptions } from '../input/formats.ts'

export const study = datasetName.meta({
  description: 'The study’s name',
  placeholder: 'STUDY',
  positional: true,
})

export const inputFile = (description: string, hints: z.GlobalMeta = {}): z.ZodString =>
  z
    .string()
    .min(1)
    .meta({ description, placeholder: 'FILE', path: 'read', ...hints })

export const reason = z
  .string()
  .trim()
  .min(1)
  .meta({ description: 'Why the committed design changes. The report shows it' })
export const reasonIfCommitted = reason.optional()

const language = z
  .string()
  .refine(
    (code) => !code.includes('_') && knownLanguageName(code),
    'give a language code such as pl or pt-BR',
  )

export const languageOptions = {
  language: language.optional().meta({
    description: 'The language that the mirror items were written in; by default, pl',
    placeholder: 'CODE',
  }),
  pivot: language.optional().meta({
    label: 'Translated into',
    description: 'The language that they are translated into; by default, en',
    placeholder: 'CODE',
  }),
}

const answerStyle = z.enum(['letter', 'from-0', 'from-1', 'text'])
export type AnswerStyle = z.output<typeof answerStyle>

export const idColumn = z.array(z.string().min(1)).min(1).optional().meta({
  description: 'The columns that identify an item, if not "id"',
  placeholder: 'COLUMN',
  advanced: true,
})

export const partOption = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().min(1).optional().meta({ description, placeholder: 'NAME', advanced: true })

/** What mirror sets and reference suites have in common. */
export const setOptions = {
  set: datasetName
    .optional()
    .meta({ label: 'Name of the set', description: 'By default, the file’s name', placeholder: 'NAME' }),
  size: z.int().min(1).optional().meta({ description: 'Draw this many items; by default, all are taken' }),
  ...languageOptions,
  where: z
    .array(z.string().regex(/^[^=]+=/, 'write COLUMN=VALUE'))
    .optional()
    .meta({
      description: 'Keep the rows with this value, as in type=Matura. Values for one column are alternatives',
      placeholder: 'COLUMN=VALUE',
    }),
  answers: answerStyle
    .optional()
    .meta({ description: 'How the right answer is written, where the file leaves it unclear' }),
  reason: reasonIfCommitted,
  skipInvalid: z
    .boolean()
    .default(false)
    .meta({ description: 'Leave out and count the rows that are not valid items', advanced: true }),
  idColumn,
  seed: seedOption,
  license: destinationOptions.license,
  attribution: destinationOptions.attribution,
  ...tableOptions,
}

export const itemsOptions = z.strictObject({
  study,
  file: inputFile('LLMzSzŁ, PES, EXAMS or a plain spreadsheet of multiple-choice items', {
    positional: true,
  }),
  new: z.boolean().default(false).meta({
    label: 'Start a new study',
    description: 'Refuse the name of a study that exists, in place of adding the items to it',
  }),
  ...setOptions,
})

export const referenceOptions = z.strictObject({
  study,
  file: inputFile('Belebele, MMLU or another paired suite, in the study’s native language or in both', {
    positional: true,
  }),
  pivotFile: inputFile('The same suite in the other language, unless the first file holds both', {
    positional: true,
    label: 'The other language’s file',
    placeholder: 'OTHER',
  }).optional(),
  translated: z.enum(['professionally', 'by-machine']).meta({ description: 'How the suite was translated' }),
  ...setOptions,
  part: partOption(
    'In one file with both languages, the other language’s prefix or suffix, as in en.question or question_en',
  ),
})

export type SetOptions = z.output<z.ZodObject<typeof setOptions>> & {
  study: string
  file: string
  new?: boolean
}
