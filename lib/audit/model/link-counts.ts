import { Corpus } from '../../align/corpus.ts'
import { LinkModel } from '../../align/link-model.ts'
import { StemLinks } from './stem-links.ts'
import { STEMMERS, type Text, type Word, type WordList } from './words.ts'

export type Pair = [source: Text, target: Text]

/** Links weaker than this are not counted. */
const FAINT = 0.05
const PASSES = { few: 2, many: 4, manyBelowCells: 3_000_000 }

/** A pair that was learnt from, with the aligner's links between its words. */
interface Lesson {
  pair: Pair
  links: [source: Word, target: Word, strength: number][]
}

function align(pairs: readonly Pair[], lists: WordList[], onShare: (share: number) => void): Lesson[] {
  const corpus = new Corpus()
  for (const [source, target] of pairs) {
    // Parts of speech are known only for English, so every word is of one class.
    const classes = new Array<number>(source.text.length).fill(0)
    corpus.add({ english: source.text, twi: target.text, phrases: [], classes })
  }
  const model = new LinkModel(corpus)
  const passes = corpus.cells < PASSES.manyBelowCells ? PASSES.many : PASSES.few
  for (let pass = 1; pass < passes; pass++) {
    model.learn()
    onShare(pass / passes)
  }
  const [sourceWords, targetWords] = [corpus.english, corpus.twi].map(({ words }, side) =>
    words.map((word) => lists[side]!.word(word)),
  )
  const { toTwi, toEnglish } = model.grid
  return corpus.sentences.map((sentence, index) => {
    model.weigh(sentence)
    const { english: rows, twi: columns } = sentence
    const links: Lesson['links'] = []
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < columns.length; column++) {
        const both = toTwi[column * rows.length + row]! * toEnglish[row * columns.length + column]!
        if (both > FAINT * FAINT)
          links.push([sourceWords![rows[row]!]!, targetWords![columns[column]!]!, Math.sqrt(both)])
      }
    }
    return { pair: pairs[index]!, links }
  })
}

/** What the word aligner found in a sample, kept so that it can be asked about any two texts. */
export class LinkCounts {
  readonly views: StemLinks[]
  /** How many words each side has. */
  readonly totals = [0, 0]
  /** For each side, by fingerprint. */
  readonly #lessons = [new Map<number, Lesson>(), new Map<number, Lesson>()]

  /** No text may stand in two of the pairs. */
  constructor(pairs: readonly Pair[], lists: WordList[], onShare: (share: number) => void) {
    const lessons = align(pairs, lists, onShare)
    const sizes: [number, number] = [lists[0]!.size, lists[1]!.size]
    for (const list of lists) list.close()
    this.views = STEMMERS.map((_, view) => {
      const distinct = new Set<number>()
      for (const { links } of lessons)
        for (const [source, target] of links)
          distinct.add(source.stems[view]! * sizes[1] + target.stems[view]!)
      return new StemLinks(sizes, distinct.size)
    })
    for (const lesson of lessons) {
      this.#count(lesson, 1)
      lesson.pair.forEach(({ fingerprint, words }, side) => {
        this.#lessons[side]!.set(fingerprint, lesson)
        this.totals[side]! += words.length
      })
    }
  }

  /** Does some work as if neither text had been seen, so that no row vouches for itself or for its copy. */
  without<Result>(pair: Pair, work: () => Result): Result {
    const first = this.#lessons[0]!.get(pair[0].fingerprint)
    const second = this.#lessons[1]!.get(pair[1].fingerprint)
    if (first) this.#count(first, -1)
    if (second && second !== first) this.#count(second, -1)
    const result = work()
    if (first) this.#count(first, 1)
    if (second && second !== first) this.#count(second, 1)
    return result
  }

  #count({ pair, links }: Lesson, sign: 1 | -1): void {
    this.views.forEach((counts, view) => {
      for (const link of links) counts.add(link[0].stems[view]!, link[1].stems[view]!, sign * link[2])
      for (let side = 0; side < 2; side++)
        for (const { stems } of pair[side]!.words) counts.sides[side]!.occurrences[stems[view]!]! += sign
    })
  }
}
