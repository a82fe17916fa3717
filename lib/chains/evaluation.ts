import { tiersOf } from '../dataset/tiers.ts'
import { chrf } from '../metrics/chrf.ts'
import type { EvaluationHooks, Flag, Inspection, OutputTexts } from '../workspace/evaluation-hooks.ts'

/** A chain is cut into this many parts to show how quality goes with position. */
const PARTS = 10

/** Under this share of the reference's length, an output has stopped early whatever its lines say. */
const FAR_TOO_SHORT = 0.7
/** By how much chrF a last line must prefer one line of the reference to another to be placed there. */
const CLEARLY_CLOSER = 10

const BLANK = /^[ \t\r]*$/

/** An output without any blank lines around it that the source does not have. */
function trimLines(output: string, source: string): string {
  const [lines, wanted] = [output.split('\n'), source.split('\n').length]
  let [start, end] = [0, lines.length]
  while (end > wanted && BLANK.test(lines[end - 1]!)) end--
  while (end - start > wanted && BLANK.test(lines[start]!)) start++
  return lines.slice(start, end).join('\n')
}

function stopsEarly({ reference, output }: OutputTexts): boolean {
  const text = output.trimEnd()
  if (text.length < FAR_TOO_SHORT * reference.length) return true
  const [lines, wanted] = [text.split('\n'), reference.trimEnd().split('\n')]
  if (lines.length === 1 || lines.length >= wanted.length) return false
  // Merged lines still end with the reference's last. Lines that were cut off end with an earlier one.
  const last = lines.at(-1)!
  return chrf(last, wanted[lines.length - 1]!) > chrf(last, wanted.at(-1)!) + CLEARLY_CLOSER
}

/** A line belongs to the part of the reference in which its middle lies. */
function partsOf(lines: readonly string[], reference: string): Inspection['parts'] {
  const parts = Array.from({ length: PARTS }, () => ({ output: '', reference: '' }))
  let offset = 0
  for (const [index, line] of reference.split('\n').entries()) {
    const part = parts[Math.floor((PARTS * (offset + line.length / 2)) / (reference.length + 1))]!
    part.output += lines[index]
    part.reference += line
    offset += line.length + 1
  }
  return parts
}

function inspect(texts: OutputTexts, common: Flag[]): Inspection {
  if (common.includes('missing')) return { flags: common }
  const { source, reference, output } = texts
  const lines = output.split('\n')
  const aligned = [source, reference].every((text) => text.split('\n').length === lines.length)
  const flags = new Set<Flag>(aligned ? [] : ['unaligned'])
  if (stopsEarly(texts)) flags.add('stopsEarly')
  for (const flag of common) flags.add(flag)
  return { flags: [...flags], parts: aligned ? partsOf(lines, reference) : undefined }
}

export const chainEvaluation: EvaluationHooks = {
  groups: {
    key: 'tiers',
    label: 'Tier',
    column: 'difficulty',
    names: (manifest) => tiersOf(manifest).map(({ name }) => name),
  },
  range: { column: 'in_range', outside: 'outside their tier’s range' },
  length: { column: 'word_count_en', label: 'English words' },
  hasLines: true,
  clean: trimLines,
  flags: ['unaligned'],
  inspect,
}
