import { InputError } from '../base/errors.ts'
import { scoreOfRow } from '../metrics/metric.ts'
import { type Comparison, systemIndex } from './comparison.ts'
import { type Example, examplesAt } from './examples.ts'
import { readTranslated } from './segments.ts'
import { wordCounts } from './words.ts'

const MAX_WORDS = 10

/** How often the references have a word, and how many of those times each system has it too. */
export interface WordMatches {
  word: string
  references: number
  own: number
  other: number
}

/** Where one system of a pair is the better. */
export interface Advantage {
  system: string
  /** How many rows it scores better on. */
  rows: number
  /** Those with the widest gaps. */
  examples: Example[]
  /** The words that it gets right most often where the other does not. */
  words: WordMatches[]
}

/** Why one system scores better than another. */
export interface Contrast {
  sides: [Advantage, Advantage]
}

export interface ContrastOptions {
  /** How many examples to give for each side. */
  size: number
  /** Keeps to the rows in which one system gets this word right more often. */
  word?: string
}

/** Also gives, by row of the test set, how many more times the first system gets `sought` right than the second. */
async function matchWords(
  { set, systems, rows }: Comparison,
  pair: readonly number[],
  sought: string | undefined,
): Promise<{ words: WordMatches[]; leads: Map<number, number> }> {
  const words = new Map<string, WordMatches>()
  const leads = new Map<number, number>()
  for await (const batch of readTranslated(
    set,
    pair.map((system) => systems[system]!),
    rows,
  )) {
    for (const { row, references, translations } of batch) {
      const wanted = new Map<string, number>()
      for (const [word, count] of references.flatMap((text) => [...wordCounts(text)])) {
        wanted.set(word, Math.max(count, wanted.get(word) ?? 0))
      }
      const [first, second] = translations.map((texts) => wordCounts(texts!.output))
      for (const [word, count] of wanted) {
        if (!words.has(word)) words.set(word, { word, references: 0, own: 0, other: 0 })
        const entry = words.get(word)!
        const [own, other] = [Math.min(count, first!.get(word) ?? 0), Math.min(count, second!.get(word) ?? 0)]
        entry.references += count
        entry.own += own
        entry.other += other
        if (word === sought) leads.set(row, own - other)
      }
    }
  }
  return { words: [...words.values()], leads }
}

/** A gap is weighed as in a sign test, or the commonest words would lead every list by chance. */
function bestWords(words: readonly WordMatches[]): WordMatches[] {
  const weight = ({ own, other }: WordMatches): number => (own - other) / Math.sqrt(own + other)
  return words
    .filter(({ own, other }) => own > other)
    .sort((one, other) => weight(other) - weight(one))
    .slice(0, MAX_WORDS)
}

export async function contrast(
  comparison: Comparison,
  names: readonly string[],
  { size, word }: ContrastOptions,
): Promise<Contrast> {
  if (new Set(names).size !== 2 || names.length !== 2)
    throw new InputError('A pair is two different systems.')
  const pair = names.map((name) => systemIndex(comparison, name))
  const { metric, rows } = comparison
  const { words, leads } = await matchWords(comparison, pair, word?.toLowerCase())
  const gaps = rows.map((_, row) => {
    const [first, second] = pair.map((system) => scoreOfRow(metric, metric.entrants[system]!.counts, row))
    return metric.lowerIsBetter ? second! - first! : first! - second!
  })
  const leadIn = (row: number): number => (word === undefined ? gaps[row]! : (leads.get(rows[row]!) ?? 0))
  const sideOf = async (sign: 1 | -1): Promise<Advantage> => {
    const won = [...rows.keys()]
      .filter((row) => sign * leadIn(row) > 0)
      .sort((one, other) => sign * (gaps[other]! - gaps[one]!))
    const side = sign > 0 ? 0 : 1
    return {
      system: names[side]!,
      rows: won.length,
      examples: await examplesAt(comparison, won.slice(0, size), pair, side),
      words: bestWords(
        sign > 0 ? words : words.map((entry) => ({ ...entry, own: entry.other, other: entry.own })),
      ),
    }
  }
  return { sides: [await sideOf(1), await sideOf(-1)] }
}
