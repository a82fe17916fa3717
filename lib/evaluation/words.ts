/** Scripts that are written without spaces, in which only a dictionary finds the words. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`
const LETTER = String.raw`[[\p{L}\p{M}\p{N}\u200c\u200d]--${UNSPACED}]`

// A run is bounded, because `Intl.Segmenter` takes quadratic time.
const PIECE = new RegExp(
  String.raw`(${UNSPACED}{1,200}\p{M}*)|${LETTER}+|\s+|.(?:\p{M}|\p{EMod}|\u200d.)*`,
  'gsv',
)
const WORD = /[\p{L}\p{N}]/u

let segmenter: Intl.Segmenter | undefined

/** A text's words, spaces and signs, in any script. Joined, they are the text. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = []
  for (const [piece, unspaced] of text.matchAll(PIECE)) {
    if (unspaced === undefined) pieces.push(piece)
    else
      for (const { segment } of (segmenter ??= new Intl.Segmenter('en', { granularity: 'word' })).segment(
        piece,
      ))
        pieces.push(segment)
  }
  return pieces
}

/** How often a text has each word, in lower case. */
export function wordCounts(text: string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const piece of piecesOf(text.toLowerCase()))
    if (WORD.test(piece)) counts.set(piece, (counts.get(piece) ?? 0) + 1)
  return counts
}
