import model from 'wink-eng-lite-web-model'
import winkNLP, { type PartOfSpeech } from 'wink-nlp'
import { type Span, tokensOf } from '../base/words.ts'

export interface TaggedWord extends Span {
  text: string
  /** In lower case. */
  normal: string
  tag: PartOfSpeech
}

export type Tagger = (line: string) => TaggedWord[]

/** wink-nlp's patterns take quadratic time on one long word. */
const NOT_PROSE = /\S{80,}|https?:\/\/[^\s)]+|(?<=\]\()[^\s)]+|<\/?[a-z][^<>]{0,200}>/g

// Each call of this loader escapes its own data once more, until the string is too long to exist.
const entityPatterns = (model.metaCER as () => unknown)()

/** Swaps what would mislead wink-nlp for something of the same length, so that offsets hold. */
function disguise(line: string): string {
  return (
    line
      .replace(NOT_PROSE, (match) => ' | '.padEnd(match.length))
      // It splits words at letters such as ɛ and ɔ.
      .replace(/(?![ -~])[\p{L}\p{M}\p{N}]/gu, (letter) =>
        (/\p{Lu}/u.test(letter) ? 'E' : 'e').repeat(letter.length),
      )
      .replace(/[’‘]/g, "'")
      .replace(/[^\S ]|[*_`]/g, ' ')
  )
}

/** A tagger remembers the words that it has met, so each build makes its own. */
export function createTagger(): Tagger {
  const nlp = winkNLP({ ...model, metaCER: () => entityPatterns }, ['pos'])
  return (line) => {
    const plain = disguise(line)
    const tokens = nlp.readDoc(plain).tokens()
    const tags = tokens.out(nlp.its.pos) as PartOfSpeech[]
    const words: TaggedWord[] = []
    let position = 0
    tokens.out().forEach((text, index) => {
      const start = plain.indexOf(text, position)
      if (start < 0) return
      position = start + text.length
      words.push({ start, end: position, text, normal: text.toLowerCase(), tag: tags[index]! })
    })
    return words
  }
}

const NOMINAL: PartOfSpeech[] = ['NOUN', 'PROPN', 'ADJ', 'NUM']
const CLASSES: PartOfSpeech[] = [...NOMINAL, 'VERB', 'AUX', 'ADV', 'DET', 'ADP', 'PRON', 'CCONJ', 'PUNCT']

/** The listed parts of speech, and 0 for all others. */
export const WORD_CLASSES = CLASSES.length + 1

/** The class of each of `tokensOf(line)`, which are cut a little differently from the tagger's words. */
export function classesOf(line: string, words: readonly TaggedWord[]): number[] {
  let index = 0
  return tokensOf(line).map(({ start }) => {
    while (index < words.length && words[index]!.end <= start) index++
    return index < words.length ? CLASSES.indexOf(words[index]!.tag) + 1 : 0
  })
}

/** Whether a class is one that terms are made of. */
export function isNominal(wordClass: number): boolean {
  return wordClass > 0 && wordClass <= NOMINAL.length
}
