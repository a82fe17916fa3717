import { sum } from '../base/collections.ts'
import { IS_SPACE } from '../base/white-space.ts'
import { Grams } from './grams.ts'

/** sacreBLEU's defaults, as it spells them. */
export const CHRF_SIGNATURE = 'chrF2|nrefs:1|case:mixed|eff:yes|nc:6|nw:0|space:no'

const ORDERS = 6
const BETA = 2

/** For each order from 1 to 6: the n-grams in the hypothesis, those in the reference, and those in both. */
export type ChrfCounts = number[]

/** The code points of some texts end to end, without spaces, and the places at which the texts begin and end. */
function charactersOf(texts: readonly string[]): { characters: Int32Array; bounds: number[] } {
  const characters = new Int32Array(sum(texts, ({ length }) => length))
  const bounds = [0]
  let length = 0
  for (const text of texts) {
    for (let index = 0; index < text.length; index++) {
      const character = text.codePointAt(index)!
      if (character > 0xffff) index++
      if (character >= IS_SPACE.length || !IS_SPACE[character]) characters[length++] = character
    }
    bounds.push(length)
  }
  return { characters: characters.subarray(0, length), bounds }
}

/**
 * For a hypothesis and a reference that are cut into as many parts: the counts of the whole as one segment and,
 * if there are several parts, those of each as one. That costs little more than the whole alone.
 */
export function chrfCountsInParts(hypothesis: readonly string[], reference: readonly string[]): ChrfCounts[] {
  const { characters, bounds } = charactersOf([...hypothesis, ...reference])
  const parts = hypothesis.length
  // An empty hypothesis shares nothing, and a table with few outputs makes a great many of them.
  const grams = bounds[parts] === 0 ? undefined : new Grams(characters)
  const segments = [{ from: 0, to: parts, counts: [] as ChrfCounts }]
  for (let from = 0; parts > 1 && from < parts; from++) segments.push({ from, to: from + 1, counts: [] })
  for (let last = 0; last < ORDERS; last++) {
    grams?.lengthen()
    for (const { from, to, counts } of segments) {
      const [found, wanted] = [bounds[from]!, bounds[parts + from]!]
      const inReference = Math.max(0, bounds[parts + to]! - wanted - last)
      // As in sacreBLEU, an order that the reference is too short for counts for nothing.
      const inHypothesis = inReference === 0 ? 0 : Math.max(0, bounds[to]! - found - last)
      counts.push(inHypothesis, inReference, grams?.shared(found, inHypothesis, wanted, inReference) ?? 0)
    }
  }
  return segments.map(({ counts }) => counts)
}

export function chrfCounts(hypothesis: string, reference: string): ChrfCounts {
  return chrfCountsInParts([hypothesis], [reference])[0]!
}

/** A corpus is scored from its segments' summed counts, never from the mean of their scores. */
export function sumChrfCounts(segments: Iterable<ArrayLike<number>>): ChrfCounts {
  const total: ChrfCounts = new Array<number>(3 * ORDERS).fill(0)
  for (const counts of segments) {
    for (let index = 0; index < total.length; index++) total[index]! += counts[index]!
  }
  return total
}

/** From 0 to 100. */
export function chrfScore(counts: ArrayLike<number>): number {
  let [precision, recall, orders] = [0, 0, 0]
  for (let index = 0; index < 3 * ORDERS; index += 3) {
    const [inHypothesis, inReference, inBoth] = [counts[index]!, counts[index + 1]!, counts[index + 2]!]
    if (inHypothesis === 0 || inReference === 0) continue
    precision += inBoth / inHypothesis
    recall += inBoth / inReference
    orders++
  }
  if (precision === 0) return 0
  return (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall) / orders
}

export function chrf(hypothesis: string, reference: string): number {
  return chrfScore(chrfCounts(hypothesis, reference))
}
