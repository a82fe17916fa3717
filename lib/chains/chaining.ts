import type { Tier } from '../dataset/tiers.ts'
import type { CorpusDocument, LineRange } from './documents.ts'

export interface ChainingRules {
  tiers: readonly Tier[]
  minWords: number
  splitDocuments: boolean
}

/** Consecutive lines of one document. */
export interface Piece extends LineRange {
  document: CorpusDocument
}

export interface Stretch {
  pieces: Piece[]
  words: number
}

export type ClosedBy = 'floor' | 'break' | 'alone' | 'end'

export interface Chain extends Stretch {
  tier: Tier
  closedBy: ClosedBy
}

export interface Chained {
  chains: Chain[]
  tooLong: Stretch[]
  tooShort: Stretch[]
}

function extend(
  stretch: Stretch,
  document: CorpusDocument,
  spans: readonly LineRange[],
  words: number,
): Stretch {
  for (const { start, end } of spans) {
    const last = stretch.pieces.at(-1)
    if (last?.document === document && last.end === start) last.end = end
    else stretch.pieces.push({ document, start, end })
  }
  stretch.words += words
  return stretch
}

const emptyStretch = (): Stretch => ({ pieces: [], words: 0 })

/** Chains are most of a build's memory. A spread object, or an array that grew by `push`, is several times larger. */
function chainOf({ pieces, words }: Stretch, tier: Tier, closedBy: ClosedBy): Chain {
  return { pieces: pieces.slice(), words, tier, closedBy }
}

/** The first pass: runs of documents on one topic, each grown to the floor of the cycle's next tier. */
export function chainDocuments(
  documents: readonly CorpusDocument[],
  lineWords: Uint32Array,
  { tiers, minWords, splitDocuments }: ChainingRules,
): Chained {
  const cycle = tiers.flatMap((tier) => Array<Tier>(tier.slots).fill(tier))
  const result: Chained = { chains: [], tooLong: [], tooShort: [] }
  let open = emptyStretch()
  let slot = 0

  function close(closedBy: ClosedBy): void {
    if (open.pieces.length === 0) return
    if (open.words < minWords) result.tooShort.push(open)
    else {
      result.chains.push(chainOf(open, cycle[slot]!, closedBy))
      slot = (slot + 1) % cycle.length
    }
    open = emptyStretch()
  }

  const fits = (words: number): boolean => open.words + words <= cycle[slot]!.ceiling

  function feed(document: CorpusDocument, spans: readonly LineRange[], words: number): void {
    if (fits(words)) {
      extend(open, document, spans, words)
      if (open.words >= cycle[slot]!.floor) close('floor')
      return
    }
    const alone = extend(emptyStretch(), document, spans, words)
    const tier = tiers.find(({ ceiling }) => words <= ceiling)
    if (tier) result.chains.push(chainOf(alone, tier, 'alone'))
    else result.tooLong.push(alone)
  }

  /** As if each line were a document. The lines that can close nothing go in together, to save an object a line. */
  function feedLines(document: CorpusDocument, span: LineRange): void {
    for (let start = span.start, end = start; start < span.end; start = end) {
      const { floor } = cycle[slot]!
      let words = lineWords[end++]!
      while (end < span.end && open.words + words + lineWords[end]! < floor) words += lineWords[end++]!
      feed(document, [{ start, end }], words)
    }
  }

  for (const document of documents) {
    const first = open.pieces[0]?.document
    if (first && (first.year !== document.year || first.domain !== document.domain)) close('break')
    if (!splitDocuments || fits(document.words)) {
      feed(document, document.spans, document.words)
      continue
    }
    for (const span of document.spans) feedLines(document, span)
  }
  close('end')
  return result
}

/** A chain's lines as few spans as possible: documents that follow each other in the corpus are read as one. */
export function spansOf({ pieces }: Stretch): LineRange[] {
  const spans: LineRange[] = []
  for (const { start, end } of pieces) {
    const last = spans.at(-1)
    if (last?.end === start) last.end = end
    else spans.push({ start, end })
  }
  return spans
}
