import { fold, textOf, wordsOf } from '../base/words.ts'

/** The search takes time in proportion to the lines times the surplus. */
const MAX_STEPS = 1_000_000
const EXCERPT_WORDS = 8
/** The marks that begin a heading, an item, a quotation, a table's row or a fence. */
const MARKUP = /^\s*(#+|[-*+](?= )|\d+[.)](?= )|>|\||```)?/

export interface NumberedLine {
  text: string
  /** From 1, blank lines included. */
  number: number
}

interface Shape {
  markup: string
  logLength: number
  words: Set<string>
}

function shapeOf({ text }: NumberedLine): Shape {
  const folded = fold(text)
  return {
    markup: MARKUP.exec(text)![1] ?? '',
    logLength: Math.log(text.length + 10),
    words: new Set(wordsOf(folded).map((word) => textOf(folded, word))),
  }
}

/** Low for a line and its translation, which have the same markup, a like length, and names and numbers in common. */
function distance(one: Shape, other: Shape): number {
  const shared = [...one.words].filter((word) => other.words.has(word)).length
  return (
    (one.markup === other.markup ? 0 : 3) +
    Math.abs(one.logLength - other.logLength) -
    (4 * shared) / Math.max(1, one.words.size + other.words.size)
  )
}

/** The first line of the longer text that is left over once each line of the shorter has its likeliest partner. */
function firstSurplus(longer: readonly Shape[], shorter: readonly Shape[]): number {
  const surplus = longer.length - shorter.length
  // From the end backwards: the least cost of pairing the rest, by how many lines have been passed over.
  const costs = new Float64Array(surplus + 1)
  let first = shorter.length
  for (let line = shorter.length - 1; line >= 0; line--) {
    for (let passed = surplus; passed >= 0; passed--) {
      const paired = costs[passed]! + distance(longer[line + passed]!, shorter[line]!)
      const skipped = costs[passed + 1] ?? Infinity
      if (passed === 0 && skipped < paired) first = line
      costs[passed] = Math.min(paired, skipped)
    }
  }
  return first
}

/** Where two texts with unequal numbers of lines seem to part, as a clause. Undefined if that cannot be told. */
export function describeDivergence(english: NumberedLine[], twi: NumberedLine[]): string | undefined {
  const [longer, shorter, side] =
    english.length > twi.length ? [english, twi, 'English'] : [twi, english, 'translation']
  if (shorter.length === 0 || shorter.length * (longer.length - shorter.length) > MAX_STEPS) return undefined
  const { text, number } = longer[firstSurplus(longer.map(shapeOf), shorter.map(shapeOf))]!
  const words = text.trim().split(/\s+/)
  const excerpt = [...words.slice(0, EXCERPT_WORDS).join(' ')].slice(0, 80).join('')
  const cut = excerpt.length < words.join(' ').length ? '…' : ''
  return `they seem to diverge at line ${number} of the ${side}, “${excerpt}${cut}”, which has no partner`
}
