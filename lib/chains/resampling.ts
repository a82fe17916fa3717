import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatCount } from '../base/format.ts'
import { type Draw, seededDraw, shuffled } from '../base/random.ts'
import { isInRange, type Tier } from '../dataset/tiers.ts'
import type { Chain } from './chaining.ts'

export interface ResamplingRules {
  tiers: readonly Tier[]
  seed: number
  balance: boolean
  inRangeOnly: boolean
  total?: number
}

export function isEligible(chain: Chain, { inRangeOnly }: ResamplingRules): boolean {
  return !inRangeOnly || isInRange(chain.tier, chain.words)
}

function reservoirSample<Item>(items: readonly Item[], size: number, draw: Draw): Item[] {
  const reservoir = items.slice(0, size)
  for (let seen = size; seen < items.length; seen++) {
    const index = draw(seen + 1)
    if (index < size) reservoir[index] = items[seen]!
  }
  return reservoir
}

/** The second pass: the chains to keep, in their final order. Keeps none if there are too few for one cycle. */
export function resample(chains: readonly Chain[], rules: ResamplingRules): Chain[] {
  const { tiers, total = Infinity } = rules
  const draw = seededDraw(rules.seed)
  const eligible = chains.filter((chain) => isEligible(chain, rules))
  if (!rules.balance) return shuffled(reservoirSample(eligible, total, draw), draw)
  const groups = tiers.map((tier) => ({ ...tier, members: eligible.filter((chain) => chain.tier === tier) }))
  const cycles = Math.floor(
    Math.min(
      total / sum(tiers, ({ slots }) => slots),
      ...groups.map(({ members, slots }) => members.length / slots),
    ),
  )
  return shuffled(
    groups.flatMap(({ members, slots }) => reservoirSample(members, cycles * slots, draw)),
    draw,
  )
}

export function checkTotal({ tiers, balance, total }: ResamplingRules): void {
  const cycle = sum(tiers, ({ slots }) => slots)
  if (balance && total !== undefined && total % cycle !== 0) {
    throw new InputError(
      `--total must be a multiple of ${cycle} for the tiers' shares to be exact, or use --no-balance.`,
    )
  }
}

/** Refuses a build that keeps no chain, or fewer than were asked for, and names what would help. */
export function checkEnough(
  chains: readonly Chain[],
  kept: readonly Chain[],
  rules: ResamplingRules & { splitDocuments: boolean },
): void {
  const { tiers, balance, inRangeOnly, splitDocuments, total } = rules
  if (kept.length >= (total ?? 1)) return
  const eligible = chains.filter((chain) => isEligible(chain, rules))
  const counts = tiers.map(
    (tier) => `${formatCount(eligible.filter((chain) => chain.tier === tier).length)} ${tier.name}`,
  )
  const shortfall =
    kept.length > 0
      ? `That allows ${counted(kept.length, 'chain')}, and --total asks for ${formatCount(total!)}.`
      : `One cycle needs ${tiers.map(({ slots, name }) => `${slots} ${name}`).join(', ')}.`
  const remedies = [
    balance && eligible.length > 0 && '--no-balance keeps every chain',
    !splitDocuments && '--split-documents uses long documents too',
    inRangeOnly && 'without --in-range-only, chains under their floor count',
    'lower --tiers and --min-words suit a small corpus',
  ]
  throw new InputError(
    [
      `Too few chains: the corpus gives ${counts.join(', ')}.`,
      (balance || kept.length > 0) && shortfall,
      `What helps: ${remedies.filter(Boolean).join('; ')}.`,
    ]
      .filter(Boolean)
      .join('\n'),
  )
}
