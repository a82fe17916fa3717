import { findWholeWords, fold, type Span, textOf, tokensOf } from '../base/words.ts'
import { type Corpus, type Sentence, tokensWithin } from './corpus.ts'
import { SoundMatcher, soundOf } from './spelling.ts'

/** Every translation that the dictionary offers for an English word or phrase, folded. */
export type Translations = (english: string) => readonly string[]

export const MAX_SIMILARITY = 255

/** Where some translations stand in a line of Twi, which is already folded. */
export function dictionarySpans(folded: string, candidates: readonly string[]): Span[] {
  const spans: Span[] = []
  for (const candidate of candidates) spans.push(...findWholeWords(folded, candidate))
  return spans
}

/** `wordEntries` holds the translations of each word of the English vocabulary. */
function markDictionaryPairs(
  { line, english, twi }: Sentence,
  cells: Uint8Array,
  wordEntries: (readonly string[])[],
  translations: Translations,
): void {
  const folded = fold(line.twi)
  let twiTokens: Span[] | undefined
  function mark(rows: Span, candidates: readonly string[]): void {
    for (const target of dictionarySpans(folded, candidates)) {
      const columns = tokensWithin((twiTokens ??= tokensOf(line.twi)), target)
      for (let row = rows.start; row < rows.end; row++) {
        cells.fill(MAX_SIMILARITY, row * twi.length + columns.start, row * twi.length + columns.end)
      }
    }
  }
  english.forEach((word, row) => {
    if (wordEntries[word]!.length > 0) mark({ start: row, end: row + 1 }, wordEntries[word]!)
  })
  for (const phrase of line.phrases) {
    const text = textOf(line.english, phrase)
    // A single word has been looked up already.
    const candidates = /\W/.test(text) ? translations(text) : []
    if (candidates.length > 0) mark(tokensWithin(tokensOf(line.english), phrase), candidates)
  }
}

/** For each cell, what is known before any counting: how alike its words look, or that the dictionary pairs them. */
export function similarityOf(
  { english, twi, sentences, cells }: Corpus,
  translations?: Translations,
): Uint8Array {
  const [englishSounds, twiSounds] = [english.words.map(soundOf), twi.words.map(soundOf)]
  // Two short words are often the same by chance.
  const whenIdentical = english.words.map((word) => (word.length > 2 || /\d/.test(word) ? 1 : 0.3))
  const twiNumbers = new Map(twi.words.map((word, number) => [word, number]))
  const wordEntries = translations ? english.words.map(translations) : []
  const matcher = new SoundMatcher()
  const similarity = new Uint8Array(cells)
  for (const sentence of sentences) {
    let cell = sentence.firstCell
    for (const first of sentence.english) {
      const identical = twiNumbers.get(english.words[first]!)
      matcher.load(englishSounds[first]!)
      for (const second of sentence.twi) {
        const resemblance =
          second === identical ? whenIdentical[first]! : matcher.similarity(twiSounds[second]!)
        similarity[cell++] = MAX_SIMILARITY * resemblance
      }
    }
    if (translations)
      markDictionaryPairs(sentence, similarity.subarray(sentence.firstCell), wordEntries, translations)
  }
  return similarity
}
