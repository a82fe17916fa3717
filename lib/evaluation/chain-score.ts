import { type ChrfCounts, chrfCounts, chrfCountsInParts } from '../metrics/chrf.ts'
import { repeatsItself, stopsEarly, type Texts } from './faults.ts'
import { type Flag, PARTS, type ScoredOutput } from './score.ts'

const BLANK = /^[ \t\r]*$/

/** An output's lines, less any blank ones around them that the source does not have. */
function linesOf(output: string, wanted: number): string[] {
  const lines = output.split('\n')
  let [start, end] = [0, lines.length]
  while (end > wanted && BLANK.test(lines[end - 1]!)) end--
  while (end - start > wanted && BLANK.test(lines[start]!)) start++
  return lines.slice(start, end)
}

/** The counts of the whole, then of each part. A line belongs to the part of the reference in which its middle lies. */
function countParts(lines: readonly string[], reference: string): ChrfCounts[] {
  const parts = Array.from({ length: PARTS }, () => ({ found: '', wanted: '' }))
  let offset = 0
  for (const [index, line] of reference.split('\n').entries()) {
    const part = parts[Math.floor((PARTS * (offset + line.length / 2)) / (reference.length + 1))]!
    part.found += lines[index]
    part.wanted += line
    offset += line.length + 1
  }
  return chrfCountsInParts(
    parts.map(({ found }) => found),
    parts.map(({ wanted }) => wanted),
  )
}

export function scoreChain(id: string, texts: Texts): ScoredOutput {
  const { source, reference, output } = texts
  const common = { id, terms: [], dropped: [] }
  if (output.trim() === '')
    return {
      ...common,
      translation: '',
      counts: chrfCounts(output, reference),
      flags: ['missing'],
      parts: [],
    }

  const wanted = source.split('\n').length
  const lines = linesOf(output, wanted)
  const aligned = lines.length === wanted && reference.split('\n').length === wanted
  const flags: Flag[] = []
  if (!aligned) flags.push('unaligned')
  if (stopsEarly(texts)) flags.push('stopsEarly')
  if (repeatsItself(texts)) flags.push('repeats')
  const [counts, ...parts] = aligned ? countParts(lines, reference) : [chrfCounts(output, reference)]
  return { ...common, translation: lines.join('\n'), counts: counts!, flags, parts: parts.flat() }
}
