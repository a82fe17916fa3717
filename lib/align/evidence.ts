import { type Span, textOf, tokensOf } from '../base/words.ts'
import { type Sentence, tokensWithin, type Vocabulary } from './corpus.ts'
import type { LinkModel } from './link-model.ts'
import { MAX_SIMILARITY } from './similarity.ts'

/** A word of the Twi, where a hyphenated compound is one word, and what ties it to a phrase. From 0 to 1. */
export interface TwiWord extends Span {
  isSign: boolean
  /** How much it acts as an article or a particle does: common, and seldom the translation of a noun. */
  grammatical: number
  /** The chance that it comes from the phrase, by the model that explains the Twi. */
  fromPhrase: number
  /** The chance that it gives a word of the phrase, by the model that explains the English. */
  givesPhrase: number
  /** The chance that it gives some other English word that matters. */
  givesOther: number
  similarity: number
}

export interface Evidence {
  words: TwiWord[]
  /** How many words the phrase has. */
  phraseWords: number
  /** How many characters a translation of the phrase would have, at this line's ratio. */
  expectedLength: number
}

const WORDLIKE = /[\p{L}\p{N}]/u
const JOINING_HYPHEN = /(?<=[\p{L}\p{M}\p{N}])-(?=[\p{L}\p{N}])/gu
/** Keeps the words of a tiny corpus from all seeming common. */
const IMAGINED_WORDS = 3000

function commonness({ counts, total }: Vocabulary, word: number, fullShare: number): number {
  return Math.min(1, counts[word]! / (total + IMAGINED_WORDS) / fullShare)
}

/** The positions of each word's tokens. */
function compoundsOf(text: string, tokens: readonly Span[]): Span[] {
  const compounds: Span[] = []
  const joints = new Set(
    text.includes('-') ? Array.from(text.matchAll(JOINING_HYPHEN), ({ index }) => index) : [],
  )
  tokens.forEach(({ start }, position) => {
    const continues = joints.has(start) || joints.has(start - 1)
    if (continues) compounds.at(-1)!.end = position + 1
    else compounds.push({ start: position, end: position + 1 })
  })
  return compounds
}

/** The evidence for each phrase of the sentence that the model has just weighed. */
export function evidenceOf(model: LinkModel, { line, english, twi, firstCell }: Sentence): Evidence[] {
  const { corpus, grid, similarity, nominalLinks } = model
  const [englishTokens, twiTokens] = [tokensOf(line.english), tokensOf(line.twi)]
  const matters = english.map((word) => 1 - commonness(corpus.english, word, 0.01))
  const compounds = compoundsOf(line.twi, twiTokens)

  const [rows, columns] = [english.length, twi.length]
  const { toTwi, toEnglish } = grid

  /** What holds of a word whatever the phrase. */
  const words = compounds.map(({ start, end }) => {
    const first = twi[start]!
    const nominal = Math.min(1, (1.5 * nominalLinks[first]!) / corpus.twi.counts[first]!)
    let gives = 0
    for (let column = start; column < end; column++) {
      for (let row = 0; row < rows; row++) gives += toEnglish[row * columns + column]! * matters[row]!
    }
    const grammatical = commonness(corpus.twi, first, 0.004) * (1 - nominal)
    return { isSign: !WORDLIKE.test(corpus.twi.words[first]!), grammatical, gives }
  })

  function describe(slot: number, phrase: Span): TwiWord {
    const { start, end } = compounds[slot]!
    const { isSign, grammatical, gives } = words[slot]!
    let fromPhrase = 0
    let givesPhrase = 0
    let givesOther = gives
    let closest = 0
    for (let column = start; column < end; column++) {
      let from = 0
      for (let row = phrase.start; row < phrase.end; row++) {
        const across = row * columns + column
        from += toTwi[column * rows + row]!
        givesPhrase += toEnglish[across]!
        givesOther -= toEnglish[across]! * matters[row]!
        closest = Math.max(closest, similarity[firstCell + across]!)
      }
      fromPhrase = Math.max(fromPhrase, from)
    }
    return {
      start: twiTokens[start]!.start,
      end: twiTokens[end - 1]!.end,
      isSign,
      grammatical,
      fromPhrase: Math.min(1, fromPhrase),
      givesPhrase: Math.min(1, givesPhrase),
      givesOther: Math.min(1, givesOther),
      similarity: closest / MAX_SIMILARITY,
    }
  }

  return line.phrases.map((phrase) => {
    const phraseRows = tokensWithin(englishTokens, phrase)
    return {
      words: compounds.map((_, slot) => describe(slot, phraseRows)),
      phraseWords: textOf(line.english, phrase).split(/[\s-]+/).length,
      expectedLength: ((phrase.end - phrase.start + 2) * (line.twi.length + 20)) / (line.english.length + 20),
    }
  })
}
