import type { Alignment } from '../align/aligner.ts'
import { phraseKey, textOf } from '../base/words.ts'
import type { Chunk } from './chunk.ts'
import type { ChunkDraft } from './drafts.ts'
import { joinLines } from './packing.ts'
import { shiftedTerm, type TermOptions, termsOfLine } from './terms.ts'

export function phraseKeysOf(drafts: readonly ChunkDraft[]): Set<string> {
  const keys = new Set<string>()
  for (const { english, phrases } of drafts.flatMap((draft) => draft.lines)) {
    for (const phrase of phrases) keys.add(phraseKey(textOf(english, phrase)))
  }
  return keys
}

/** Joins a draft's lines, and gives its phrases their entries and their spans. */
export function finishChunk(
  { id, document, lines }: ChunkDraft,
  split: string,
  matches: Alignment['matches'],
  options: TermOptions,
): Chunk {
  // The first line's breaks are not in the chunk.
  let englishEnd = -lines[0]!.breaks
  let twiEnd = englishEnd
  const terms = lines.flatMap((line) => {
    const [englishStart, twiStart] = [englishEnd + line.breaks, twiEnd + line.breaks]
    englishEnd = englishStart + line.english.length
    twiEnd = twiStart + line.twi.length
    return termsOfLine(line, matches.get(line) ?? [], options).map((term) =>
      shiftedTerm(term, englishStart, twiStart),
    )
  })
  const [english, twi] = [joinLines(lines, 'english'), joinLines(lines, 'twi')]
  return { id, document: document.id, split, english, twi, terms }
}
