import { formatCount } from '../base/format.ts'
import { LINE_FORMATS, type ReportTable, TABLE_FORMATS, type TableFormat } from '../base/report-table.ts'
import { formatFor, pairTable } from '../metrics/ranking-tables.ts'
import type { Contrast } from './contrast.ts'
import type { Example } from './examples.ts'
import type { EvaluationReport } from './report-types.ts'
import {
  agreementTable,
  breakdownTable,
  droppedTable,
  flagTable,
  lengthTable,
  rankingMetric,
  scoresTable,
  wordTable,
} from './tables.ts'

/** With more systems than this, only neighbours in the ranking are listed. */
const MAX_PAIRED_SYSTEMS = 6
const MAX_DROPPED = 10

function pairsOf(report: EvaluationReport): ReportTable {
  const metric = rankingMetric(report)
  const { ranking, differences } = metric
  if (ranking.length <= MAX_PAIRED_SYSTEMS) return pairTable(metric, metric)
  const placeOf = (name: string): number => ranking.findIndex(({ system }) => system === name)
  const neighbours = differences.filter(
    ({ first, second }) => Math.abs(placeOf(first) - placeOf(second)) === 1,
  )
  const table = pairTable(metric, { ranking, differences: neighbours })
  return {
    ...table,
    title: `Neighbours in the ranking (the JSON has all ${formatCount(differences.length)} pairs)`,
  }
}

function exampleLines(
  report: EvaluationReport,
  { id, line, source, references, outputs }: Example,
): string[] {
  const format = formatFor(rankingMetric(report), report.ranking)
  return [
    `${report.noun} ${id}${line ? `, line ${line}` : ''}${source ? `: ${source}` : ''}`,
    ...references.map((text) => `Reference: ${text}`),
    ...outputs.map(
      ({ system, text, score }) => `${system} (${score === null ? 'no score' : format(score)}): ${text}`,
    ),
  ]
}

/** `remarks` are said beside the report's own notes. */
export function summaryOf(
  report: EvaluationReport,
  format: TableFormat,
  remarks: readonly string[],
  pair?: Contrast,
): string {
  const { prose, code } = LINE_FORMATS[format]
  const draw = (table: ReportTable): string => (table.rows.length > 0 ? TABLE_FORMATS[format](table) : '')
  const [first, second] = pair?.sides ?? []
  const contrasted = first &&
    second && [
      draw(lengthTable(report, first.system, second.system)),
      ...[first, second].flatMap((side) => [
        draw(wordTable(report, side, (side === first ? second : first).system)),
        prose(
          `${side.system} scores better on ${formatCount(side.rows)} of the ${report.noun}s, and by most on these:`,
        ),
        ...side.examples.map((example) => exampleLines(report, example).map(prose).join('\n')),
      ]),
    ]
  const advice = [
    report.systems.some(({ missing, rows }) => missing > rows / 2) &&
      'If only some rows were meant to be translated, say so with --subset or --view.',
    report.leftOut.outOfRange > 0 &&
      `To count the ${report.noun}s outside their range too, add --out-of-range.`,
  ].filter((text) => typeof text === 'string')
  const others = report.metrics.flatMap(({ key, signature }) =>
    key === report.metric ? [] : (signature ?? []),
  )
  return [
    ...[
      scoresTable(report),
      ...report.breakdowns.map((breakdown) => breakdownTable(report, breakdown)),
      pairsOf(report),
      flagTable(report),
      droppedTable(report, MAX_DROPPED),
      ...report.agreement.map((agreement) => agreementTable(report, agreement)),
    ].map(draw),
    ...(contrasted ?? []),
    [...report.notes, ...advice, ...remarks]
      .map(prose)
      .concat([report.signature, ...others].map(code))
      .join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n')
}
