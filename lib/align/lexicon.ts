import { groupBy } from '../base/collections.ts'
import { type Corpus, type Sentence, Vocabulary } from './corpus.ts'
import { type Grid, MAX_TOKENS } from './grid.ts'

/** One language's words, cut to their first letters. */
class Stems {
  readonly ofWord: number[]
  /** How many links each stem has. */
  readonly links: Float64Array
  /** One over each stem's share of the text. */
  readonly rarity: Float64Array

  constructor({ words, counts }: Vocabulary, letters: number) {
    const stems = new Vocabulary()
    this.ofWord = words.map((word, number) => stems.add(word.slice(0, letters), counts[number]))
    this.links = new Float64Array(stems.words.length)
    this.rarity = Float64Array.from(stems.counts, (count) => stems.total / count)
  }
}

/** Counts the links between stems of one length. Short stems pool a word's forms, and long ones tell words apart. */
export class Lexicon {
  readonly #english: Stems
  readonly #twi: Stems
  readonly #smoothing: number
  readonly #pairOfCell: Int32Array
  readonly #pairLinks: Float32Array
  readonly #columnRarity = new Float64Array(MAX_TOKENS)
  readonly #columnScale = new Float64Array(MAX_TOKENS)

  /** `smoothing` is how many links' worth of trust goes to the odds that this lexicon refines. */
  constructor(corpus: Corpus, letters: number, smoothing: number) {
    this.#english = new Stems(corpus.english, letters)
    this.#twi = new Stems(corpus.twi, letters)
    this.#smoothing = smoothing
    this.#pairOfCell = new Int32Array(corpus.cells)
    this.#pairLinks = new Float32Array(this.#numberPairs(corpus))
  }

  /** Numbers the pairs one English stem at a time: that needs no hash table, and keeps a row's counts close in memory. */
  #numberPairs({ rowsOfWord }: Corpus): number {
    const [pairOfCell, twiStems] = [this.#pairOfCell, this.#twi.ofWord]
    const latestPair = new Int32Array(this.#twi.links.length).fill(-1)
    let pairs = 0
    for (const words of groupBy(rowsOfWord.keys(), (word) => this.#english.ofWord[word]).values()) {
      const firstPair = pairs
      for (const word of words) {
        const { sentences, rows } = rowsOfWord[word]!
        sentences.forEach(({ twi, firstCell }, index) => {
          const base = firstCell + rows[index]! * twi.length
          for (let column = 0; column < twi.length; column++) {
            const stem = twiStems[twi[column]!]!
            if (latestPair[stem]! < firstPair) latestPair[stem] = pairs++
            pairOfCell[base + column] = latestPair[stem]!
          }
        })
      }
    }
    return pairs
  }

  /** Adds a link to the counts. A negative amount takes one out. */
  count(cell: number, english: number, twi: number, amount: number): void {
    this.#pairLinks[this.#pairOfCell[cell]!]! += amount
    this.#english.links[this.#english.ofWord[english]!]! += amount
    this.#twi.links[this.#twi.ofWord[twi]!]! += amount
  }

  /** Updates a sentence's odds, in both directions, with the counts. */
  refine({ english, twi, firstCell }: Sentence, { toTwi, toEnglish }: Grid): void {
    const smoothing = this.#smoothing
    const pairLinks = this.#pairLinks
    const pairOfCell = this.#pairOfCell
    const rows = english.length
    const columns = twi.length
    const columnRarity = this.#columnRarity
    const columnScale = this.#columnScale
    for (let column = 0; column < columns; column++) {
      const stem = this.#twi.ofWord[twi[column]!]!
      columnRarity[column] = this.#twi.rarity[stem]!
      columnScale[column] = 1 / (this.#twi.links[stem]! + smoothing)
    }
    for (let row = 0; row < rows; row++) {
      const stem = this.#english.ofWord[english[row]!]!
      const rarity = this.#english.rarity[stem]!
      const scale = 1 / (this.#english.links[stem]! + smoothing)
      for (let column = 0; column < columns; column++) {
        const across = row * columns + column
        const down = column * rows + row
        // Rounding can leave a count just under zero.
        const links = Math.abs(pairLinks[pairOfCell[firstCell + across]!]!)
        toTwi[down] = (links * columnRarity[column]! + smoothing * toTwi[down]!) * scale
        toEnglish[across] = (links * rarity + smoothing * toEnglish[across]!) * columnScale[column]!
      }
    }
  }
}
