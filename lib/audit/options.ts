import { z } from 'zod'
import { destinationOptions, folderOption } from '../dataset/options.ts'
import { FLAGS } from './flags.ts'

const against = z.string().min(1).optional().meta({
  label: 'Test set',
  description: 'A dataset or file whose texts should not be in this one',
  placeholder: 'DIR|FILE',
  path: 'read',
})

export const auditOptions = z.strictObject({
  folder: folderOption,
  against,
  out: z
    .string()
    .regex(/\.jsonl$/i, 'give a name that ends in .jsonl')
    .optional()
    .meta({
      description: 'Write each row’s id, suspicion, flags and evidence',
      placeholder: 'FILE.jsonl',
      path: 'write',
    }),
  overwrite: z
    .boolean()
    .default(false)
    .meta({ description: 'Replace a file that is already there', advanced: true }),
})

export const cleanOptions = z.strictObject({
  folder: folderOption,
  drop: z
    .array(z.enum(FLAGS.filter((flag) => flag !== 'leaked')))
    .default([])
    .meta({ description: 'Also drop every row with one of these flags', placeholder: 'FLAG' }),
  mendLetters: z
    .boolean()
    .default(false)
    .meta({ description: 'Replace look-alike letters, such as ε for ɛ' }),
  against,
  ...destinationOptions,
})

export type AuditOptions = z.output<typeof auditOptions>
export type CleanOptions = z.output<typeof cleanOptions>
