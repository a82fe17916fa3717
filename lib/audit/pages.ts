import { z } from 'zod'
import { datasetPage } from '../dataset/links.ts'
import { FLAGS } from './flags.ts'

export const AUDIT_TAB = 'audit'

export const auditPage = (name: string): string => `${datasetPage(name)}?tab=${AUDIT_TAB}`

/** Which rows of an audit are listed, and in what order. */
export const listingSchema = z.object({
  flag: z.enum([...FLAGS, 'any']).optional(),
  status: z.enum(['open', 'keep', 'drop', 'edit']).optional(),
  order: z.enum(['worst', 'best', 'stored']).default('worst'),
  /** Lists the human audit's sample instead. */
  sample: z.literal('1').optional(),
  /** The dataset's own filters, as a query string. */
  view: z.string().default(''),
  page: z.coerce.number().int().min(0).max(1e9).default(0),
})

export type ListingRequest = z.output<typeof listingSchema>

export const PAGE_SIZE = 25
