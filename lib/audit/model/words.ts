import { type Sound, soundOf } from '../../align/spelling.ts'
import { fold, tokenTextsOf } from '../../base/words.ts'

/** Ways to cut a word. Beginnings pool the forms of a language that adds endings, and ends those of one like Twi. */
export const STEMMERS = [
  (word: string): string => word.slice(0, 7),
  (word: string): string => word.slice(0, 4),
  (word: string): string => word.slice(-4),
]

/** A token, with all that is worked out once for it. */
export interface Word {
  text: string
  folded: string
  /** Its stem by each stemmer, as a number. It is 0 for a stem that was not learnt. */
  stems: number[]
  sound: Sound
  type: 'lower' | 'capital' | 'number' | 'sign'
  /** Its length in UTF-8. */
  bytes: number
}

export interface Text {
  text: string
  fingerprint: number
  words: Word[]
}

const MAX_CACHED = 200_000

function typeOf(token: string): Word['type'] {
  if (/^\p{N}/u.test(token)) return 'number'
  if (/^\p{Lu}/u.test(token)) return 'capital'
  return /^\p{L}/u.test(token) ? 'lower' : 'sign'
}

/** One column's words. It takes in new stems until it is closed, and its memory is bounded from then on. */
export class WordList {
  readonly #stems = STEMMERS.map(() => new Map<string, number>())
  readonly #words = new Map<string, Word>()
  #isOpen = true

  /** One more than the highest number of a stem. */
  get size(): number {
    return 1 + Math.max(...this.#stems.map(({ size }) => size))
  }

  close(): void {
    this.#isOpen = false
  }

  word(token: string): Word {
    let word = this.#words.get(token)
    if (word) return word
    // A token is a slice of its text, and would keep all of that in memory.
    const text = Buffer.from(token).toString()
    const folded = fold(text.normalize())
    const stems = STEMMERS.map((stemOf, view) => {
      const [known, stem] = [this.#stems[view]!, stemOf(folded)]
      if (this.#isOpen && !known.has(stem)) known.set(stem, known.size + 1)
      return known.get(stem) ?? 0
    })
    word = {
      text,
      folded,
      stems,
      sound: soundOf(folded),
      type: typeOf(text),
      bytes: Buffer.byteLength(folded),
    }
    if (this.#words.size >= MAX_CACHED) this.#words.clear()
    this.#words.set(text, word)
    return word
  }

  read(text: string, fingerprint: number): Text {
    return { text, fingerprint, words: tokenTextsOf(text).map((token) => this.word(token)) }
  }
}
