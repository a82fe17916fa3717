import { z } from 'zod'
import { seedOption } from '../dataset/options.ts'
import { SCALE_NAMES } from './scales.ts'

export const sizeOption = z.int().min(1).max(5000).default(50).meta({ description: 'How many rows to draw' })

const title = z.string().trim().max(200)
const instructions = z.string().trim().max(10_000)

/** What the owner may choose of any campaign. */
export const campaignSettings = z.strictObject({
  title: title.optional(),
  scale: z.enum(SCALE_NAMES).default('adequacy'),
  instructions: instructions.optional(),
  size: sizeOption,
  seed: seedOption,
  annotators: z.int().min(0).max(1000).default(3),
  checks: z.int().min(0).max(500).default(0),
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
  source: z.string().optional(),
  translations: z.array(z.string()).min(1, 'choose at least one').max(40).optional(),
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
export type CampaignSettings = z.input<typeof campaignSettings>
export type DatasetCampaignOptions = z.input<typeof datasetCampaignOptions>
