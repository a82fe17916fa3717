import { groupBy } from '../base/collections.ts'
import { scatter, weightedKappa } from '../metrics/agreement.ts'
import { bootstrapMeans, type BootstrapOptions, type Estimate } from '../metrics/bootstrap.ts'
import { type ScoredItem, type HumanScore, translationKey } from './scores.ts'

/** Pairs grow with the square of these. */
export const MAX_SYSTEMS_PAIRED = 40
export const MAX_ANNOTATORS_PAIRED = 250

const MAX_DISPUTED = 10

interface Pair {
  first: string
  second: string
  /** The number that both have scores for. */
  items: number
}

/** The first system's mean less the second's. */
export type Difference = Pair & Estimate

export interface Kappa extends Pair {
  value: number | null
  reason?: string
}

export interface Disputed extends Pick<ScoredItem, 'item' | 'system'> {
  scores: Pick<HumanScore, 'annotator' | 'score'>[]
  deviation: number
}

export const byName = new Intl.Collator('en', { numeric: true }).compare

/** Every two groups that share something, with each one's values for what they share. */
function* pairsOf<Member>(
  groups: Map<string, Member[]>,
  entryOf: (member: Member) => [key: string, value: number],
): Generator<[Pair, number[], number[]]> {
  // Keys are numbered once, since each pair looks every one of them up.
  const numbers = new Map<string, number>()
  const numberOf = (key: string): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1
  const tables = [...groups]
    .sort(([a], [b]) => byName(a, b))
    .map(([name, members]) => {
      const entries = members.map(entryOf)
      return { name, keys: entries.map(([key]) => numberOf(key)), values: entries.map(([, value]) => value) }
    })
  const firstByKey = new Float64Array(numbers.size)
  for (const [index, first] of tables.entries()) {
    firstByKey.fill(NaN)
    first.keys.forEach((key, at) => (firstByKey[key] = first.values[at]!))
    for (const { name, keys, values } of tables.slice(index + 1)) {
      const ofFirst: number[] = []
      const ofSecond: number[] = []
      for (let at = 0; at < keys.length; at++) {
        const value = firstByKey[keys[at]!]!
        if (Number.isNaN(value)) continue
        ofFirst.push(value)
        ofSecond.push(values[at]!)
      }
      if (ofFirst.length > 0)
        yield [{ first: first.name, second: name, items: ofFirst.length }, ofFirst, ofSecond]
    }
  }
}

export function pairedDifferences(items: readonly ScoredItem[], options: BootstrapOptions): Difference[] {
  const systems = groupBy(items, ({ system = '' }) => system)
  if (systems.size > MAX_SYSTEMS_PAIRED) return []
  const gaps = Array.from(
    pairsOf(systems, (scored) => [scored.item, scored.mean]),
    ([pair, first, second]) => ({
      pair,
      totals: Float64Array.from(first, (value, index) => value - second[index]!),
    }),
  )
  return bootstrapMeans(gaps, options).map((estimate, index) => ({ ...gaps[index]!.pair, ...estimate }))
}

export function pairwiseKappa(scores: readonly HumanScore[]): Kappa[] {
  const annotators = groupBy(scores, ({ annotator }) => annotator)
  if (annotators.size > MAX_ANNOTATORS_PAIRED) return []
  return Array.from(
    pairsOf(annotators, (given) => [translationKey(given), given.score]),
    ([pair, first, second]) => ({ ...pair, ...weightedKappa(first, second) }),
  )
}

/** The items whose scores have the greatest standard deviation. */
export function mostDisputed(items: readonly ScoredItem[]): Disputed[] {
  return items
    .filter(({ scores }) => scores.some(({ score }) => score !== scores[0]!.score))
    .map(({ item, system, scores }) => ({
      item,
      system,
      scores: scores.map(({ annotator, score }) => ({ annotator, score })),
      deviation: Math.sqrt(scatter(scores.map(({ score }) => score)) / (scores.length - 1)),
    }))
    .sort((a, b) => b.deviation - a.deviation)
    .slice(0, MAX_DISPUTED)
}
