import { characterMatches, chrfMetric, matchesOf } from './chrf.ts'
import { numberWords } from './grams.ts'
import { splitOnSpace } from './tokenizers.ts'

const WORD_ORDERS = 2
const IS_PUNCTUATION = Uint8Array.from(
  { length: 128 },
  (_, code) => +/[!-/:-@[-`{-~]/.test(String.fromCharCode(code)),
)

/** One sign at a word's end, or else at its start, is a word of its own. */
function wordsOf(text: string): string[] {
  const words: string[] = []
  for (const word of splitOnSpace(text)) {
    const isSign = (index: number): boolean =>
      word.charCodeAt(index) < 128 && IS_PUNCTUATION[word.charCodeAt(index)] === 1
    const cut = isSign(word.length - 1) ? word.length - 1 : isSign(0) ? 1 : 0
    if (cut === 0) words.push(word)
    else words.push(word.slice(0, cut), word.slice(cut))
  }
  return words
}

export const CHRF_PLUS = chrfMetric('chrfpp', WORD_ORDERS, (segment) => {
  const { references, outputs } = numberWords(segment.references.map(wordsOf), segment.outputs.map(wordsOf))
  return characterMatches(segment).map((characters, reference) => {
    const words = matchesOf(references[reference]!, outputs, WORD_ORDERS)
    return characters.map((counts, output) => counts.concat(words[output]!))
  })
})
