import anyAscii from 'any-ascii'

/** Longer words are compared by their beginnings, so that one number can hold a bit for each letter. */
const MAX_WORD_LENGTH = 30
const A = 'a'.charCodeAt(0)
const SAME_SOUND: Record<string, string> = {
  c: 'k',
  q: 'k',
  z: 's',
  y: 'i',
  j: 'i',
  w: 'v',
  x: 'ks',
  ph: 'f',
  h: '',
}

export interface Sound {
  letters: string
  /** A bit for each letter of the alphabet that it has. */
  alphabet: number
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** A word roughly as it sounds, in the letters a to z, whatever its script. */
export function soundOf(word: string): Sound {
  const letters = anyAscii(word)
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/ph|[cqzyjwxh]/g, (letters) => SAME_SOUND[letters]!)
    .replace(/(.)\1+/g, '$1')
    .slice(0, MAX_WORD_LENGTH)
  return {
    letters,
    alphabet: [...letters].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) - A)), 0),
  }
}

/** Compares one English word's sound with many others. */
export class SoundMatcher {
  /** For each letter, a bit for each place where it stands in the English word. */
  readonly #places = new Int32Array(26)
  #length = 0
  #alphabet = 0

  load({ letters: sound, alphabet }: Sound): void {
    this.#alphabet = alphabet
    this.#places.fill(0)
    this.#length = sound.length
    for (let index = 0; index < sound.length; index++)
      this.#places[sound.charCodeAt(index) - A]! |= 1 << index
  }

  /** From 0 to 1: how surely the two are a name, a loan or a cognate. Added endings count little against it. */
  similarity({ letters, alphabet }: Sound): number {
    // Most pairs fail even if every letter that both have were in the same order.
    const limit = Math.min(
      this.#length - countBits(this.#alphabet & ~alphabet),
      letters.length - countBits(alphabet & ~this.#alphabet),
    )
    return (
      this.#likenessOf(limit, letters.length) &&
      this.#likenessOf(this.#sharedLetters(letters), letters.length)
    )
  }

  #likenessOf(shared: number, otherLength: number): number {
    if (shared < 3 || 2 * shared < this.#length) return 0
    const evidence = shared - 0.6 * (this.#length - shared) - 0.3 * (otherLength - shared)
    return Math.min(1, Math.max(0, (evidence - 1.5) / 4))
  }

  /** The length of the longest common subsequence, by the bit-parallel method. */
  #sharedLetters(other: string): number {
    let unmatched = -1
    for (let index = 0; index < other.length; index++) {
      const matched = unmatched & this.#places[other.charCodeAt(index) - A]!
      unmatched = (unmatched + matched) | (unmatched - matched)
    }
    return countBits(~unmatched)
  }
}
