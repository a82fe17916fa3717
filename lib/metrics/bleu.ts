import { Grams, numberWords } from './grams.ts'
import type { Metric } from './metric.ts'
import { tokenizerFor } from './tokenizers.ts'

const ORDERS = 4

/** A row's counts: the references' length, and for each order the output's n-grams and those that match. */
const WIDTH = 1 + 2 * ORDERS

/** From 0 to 100. With `effectiveOrder`, an output too short for some orders is scored on the others. */
function bleu(counts: Float64Array, at: number, effectiveOrder: boolean): number {
  if (counts[at + 2] === 0) return 0
  let product = 1
  let smoothing = 1
  let orders = 0
  for (let index = at + 1; index < at + WIDTH && counts[index] !== 0; index += 2) {
    product *= (counts[index + 1] || (smoothing /= 2)) / counts[index]!
    orders++
  }
  if (orders < ORDERS && !effectiveOrder) return 0
  const brevity = Math.min(0, 1 - counts[at]! / counts[at + 1]!)
  return 100 * Math.exp(brevity + Math.log(product) / orders)
}

export const BLEU: Metric = {
  key: 'bleu',
  label: 'BLEU',
  width: WIDTH,
  score: (counts, at = 0) => bleu(counts, at, false),
  scoreRow: (counts, at = 0) => bleu(counts, at, true),
  count(segment) {
    const { tokenize } = tokenizerFor(segment.language)
    const { references, outputs } = numberWords(
      segment.references.map(tokenize),
      segment.outputs.map(tokenize),
    )
    const grams = new Grams(references, ORDERS)
    const lengths = references.map(({ length }) => length).sort((one, other) => one - other)
    const counts: number[] = []
    for (const output of outputs) {
      const distance = (length: number): number => Math.abs(length - output.length)
      counts.push(
        lengths.reduce((closest, length) => (distance(length) < distance(closest) ? length : closest)),
      )
      const shared = grams.shared(output)
      for (let last = 0; last < ORDERS; last++) counts.push(Math.max(0, output.length - last), shared[last]!)
    }
    return counts
  },
  signature: (references, language) =>
    `BLEU|nrefs:${references}|case:mixed|eff:no|tok:${tokenizerFor(language).name}|smooth:exp`,
}

/** The length in tokens of the reference that a row's output was held against. */
export const referenceLength = (counts: Float64Array, row: number): number => counts[row * WIDTH]!
