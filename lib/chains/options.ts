import { z } from 'zod'
import { destinationOptions, seedOption } from '../dataset/options.ts'
import { PUBLISHED_TIERS, type Tier } from '../dataset/tiers.ts'

const MAX_SLOTS = 1000
const MAX_WORDS = 1_000_000

const itemsOf = (list: string): string[] => list.split(/[\s,;]+/).filter(Boolean)

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other)
}

const rangeSchema = z
  .object({ name: z.string(), floor: z.int().min(1), ceiling: z.int().max(MAX_WORDS) })
  .refine(({ floor, ceiling }) => floor <= ceiling, 'a floor cannot be above its ceiling')

const tierRanges = z
  .string()
  .regex(/^\s*([\w-]+:\d+-\d+([\s,;]+|$))+$/, 'write each tier as NAME:FLOOR-CEILING, such as easy:2000-4000')
  .default(PUBLISHED_TIERS.map(({ name, floor, ceiling }) => `${name}:${floor}-${ceiling}`).join(','))
  .transform((list) =>
    itemsOf(list).map((item) => {
      const [name, range] = item.split(':') as [string, string]
      const [floor, ceiling] = range.split('-').map(Number) as [number, number]
      return { name, floor, ceiling }
    }),
  )
  .pipe(z.array(rangeSchema))
  .refine((tiers) => new Set(tiers.map(({ name }) => name)).size === tiers.length, 'a name is used twice')
  .refine(
    (tiers) => tiers.every((tier, index) => index === 0 || tier.ceiling > tiers[index - 1]!.ceiling),
    'list the tiers from the lowest ceiling to the highest',
  )

const shares = z
  .string()
  .default(PUBLISHED_TIERS.map(({ slots }) => slots).join(','))
  .transform((list) => itemsOf(list).map(Number))
  .pipe(z.array(z.int('give whole numbers, such as 10,7,3').min(1).max(MAX_SLOTS)))

export const chainOptions = z
  .strictObject({
    prefix: z.string().min(1).meta({
      label: 'Corpus',
      description: 'The common start of the .ids and language files, or a folder that holds one such set',
      placeholder: 'PREFIX',
      positional: true,
      path: 'read',
    }),
    splitDocuments: z.boolean().default(false).meta({
      description: 'Let a document that does not fit continue in the next chain',
    }),
    balance: z.boolean().default(true).meta({ description: 'Resample the chains to the tiers’ shares' }),
    inRangeOnly: z
      .boolean()
      .default(false)
      .meta({ description: 'Leave out chains that are under their tier’s floor' }),
    ...destinationOptions,
    seed: seedOption,
    total: z.int().min(1).optional().meta({ description: 'Keep only this many chains', advanced: true }),
    tiers: tierRanges.meta({
      description: 'The tiers, in English words',
      placeholder: 'LIST',
      advanced: true,
    }),
    shares: shares.meta({
      description: 'Each tier’s share of the cycle',
      placeholder: 'LIST',
      advanced: true,
    }),
    minWords: z.int().min(0).default(200).meta({
      label: 'Minimum words',
      description: 'Leave out chains with fewer English words',
      advanced: true,
    }),
    languages: z.string().transform(itemsOf).optional().meta({
      description: 'The languages to take, such as en,fr,de; by default, the UN’s six or all that are found',
      placeholder: 'LIST',
      advanced: true,
    }),
    corpusName: z.string().optional().meta({
      description: 'What the card calls the corpus, if it is not the UN Parallel Corpus',
      advanced: true,
    }),
    organization: z
      .string()
      .optional()
      .meta({ description: 'The value of the organization column', advanced: true }),
    idPrefix: z
      .string()
      .regex(/^[\w.-]+$/, 'use letters, digits, dots, hyphens and underscores')
      .optional()
      .meta({ description: 'The start of each id, such as UN-CHAIN', advanced: true }),
    threads: z.int().min(1).max(64).optional().meta({
      description: 'How many threads to use; by default, one a core, up to three',
      advanced: true,
    }),
  })
  .refine((options) => options.tiers.length === options.shares.length, {
    path: ['shares'],
    error: 'give one share for each tier',
  })

export type ChainOptions = z.output<typeof chainOptions>

/** Shares are reduced, so that 50,35,15 gives the same cycle of 20 as 10,7,3. */
export function tiersFrom({ tiers, shares }: ChainOptions): Tier[] {
  const divisor = shares.reduce(greatestCommonDivisor)
  return tiers.map((tier, index) => ({ ...tier, slots: shares[index]! / divisor }))
}
