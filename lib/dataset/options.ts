import { z } from 'zod'

export const UNSPECIFIED = 'unspecified'

const MAX_NAME_LENGTH = 100
/** A disk takes 255, and a build adds to the name while it works. */
const MAX_NAME_BYTES = 200
/** Many scripts need marks to spell a word, and Persian and Sinhala need the two joiners. */
const NAME_CHARACTERS = String.raw`\p{L}\p{M}\p{N}\p{Join_Control}._\-`

const fitsDisk = (name: string): boolean => new TextEncoder().encode(name).length <= MAX_NAME_BYTES

export const datasetName = z
  .string()
  .max(MAX_NAME_LENGTH, { abort: true })
  .regex(
    new RegExp(String.raw`^[\p{L}\p{N}][${NAME_CHARACTERS}]*$`, 'u'),
    'use letters, digits, dots, hyphens and underscores',
  )
  .refine(
    fitsDisk,
    `give a shorter name: at most ${MAX_NAME_BYTES} bytes, which is 66 Chinese or Hindi characters`,
  )

/** A name that `datasetName` accepts, made from a file's. */
export function nameFrom(text: string): string {
  const name = text.replace(new RegExp(`[^${NAME_CHARACTERS}]+`, 'gu'), '-').replace(/^[^\p{L}\p{N}]+/u, '')
  const characters = [...name].slice(0, MAX_NAME_LENGTH)
  while (!fitsDisk(characters.join(''))) characters.pop()
  return characters.join('') || 'dataset'
}

export const seedOption = z
  .int()
  .min(0)
  .max(2 ** 32 - 1)
  .default(42)
  .meta({ description: 'The seed of every random choice', advanced: true })

/** The options of every task that makes a dataset. */
export const destinationOptions = {
  name: datasetName.optional().meta({ description: 'The name in the workspace; by default, the input’s' }),
  out: z.string().min(1).optional().meta({
    description: 'Write to this folder, not into the workspace',
    placeholder: 'DIR',
    path: 'write',
  }),
  overwrite: z.boolean().default(false).meta({ description: 'Replace a dataset that is already there' }),
  title: z.string().optional().meta({ description: 'The title on the dataset card', advanced: true }),
  license: z.string().optional().meta({
    label: 'Licence',
    description: 'The licence for the card and the exports, such as cc-by-4.0',
    advanced: true,
  }),
  attribution: z
    .string()
    .optional()
    .meta({ description: 'Whom the card and the exports credit', advanced: true }),
}

export type DestinationOptions = z.output<z.ZodObject<typeof destinationOptions>>

export const folderOption = z
  .string()
  .meta({ description: 'The dataset’s folder', placeholder: 'DIR', positional: true, path: 'read' })

/** The options of a task that writes one file. `formats` says what its name may end in. */
export function fileOptions(formats: string): { out: z.ZodString; overwrite: z.ZodDefault<z.ZodBoolean> } {
  return {
    out: z.string().meta({ description: `Ends in ${formats}`, placeholder: 'FILE', path: 'write' }),
    overwrite: z.boolean().default(false).meta({ description: 'Replace a file that is already there' }),
  }
}
