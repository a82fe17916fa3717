import { groupBy } from '../base/collections.ts'
import { type Level, scatter, weightedKappa } from '../metrics/agreement.ts'
import { byName, type ScoredItem, type HumanScore, translationKey } from './scores.ts'

/** Pairs grow with the square of this. */
export const MAX_ANNOTATORS_PAIRED = 250

const MAX_DISPUTED = 10

interface Pair {
  first: string
  second: string
  /** The number that both have scores for. */
  items: number
}

export interface Kappa extends Pair {
  value: number | null
  reason?: string
}

export interface Disputed extends Pick<ScoredItem, 'item' | 'system'> {
  scores: Pick<HumanScore, 'annotator' | 'score'>[]
  deviation: number
}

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

export function pairwiseKappa(scores: readonly HumanScore[], level: Level): Kappa[] {
  const annotators = groupBy(scores, ({ annotator }) => annotator)
  if (annotators.size > MAX_ANNOTATORS_PAIRED) return []
  return Array.from(
    pairsOf(annotators, (given) => [translationKey(given), given.score]),
    ([pair, first, second]) => ({ ...pair, ...weightedKappa(first, second, level) }),
  )
}

function deviationOf(scores: readonly number[], level: Level): number {
  if (level !== 'nominal') return Math.sqrt(scatter(scores) / (scores.length - 1))
  const commonest = Math.max(
    ...Array.from(groupBy(scores, (score) => score).values(), ({ length }) => length),
  )
  return 1 - commonest / scores.length
}

/** The items whose scores have the greatest standard deviation, or whose commonest choice has the least share. */
export function mostDisputed(items: readonly ScoredItem[], level: Level): Disputed[] {
  return items
    .filter(({ scores }) => scores.some(({ score }) => score !== scores[0]!.score))
    .map(({ item, system, scores }) => ({
      item,
      system,
      scores: scores.map(({ annotator, score }) => ({ annotator, score })),
      deviation: deviationOf(
        scores.map(({ score }) => score),
        level,
      ),
    }))
    .sort((a, b) => b.deviation - a.deviation)
    .slice(0, MAX_DISPUTED)
}
