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
  /** By stemmer, then by word. */
  readonly stems = STEMMERS.map(() => new Int32Array(MAX_WORDS))
  /** By word, then by stemmer. */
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
        const seen = counts.occurrences[stem]!
        const links = counts.links[stem]!
        const at = index * VIEWS + view
        this.stems[view]![index] = seen > 0 ? stem : 0
        this.rarity[at] = totals[side]! / (seen + 1)
        this.scale[at] = 1 / (links + SMOOTHING) / VIEWS
        this.base[index]! += SMOOTHING * this.scale[at]!
        if (view > 0) continue
        this.seen[index] = seen
        this.reliability[index] = Math.min(1, links / (seen + 1))
      }
    }
  }
}

const matcher = new SoundMatcher()
const sides: [Partners, Partners] = [new Partners(), new Partners()]
const [source, target] = sides
/** For each source word with each target word, the odds that the first gives the second, and the reverse. */
const forward = new Float64Array(MAX_WORDS ** 2)
const backward = new Float64Array(MAX_WORDS ** 2)

/** Starts the grids with what spelling says. */
function addLikeness(rows: number, columns: number): void {
  const others = target.words
  for (let row = 0, cell = 0; row < rows; row++) {
    const { folded, type, sound } = source.words[row]!
    const hasSound = sound.letters.length > 2
    const isTelling = folded.length > 2 || type === 'number'
    const base = source.base[row]!
    if (hasSound) matcher.load(sound)
    for (let column = 0; column < columns; column++, cell++) {
      forward[cell] = base
      backward[cell] = target.base[column]!
      if (!isTelling && !hasSound) continue
      const other = others[column]!
      let likeness = 0
      if (hasSound && other.sound.letters.length > 2) likeness = matcher.similarity(other.sound)
      if (isTelling && other.sound.alphabet === sound.alphabet && folded === other.folded) likeness = 1
      if (likeness === 0) continue
      forward[cell]! += ALIKE_ODDS * likeness * likeness
      backward[cell]! += ALIKE_ODDS * likeness * likeness
      source.likeness[row] = Math.max(source.likeness[row]!, likeness)
      target.likeness[column] = Math.max(target.likeness[column]!, likeness)
    }
  }
}

function addLinks({ views }: LinkCounts, rows: number, columns: number): void {
  views.forEach((links, view) =>
    links.eachLink(source.stems[view]!, rows, target.stems[view]!, columns, (row, column, count) => {
      const across = row * VIEWS + view
      const down = column * VIEWS + view
      forward[row * columns + column]! += count * target.rarity[down]! * source.scale[across]!
      backward[row * columns + column]! += count * source.rarity[across]! * target.scale[down]!
    }),
  )
}

/** Sums up each word's cells. Those near the diagonal count for more. */
function gather(rows: number, columns: number): void {
  const { odds, weights, best, partner } = target
  const step = 1 / columns
  for (let row = 0, cell = 0; row < rows; row++) {
    const position = (row + 0.5) / rows - step / 2
    let total = 0
    let weight = 0
    let highest = 0
    for (let column = 0; column < columns; column++, cell++) {
      const distance = position - column * step
      const nearness = 1 / (1 + 25 * distance * distance)
      const given = forward[cell]! * nearness
      const taken = backward[cell]! * nearness
      odds[column]! += given
      weights[column]! += nearness
      total += taken
      weight += nearness
      if (given > best[column]!) {
        best[column] = given
        partner[column] = row
      }
      if (taken > highest) {
        highest = taken
        source.partner[row] = column
      }
    }
    source.odds[row] = total / weight
    source.best[row] = highest
  }
  for (let column = 0; column < columns; column++) odds[column]! /= weights[column]!
}

function compare(counts: LinkCounts, pair: Pair): void {
  const share = Math.min(1, MAX_WORDS / Math.max(pair[0].words.length, pair[1].words.length))
  pair.forEach(({ words }, side) => {
    const compared = share < 1 ? words.slice(0, Math.max(1, share * words.length)) : words
    sides[side]!.load(compared, counts, side)
  })
  const [rows, columns] = [source.words.length, target.words.length]
  addLikeness(rows, columns)
  addLinks(counts, rows, columns)
  gather(rows, columns)
}

/** Looks for each word's partner, by what all other pairs say. The next call writes over the result. */
export function findPartners(counts: LinkCounts, pair: Pair): [source: Partners, target: Partners] {
  counts.without(pair, () => compare(counts, pair))
  return sides
}
