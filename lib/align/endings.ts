import { sum } from '../base/collections.ts'
import { Vocabulary } from './corpus.ts'
import { WORD_CLASSES } from './tagger.ts'

const SMOOTHING = 30

/** Learns which English parts of speech go with which endings and short words: a clue to words never seen before. */
export class Endings {
  readonly #ofWord: number[]
  readonly #odds: Float64Array
  readonly #links: Float64Array

  constructor({ words }: Vocabulary) {
    const endings = new Vocabulary()
    this.#ofWord = words.map((word) => endings.add(word.length <= 3 ? word : `-${word.slice(-2)}`))
    this.#links = new Float64Array(endings.words.length * WORD_CLASSES)
    this.#odds = this.#links.map(() => 1)
  }

  oddsOf(wordClass: number, twi: number): number {
    return this.#odds[this.#ofWord[twi]! * WORD_CLASSES + wordClass]!
  }

  count(wordClass: number, twi: number, amount: number): void {
    this.#links[this.#ofWord[twi]! * WORD_CLASSES + wordClass]! += amount
  }

  /** Turns the links counted so far into odds. */
  learn(): void {
    const ofClass = new Float64Array(WORD_CLASSES).fill(1)
    this.#links.forEach((links, index) => (ofClass[index % WORD_CLASSES]! += links))
    const total = sum(ofClass, Number)
    for (let first = 0; first < this.#links.length; first += WORD_CLASSES) {
      const row = this.#links.subarray(first, first + WORD_CLASSES)
      const ofEnding = sum(row, Number)
      row.forEach((links, wordClass) => {
        this.#odds[first + wordClass] =
          ((links * total) / ofClass[wordClass]! + SMOOTHING) / (ofEnding + SMOOTHING)
      })
    }
  }
}
