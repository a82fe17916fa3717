import { sum } from '../base/collections.ts'
import { IS_SPACE } from '../base/white-space.ts'
import { Grams, type Symbols } from './grams.ts'
import { type Metric, scoreText, type Segment } from './metric.ts'

const ORDERS = 6
const BETA = 2

/** For each output, and within it for each order: its n-grams, the reference's, and those in both. */
export type Matches = number[][]

/** The code points of each text, without spaces. */
function charactersOf(texts: readonly string[]): Symbols[] {
  const characters = new Int32Array(sum(texts, ({ length }) => length))
  let end = 0
  return texts.map((text) => {
    const start = end
    for (let index = 0; index < text.length; index++) {
      const character = text.codePointAt(index)!
      if (character > 0xffff) index++
      if (character >= IS_SPACE.length || !IS_SPACE[character]) characters[end++] = character
    }
    return characters.subarray(start, end)
  })
}

export function matchesOf(reference: Symbols, outputs: readonly Symbols[], orders: number): Matches {
  // Empty outputs share nothing, and a table with few outputs makes a great many of them.
  const grams = new Grams(outputs.some(({ length }) => length > 0) ? [reference] : [], orders)
  return outputs.map((output) => {
    const shared = grams.shared(output)
    const counts: number[] = []
    for (let last = 0; last < orders; last++) {
      const inReference = Math.max(0, reference.length - last)
      // As in sacreBLEU, an order that the reference is too short for counts for nothing.
      counts.push(inReference === 0 ? 0 : Math.max(0, output.length - last), inReference, shared[last]!)
    }
    return counts
  })
}

let latest: { segment: Segment; matches: Matches[] } | undefined

/** For each reference. The latest segment's are kept, since chrF++ asks for them next. */
export function characterMatches(segment: Segment): Matches[] {
  if (latest?.segment !== segment) {
    const outputs = charactersOf(segment.outputs)
    const matches = charactersOf(segment.references).map((reference) => matchesOf(reference, outputs, ORDERS))
    latest = { segment, matches }
  }
  return latest.matches
}

/** From 0 to 100. */
function fScore(counts: Float64Array, start: number, end: number): number {
  let precision = 0
  let recall = 0
  let orders = 0
  for (let index = start; index < end; index += 3) {
    if (counts[index] === 0 || counts[index + 1] === 0) continue
    precision += counts[index + 2]! / counts[index]!
    recall += counts[index + 2]! / counts[index + 1]!
    orders++
  }
  if (precision === 0) return 0
  // In sacreBLEU's order of operations, so that a tie between two references falls the same way.
  precision /= orders
  recall /= orders
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall))
}

/** chrF with word n-grams up to some order. Each output is held against the reference that suits it best. */
export function chrfMetric(
  key: string,
  wordOrders: number,
  matches: (segment: Segment) => Matches[],
): Metric {
  const width = 3 * (ORDERS + wordOrders)
  const pluses = '+'.repeat(wordOrders)
  const scoreOf = (counts: number[]): number => fScore(Float64Array.from(counts), 0, width)
  return {
    key,
    label: `chrF${pluses}`,
    width,
    score: (counts, at = 0) => fScore(counts, at, at + width),
    count(segment) {
      const best = matches(segment).reduce((held, other) =>
        held.map((counts, output) => (scoreOf(other[output]!) > scoreOf(counts) ? other[output]! : counts)),
      )
      return ([] as number[]).concat(...best)
    },
    signature: (references) =>
      `chrF${BETA}${pluses}|nrefs:${references}|case:mixed|eff:yes|nc:${ORDERS}|nw:${wordOrders}|space:no`,
  }
}

export const CHRF = chrfMetric('chrf', 0, characterMatches)

export const CHRF_SIGNATURE = CHRF.signature(1, '')

export const chrf = (output: string, reference: string): number => scoreText(CHRF, output, [reference])
