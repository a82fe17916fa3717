import { chrf } from '../metrics/chrf.ts'
import { scoreOfRow } from '../metrics/metric.ts'
import type { Flag } from '../workspace/evaluation-hooks.ts'
import type { Comparison } from './comparison.ts'
import { translatedAt } from './segments.ts'

/** Of a longer text, an example shows a part. */
const MAX_CHARACTERS = 2000

/** A row with its texts, for reading. */
export interface Example {
  id: string
  source: string
  references: string[]
  /** Scores are of the whole row, by the metric that ranks. */
  outputs: { system: string; text: string; score: number | null; flags: Flag[] }[]
  /** Of a row of many aligned lines, only this one is shown. From 1. */
  line?: number
}

const shortened = (text: string): string =>
  text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS).replace(/[\ud800-\udbff]$/, '')}…` : text

/** The line on which the first of two outputs leads most in chrF, weighed by its length. */
function tellingLine(source: string, reference: string, outputs: readonly string[]): number | undefined {
  const [wanted, ...others] = [reference, ...outputs, source].map((text) => text.split('\n'))
  if (outputs.length !== 2 || others.some(({ length }) => length !== wanted!.length)) return undefined
  const gaps = wanted!.map(
    (line, index) => line.length * (chrf(others[0]![index]!, line) - chrf(others[1]![index]!, line)),
  )
  return gaps.reduce((widest, gap, index) => (gap > gaps[widest]! ? index : widest), 0)
}

/** Some rows of a comparison, with the outputs of some of its systems. Of two, the `better` picks the line. */
export async function examplesAt(
  comparison: Comparison,
  rows: readonly number[],
  shown: readonly number[],
  better = 0,
): Promise<Example[]> {
  const { set, metric } = comparison
  const systems = shown.map((system) => comparison.systems[system]!)
  const places = rows.map((row) => comparison.rows[row]!)
  const translated = await translatedAt(set, systems, places)
  return rows.map((row, index) => {
    const { references, translations } = translated.get(places[index]!)!
    const { source, reference } = translations[0]!
    const texts = translations.map((own) => own!.output)
    const line = set.hooks.hasLines
      ? tellingLine(source, reference, better === 0 ? texts : texts.toReversed())
      : undefined
    const excerpt = (text: string): string =>
      shortened(line === undefined ? text : (text.split('\n')[line] ?? ''))
    return {
      id: set.ids[places[index]!]!,
      source: excerpt(source),
      references: references.map(excerpt),
      outputs: shown.map((system, place) => {
        const score = scoreOfRow(metric, metric.entrants[system]!.counts, row)
        const { flags } = comparison.outputs[system]![row]!
        return {
          system: systems[place]!.name,
          text: excerpt(texts[place]!),
          score: Number.isNaN(score) ? null : score,
          flags,
        }
      }),
      line: line === undefined ? undefined : line + 1,
    }
  })
}

/** The first `size` rows in which a system's output has a flag. */
export function flaggedExamples(
  comparison: Comparison,
  system: number,
  flag: Flag,
  size: number,
): Promise<Example[]> {
  const rows = [...comparison.rows.keys()].filter((row) =>
    comparison.outputs[system]![row]!.flags.includes(flag),
  )
  return examplesAt(comparison, rows.slice(0, size), [system])
}
