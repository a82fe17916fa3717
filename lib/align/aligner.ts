import type { Span } from '../base/words.ts'

/** A line of English, its translation, and what the tagger made of the English. */
export interface PhrasedLine {
  english: string
  twi: string
  /** In order, and never overlapping. */
  phrases: Span[]
  /** The part of speech of each of `tokensOf(english)`, as a number below `WORD_CLASSES`. */
  classes: number[]
}

/** The span of a line's Twi that translates a phrase. A language model gives no confidence. */
export interface Match extends Span {
  confidence: number | null
}

/** For each phrase of a line, its match or nothing. */
export type LineMatches = (Match | undefined)[]

export interface Alignment {
  /** A line that is missing has no matches. */
  matches: Map<PhrasedLine, LineMatches>
  /** What the aligner had to pass over, for the summary. */
  notes: string[]
}

/** Takes the lines of each chunk. */
export type Aligner = (
  chunks: readonly (readonly PhrasedLine[])[],
  onProgress: (share: number) => void,
) => Promise<Alignment>
