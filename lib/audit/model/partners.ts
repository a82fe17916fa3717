import { SoundMatcher } from '../../align/spelling.ts'
import type { LinkCounts, Pair } from './link-counts.ts'
import { STEMMERS, type Word } from './words.ts'

/** Of a longer pair only the beginning is compared, since the work grows with the product of the lengths. */
export const MAX_WORDS = 300
const VIEWS = STEMMERS.length
/** How many links' worth of trust goes to the guess that a word tells nothing. */
const SMOOTHING = 1.5
/** The odds that a name, a number or a loan gives its like. */
const ALIKE_ODDS = 300

/** For each word of one side, what the other side offers it. */
export class Partners {
  words: Word[] = []
  /** How much likelier the word is beside the other text than anywhere. */
  readonly odds = new Float64Array(MAX_WORDS)
  /** The odds that its best partner gives it, and that partner's position. */
  readonly best = new Float64Array(MAX_WORDS)
  readonly partner = new Int32Array(MAX_WORDS)
  readonly likeness = new Float64Array(MAX_WORDS)
  /** How often it was seen, and in what share of those cases it had a partner. */
  readonly seen = new Float64Array(MAX_WORDS)
  readonly reliability = new Float64Array(MAX_WORDS)
  readonly weights = new Float64Array(MAX_WORDS)
  /** By word and stemmer. */
  readonly stems = new Int32Array(MAX_WORDS * VIEWS)
  readonly rarity = new Float64Array(MAX_WORDS * VIEWS)
  readonly scale = new Float64Array(MAX_WORDS * VIEWS)
  /** The odds that it gives a word to which it was never linked. */
  readonly base = new Float64Array(MAX_WORDS)

  load(words: Word[], { views, totals }: LinkCounts, side: number): void {
    this.words = words
    for (let index = 0; index < words.length; index++) {
      this.odds[index] = this.best[index] = this.likeness[index] = this.weights[index] = 0
      this.base[index] = this.seen[index] = this.reliability[index] = 0
      for (let view = 0; view < VIEWS; view++) {
        const stem = words[index]!.stems[view]!
        const counts = views[view]!.sides[side]!
        const [seen, links] = [counts.occurrences[stem]!, counts.links[stem]!]
        const at = index * VIEWS + view
        this.stems[at] = seen > 0 ? stem : 0
        this.rarity[at] = totals[side]! / (seen + 1)
        this.scale[at] = 1 / (links + SMOOTHING) / VIEWS
        this.base[index]! += SMOOTHING * this.scale[at]!
        if (view > 0) continue
        this.seen[index] = seen
        this.reliability[index] = Math.min(1, links / (seen + 1))
      }
    }
  }

  offer(index: number, partner: number, odds: number, nearness: number, likeness: number): void {
    this.odds[index]! += odds * nearness
    this.weights[index]! += nearness
    if (likeness > this.likeness[index]!) this.likeness[index] = likeness
    if (odds * nearness <= this.best[index]!) return
    this.best[index] = odds * nearness
    this.partner[index] = partner
  }
}

const matcher = new SoundMatcher()
const sides: [Partners, Partners] = [new Partners(), new Partners()]

function compare(counts: LinkCounts, pair: Pair): void {
  const share = Math.min(1, MAX_WORDS / Math.max(pair[0].words.length, pair[1].words.length))
  pair.forEach(({ words }, side) => {
    const compared = share < 1 ? words.slice(0, Math.max(1, share * words.length)) : words
    sides[side]!.load(compared, counts, side)
  })
  const [source, target] = sides
  const [rows, columns] = [source.words.length, target.words.length]
  for (let row = 0; row < rows; row++) {
    const word = source.words[row]!
    const whenIdentical = word.folded.length > 2 || word.type === 'number' ? 1 : 0
    const hasSound = word.sound.letters.length > 2
    if (hasSound) matcher.load(word.sound)
    for (let column = 0; column < columns; column++) {
      const other = target.words[column]!
      let likeness = 0
      if (word.folded === other.folded) likeness = whenIdentical
      else if (hasSound && other.sound.letters.length > 2) likeness = matcher.similarity(other.sound)
      const alike = ALIKE_ODDS * likeness * likeness
      let forward = source.base[row]! + alike
      let backward = target.base[column]! + alike
      for (let view = 0; view < VIEWS; view++) {
        const across = row * VIEWS + view
        const down = column * VIEWS + view
        if (source.stems[across] === 0 || target.stems[down] === 0) continue
        const links = counts.views[view]!.get(source.stems[across]!, target.stems[down]!)
        if (links < 0.01) continue
        forward += links * target.rarity[down]! * source.scale[across]!
        backward += links * source.rarity[across]! * target.scale[down]!
      }
      const distance = (row + 0.5) / rows - (column + 0.5) / columns
      const nearness = 1 / (1 + 25 * distance * distance)
      target.offer(column, row, forward, nearness, likeness)
      source.offer(row, column, backward, nearness, likeness)
    }
  }
  for (const { words, odds, weights } of sides)
    for (let index = 0; index < words.length; index++) odds[index]! /= weights[index]!
}

/** Looks for each word's partner, by what all other pairs say. The next call writes over the result. */
export function findPartners(counts: LinkCounts, pair: Pair): [source: Partners, target: Partners] {
  counts.without(pair, () => compare(counts, pair))
  return sides
}
