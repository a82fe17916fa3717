import type { Text, Word } from './words.ts'

const SPACE = 32
const TABLE_BITS = 20
/** Fewer letters say too little of their language. */
const MIN_LETTERS = 10
/** In deviations from the column's usual surprise: where a text is as likely foreign as not, and left out of training. */
const FOREIGN = 7.5
const OUTLIER = 3
/** In nats a byte. A column of very regular text must not make every small novelty foreign. */
const MIN_DEVIATION = 0.12

const median = (values: number[]): number => values.sort((one, other) => one - other)[values.length >> 1] ?? 0
const slotOf = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS)

/** Calls `visit` with the numbers of each byte's unigram, bigram and trigram. Bytes put all scripts on one scale. */
function eachGram(word: string, visit: (grams: number[]) => void): void {
  let history = (SPACE << 8) | SPACE
  for (const byte of Buffer.from(`${word} `)) {
    history = ((history << 8) | byte) & 0xffffff
    visit([(1 << 24) | byte, (2 << 24) | (history & 0xffff), (3 << 24) | history])
  }
}

const contextOf = (gram: number): number => (gram & ~0xff) | (4 << 24)

/** The words that show a text's language: no names, and none that the text beside it has too. */
function ownWords({ words }: Text, beside?: Text): Word[] {
  return words.filter(
    (word) =>
      word.type === 'lower' &&
      !(word.folded.length > 3 && beside?.words.some(({ folded }) => folded === word.folded)),
  )
}

/** Knows how one column's words are spelt, by trigrams, and so which texts are unlike the rest. */
export class LanguageModel {
  readonly #counts = new Float32Array(2 ** TABLE_BITS)
  #surprises = new WeakMap<Word, number>()
  #usual = 0
  #deviation = 1

  /** Learns twice, the second time without the odd texts, which would otherwise vouch for each other. */
  constructor(sample: readonly Text[]) {
    const texts = sample.map((text) => ownWords(text))
    this.#learn(texts)
    this.#learn(texts.filter((words) => this.#strangeness(words) < OUTLIER))
  }

  /** The chance that a text is in another language than its column. */
  foreignChance(text: Text, beside?: Text): number {
    // Most texts are cleared without comparing their words with the other's.
    if (this.#strangeness(ownWords(text)) < OUTLIER) return 0
    return 1 / (1 + Math.exp(1.5 * (FOREIGN - this.#strangeness(ownWords(text, beside)))))
  }

  #learn(texts: readonly Word[][]): void {
    const times = new Map<Word, number>()
    for (const words of texts) for (const word of words) times.set(word, (times.get(word) ?? 0) + 1)
    this.#counts.fill(0)
    this.#surprises = new WeakMap()
    for (const [{ folded }, count] of times) {
      eachGram(folded, (grams) => {
        for (const gram of grams) {
          this.#counts[slotOf(gram)]! += count
          this.#counts[slotOf(contextOf(gram))]! += count
        }
      })
    }
    const measured = texts.map((words) => this.#measure(words)).filter(({ bytes }) => bytes >= MIN_LETTERS)
    this.#usual = median(measured.map(({ mean }) => mean))
    const gaps = measured.map(({ mean, weight }) => Math.abs(mean - this.#usual) * weight)
    this.#deviation = Math.max(MIN_DEVIATION, 1.48 * median(gaps))
  }

  #surpriseOf(word: Word): number {
    let surprise = this.#surprises.get(word)
    if (surprise !== undefined) return surprise
    surprise = 0
    eachGram(word.folded, (grams) => {
      let chance = 1 / 256
      // One less than each count, so that a word does not vouch for itself.
      for (const gram of grams) {
        const seen = Math.max(0, this.#counts[slotOf(gram)]! - 1)
        chance = (seen + 8 * chance) / (Math.max(seen, this.#counts[slotOf(contextOf(gram))]! - 1) + 8)
      }
      surprise! -= Math.log(chance)
    })
    this.#surprises.set(word, surprise)
    return surprise
  }

  /** `weight` says how far the mean can be trusted: a short text's varies more. */
  #measure(words: readonly Word[]): { mean: number; bytes: number; weight: number } {
    let [total, bytes] = [0, 0]
    for (const word of words) {
      total += this.#surpriseOf(word)
      bytes += word.bytes + 1
    }
    return { mean: total / bytes, bytes, weight: Math.sqrt(words.length / (words.length + 8)) }
  }

  #strangeness(words: readonly Word[]): number {
    const { mean, bytes, weight } = this.#measure(words)
    return bytes < MIN_LETTERS || words.length < 3 ? 0 : ((mean - this.#usual) * weight) / this.#deviation
  }
}
