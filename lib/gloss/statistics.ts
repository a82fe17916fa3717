import { formatCount, formatShare, formatTable } from '../base/format.ts'
import type { Chunk } from './chunk.ts'

export interface SplitStatistics {
  split: string
  documents: number
  chunks: number
  chunksWithHit: number
  phrases: number
  found: number
  aligned: number
  bracketed: number
}

/** Counts one split's chunks as they go by. */
export class SplitTally {
  readonly statistics: SplitStatistics
  readonly #documents = new Set<string>()

  constructor(split: string) {
    this.statistics = {
      split,
      documents: 0,
      chunks: 0,
      chunksWithHit: 0,
      phrases: 0,
      found: 0,
      aligned: 0,
      bracketed: 0,
    }
  }

  add({ document, terms }: Chunk): void {
    const { statistics } = this
    statistics.documents = this.#documents.add(document).size
    statistics.chunks++
    if (terms.some((term) => term.found)) statistics.chunksWithHit++
    for (const { found, twi, bracketed } of terms) {
      statistics.phrases++
      if (found) statistics.found++
      if (twi) statistics.aligned++
      if (bracketed) statistics.bracketed++
    }
  }
}

export function statisticsTable(splits: readonly SplitStatistics[]): string {
  const share = (part: number, whole: number): string => `${formatCount(part)} (${formatShare(part, whole)})`
  return formatTable(
    ['Split', 'Documents', 'Chunks', 'With a dictionary hit', 'Phrases', 'Found', 'Aligned'],
    splits.map(({ split, documents, chunks, chunksWithHit, phrases, found, aligned }) => [
      split,
      documents,
      chunks,
      share(chunksWithHit, chunks),
      phrases,
      share(found, phrases),
      share(aligned, phrases),
    ]),
  )
}
