import { z } from 'zod'
import { seedOption } from '../dataset/options.ts'
import { SCALE_NAMES } from './scales.ts'

export const sizeOption = z.int().min(1).max(5000).default(50).meta({ description: 'How many rows to draw' })

const title = z.string().trim().max(200)
const instructions = z.string().trim().max(10_000)

const line = (max: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(max)
    .regex(/^\P{Cc}*$/u, 'use one line')

export const MAX_PRACTICE = 20

export const practiceItem = z.strictObject({
  source: z.string().trim().max(5000).default(''),
  translation: z.string().trim().min(1, 'give each item a translation').max(5000),
  expected: z
    .string()
    .trim()
    .regex(/^(\d+(\s*(-|–|to)\s*\d+)?)?$/, 'expect a score, such as 4, or a range, such as 4-5')
    .optional(),
  feedback: z.string().trim().min(1, 'give each item its feedback').max(5000),
})

/** What the owner may choose of any campaign. */
export const campaignSettings = z.strictObject({
  scale: z.enum(SCALE_NAMES).default('adequacy').meta({ description: 'What annotators are asked' }),
  size: sizeOption.meta({ description: 'How many rows to draw, or how many documents' }),
  annotators: z.int().min(0).max(1000).default(3).meta({ description: 'How many personal links to make' }),
  perItem: z.int().min(1).max(50).optional().meta({
    description: 'Divide the work: each row, with all its systems, goes to this many annotators',
    placeholder: 'K',
  }),
  documents: z.boolean().default(false).meta({
    description: 'Draw whole documents, or runs of up to 10 rows from long ones, to be rated in order',
  }),
  sideBySide: z.boolean().default(false).meta({ description: 'Show a row’s translations together' }),
  question: z.string().trim().max(300).optional().meta({ description: 'Your own wording of the question' }),
  choices: z.array(line(200)).min(2, 'give at least two').max(10).optional().meta({
    description:
      'An answer for the scale "choices", or a point for "points", from the worst: LABEL or "LABEL: MEANING"',
  }),
  categories: z.array(line(100)).min(1, 'give at least one').max(50).optional().meta({
    description: 'An MQM category, such as Accuracy/Omission, in place of the usual ones',
  }),
  crowd: z.int().min(0).max(1000).default(0).meta({
    description: 'Also make an open link, which gives up to this many visitors a link of their own',
  }),
  completionCode: z.string().trim().max(100).optional().meta({
    description: 'Shown to whoever finishes; by default, each of a crowd gets their own',
    placeholder: 'CODE',
  }),
  practice: z.array(practiceItem).max(MAX_PRACTICE).default([]),
  checks: z
    .int()
    .min(0)
    .max(500)
    .default(0)
    .meta({ description: 'How many attention checks each annotator gets' }),
  title: title.optional().meta({ description: 'Annotators see it' }),
  instructions: instructions.optional().meta({ description: 'In place of the scale’s own' }),
  seed: seedOption,
})

/** Which rows of a dataset may be drawn. */
export const candidateOptions = {
  view: z.string().optional().meta({
    description: 'Draw from a filtered view: the query string of its page, such as difficulty=hard',
    placeholder: 'QUERY',
  }),
  stratify: z.string().optional().meta({
    description: 'Stratify by this column, or "none"; by default, chains go by tier and studies by item set',
    placeholder: 'COLUMN',
  }),
}

export const datasetCampaignOptions = campaignSettings.extend({
  ...candidateOptions,
  dataset: z.string(),
  source: z.string().optional().meta({ description: 'The column of the source', placeholder: 'COLUMN' }),
  translations: z.array(z.string()).min(1, 'choose at least one').max(40).optional().meta({
    description: 'A column to rate; by default, the systems and their references',
    placeholder: 'COLUMN',
  }),
})

export const campaignChange = z
  .strictObject({
    title: title.min(1),
    instructions: instructions.min(1),
    closed: z.boolean(),
    archived: z.boolean(),
  })
  .partial()
  .refine(({ closed, archived }) => !(archived && closed === false), 'An archived campaign cannot be open.')

export type CampaignChange = z.output<typeof campaignChange>
export type Settings = z.output<typeof campaignSettings>
export type CampaignSettings = z.input<typeof campaignSettings>
export type DatasetCampaignOptions = z.input<typeof datasetCampaignOptions>
