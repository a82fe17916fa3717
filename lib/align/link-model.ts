import type { Corpus, Sentence } from './corpus.ts'
import { Endings } from './endings.ts'
import { createGrid } from './grid.ts'
import { Lexicon } from './lexicon.ts'
import { MAX_SIMILARITY, similarityOf, type Translations } from './similarity.ts'
import { isNominal, WORD_CLASSES } from './tagger.ts'
import { weighWithoutOrder, WordOrder } from './word-order.ts'

/** Word order is learnt anew after this many sentences, so that a large corpus needs fewer passes. */
const UPDATE_EVERY = 2000
/** Links weaker than this are not counted. */
const FAINT = 0.03
const SIMILARITY_ODDS = Float64Array.from({ length: MAX_SIMILARITY + 1 }, (_, similarity) =>
  Math.exp((4.5 * similarity) / MAX_SIMILARITY),
)

/**
 * Learns which words translate which from a corpus alone. Two hidden Markov models, one for each direction, share
 * their counts, and count a link only as far as both believe in it. A sentence is always judged by the counts of
 * all the others, so a rare word cannot vouch for itself.
 */
export class LinkModel {
  readonly corpus: Corpus
  readonly similarity: Uint8Array
  /** The probabilities of the sentence that was weighed last. */
  readonly grid = createGrid()
  /** For each Twi word, how many of its links lead to the kinds of English word that terms are made of. */
  readonly nominalLinks: Float64Array
  /** For each sentence, its links as pairs of numbers: the cell in its grid, and the link's strength. */
  readonly #links = new Map<Sentence, number[]>()
  readonly #lexicons: Lexicon[]
  readonly #endings: Endings
  readonly #twiOrder = new WordOrder(WORD_CLASSES ** 2)
  readonly #englishOrder = new WordOrder(WORD_CLASSES ** 2)
  #passes = 0

  constructor(corpus: Corpus, translations?: Translations) {
    this.corpus = corpus
    this.similarity = similarityOf(corpus, translations)
    this.nominalLinks = new Float64Array(corpus.twi.words.length)
    this.#lexicons = [new Lexicon(corpus, 3, 15), new Lexicon(corpus, 6, 1.5)]
    this.#endings = new Endings(corpus.twi)
  }

  /** One pass of training. */
  learn(): void {
    this.corpus.sentences.forEach((sentence, done) => {
      this.weigh(sentence)
      if (done % UPDATE_EVERY === UPDATE_EVERY - 1) this.#update()
    })
    this.#update()
    this.#passes++
  }

  #update(): void {
    this.#endings.learn()
    if (this.#passes === 0) return
    this.#twiOrder.learn()
    this.#englishOrder.learn()
  }

  /** Fills the grid for a sentence, and replaces the sentence's links in the counts. */
  weigh(sentence: Sentence): void {
    this.#count(sentence, -1)
    this.#startOdds(sentence)
    for (const lexicon of this.#lexicons) lexicon.refine(sentence, this.grid)
    this.#finishOdds(sentence)
    this.#applyWordOrder(sentence)
    this.#keepAgreedLinks(sentence)
    this.#count(sentence, 1)
  }

  #count(sentence: Sentence, sign: 1 | -1): void {
    const { english, twi, line, firstCell } = sentence
    const links = this.#links.get(sentence) ?? []
    for (let index = 0; index < links.length; index += 2) {
      const across = links[index]! | 0
      const amount = sign * links[index + 1]!
      const row = (across / twi.length) | 0
      const word = twi[across % twi.length]!
      for (const lexicon of this.#lexicons) lexicon.count(firstCell + across, english[row]!, word, amount)
      this.#endings.count(line.classes[row]!, word, amount)
      if (isNominal(line.classes[row]!)) this.nominalLinks[word]! += amount
    }
  }

  #startOdds({ english: { length: rows }, twi, line, firstCell }: Sentence): void {
    const { toTwi, toEnglish } = this.grid
    for (let row = 0, across = 0; row < rows; row++) {
      for (let column = 0; column < twi.length; column++, across++) {
        const similarity = SIMILARITY_ODDS[this.similarity[firstCell + across]!]!
        toEnglish[across] = similarity * this.#endings.oddsOf(line.classes[row]!, twi[column]!)
        toTwi[column * rows + row] = toEnglish[across]!
      }
    }
  }

  /** Similarity counts again, since the counts of a common word drown it; and links near the diagonal gain a little. */
  #finishOdds({ english: { length: rows }, twi: { length: columns }, firstCell }: Sentence): void {
    const { toTwi, toEnglish } = this.grid
    const step = 1 / columns
    for (let row = 0, across = 0; row < rows; row++) {
      const position = (row + 0.5) / rows
      for (let column = 0; column < columns; column++, across++) {
        const nearness = 1.3 - Math.abs(position - (column + 0.5) * step)
        const factor = nearness * SIMILARITY_ODDS[this.similarity[firstCell + across]!]!
        toTwi[column * rows + row]! *= factor
        toEnglish[across]! *= factor
      }
    }
  }

  /** Jumps depend on the English parts of speech, which is how "adjective, noun" learns to turn around. */
  #applyWordOrder({ english, twi, line: { classes } }: Sentence): void {
    const { toTwi, toEnglish } = this.grid
    if (this.#passes === 0) {
      weighWithoutOrder(toTwi, twi.length, english.length)
      weighWithoutOrder(toEnglish, english.length, twi.length)
      return
    }
    const tagged = english.map((_, row) => classes[row]! * WORD_CLASSES + (row > 0 ? classes[row - 1]! : 0))
    const untagged = twi.map(() => 0)
    this.#twiOrder.weigh({ odds: toTwi, sourceContexts: tagged, wordContexts: untagged })
    this.#englishOrder.weigh({ odds: toEnglish, sourceContexts: untagged, wordContexts: tagged })
  }

  #keepAgreedLinks(sentence: Sentence): void {
    const { toTwi, toEnglish } = this.grid
    const rows = sentence.english.length
    const columns = sentence.twi.length
    const links: number[] = []
    for (let row = 0, across = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, across++) {
        const both = toTwi[column * rows + row]! * toEnglish[across]!
        if (both > FAINT * FAINT) links.push(across, Math.sqrt(both))
      }
    }
    this.#links.set(sentence, links)
  }
}
