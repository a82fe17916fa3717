import type { Rewriter } from '../audit/scope.ts'
import { readBrackets, withBrackets } from '../base/brackets.ts'
import { foldLookAlikes } from '../base/look-alikes.ts'
import type { Row } from '../base/row.ts'
import { chainLayout } from '../chains/layout.ts'
import { countWords } from '../chains/words.ts'
import { glossLayout } from '../gloss/layout.ts'
import { problemsOf } from '../gloss/invariants.ts'
import type { ChunkRow } from '../gloss/chunk.ts'

/** Mended letters leave a chunk's brackets where they were. After an edit they cannot be trusted, and go. */
function amendChunk(row: Row): Row {
  const chunk = row as unknown as ChunkRow
  const mended = { ...chunk }
  for (const column of ['english_pretranslated', 'twi_bracketed'] as const)
    mended[column] = foldLookAlikes(chunk[column])
  if (readBrackets(mended.twi_bracketed).text === chunk.twi && problemsOf(mended).length === 0) return mended
  const english = withBrackets(chunk.english, [])
  return {
    ...row,
    english_pretranslated: english,
    english_dictionary: english,
    twi_bracketed: withBrackets(chunk.twi, []),
  }
}

/** By kind. */
export const REWRITERS: Partial<Record<string, Rewriter>> = {
  chains: {
    findLayout: chainLayout,
    amend: (row) => ({ ...row, word_count_en: countWords(Buffer.from(String(row.en))) }),
  },
  gloss: { findLayout: glossLayout, amend: amendChunk },
}
