import { fold, type Span, tokenTextsOf } from '../base/words.ts'
import type { PhrasedLine } from './aligner.ts'

/** The distinct words of one language, numbered, with how often each occurs. */
export class Vocabulary {
  readonly words: string[] = []
  readonly counts: number[] = []
  total = 0
  readonly #numbers = new Map<string, number>()

  add(word: string, count = 1): number {
    let number = this.#numbers.get(word)
    if (number === undefined) {
      number = this.words.push(word) - 1
      this.counts.push(0)
      this.#numbers.set(word, number)
    }
    this.counts[number]! += count
    this.total += count
    return number
  }
}

/** A line as numbers. It has a cell for each English token with each Twi token, an English token to a row. */
export interface Sentence {
  line: PhrasedLine
  english: number[]
  twi: number[]
  /** Where its cells begin among the corpus's. */
  firstCell: number
}

export class Corpus {
  readonly sentences: Sentence[] = []
  readonly english = new Vocabulary()
  readonly twi = new Vocabulary()
  /** For each English word, the sentences that it stands in and its row in each. */
  readonly rowsOfWord: { sentences: Sentence[]; rows: number[] }[] = []
  cells = 0

  add(line: PhrasedLine): void {
    const [english, twi] = [numbered(line.english, this.english), numbered(line.twi, this.twi)]
    const sentence = { line, english, twi, firstCell: this.cells }
    this.sentences.push(sentence)
    english.forEach((word, row) => {
      const indices = (this.rowsOfWord[word] ??= { sentences: [], rows: [] })
      indices.sentences.push(sentence)
      indices.rows.push(row)
    })
    this.cells += english.length * twi.length
  }
}

function numbered(text: string, vocabulary: Vocabulary): number[] {
  return tokenTextsOf(fold(text)).map((token) => vocabulary.add(token))
}

/** The tokens that a span of the text touches, as a span of their positions. */
export function tokensWithin(tokens: readonly Span[], { start, end }: Span): Span {
  return {
    start: tokens.findIndex((token) => token.end > start),
    end: tokens.findLastIndex((token) => token.start < end) + 1,
  }
}
