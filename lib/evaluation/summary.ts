import { formatCount, formatInterval, formatScore, formatTable, listed } from '../base/format.ts'
import { languageName } from '../base/languages.ts'
import { figureOf, linesOf, type Measure } from './figures.ts'
import type { Breakdown, Measures, EvaluationReport, Result, SystemReport } from './report.ts'
import { type Flag, FLAGS } from './score.ts'

type Cell = string | number

function measureCells(measures: Measures, measure: Measure): string[] {
  const figure = figureOf(measures, measure)
  return figure ? [formatScore(figure.value), formatInterval(figure)] : ['–', '–']
}

/** A row for each tier or split, with the measures and any further columns. */
function tableOf<Figures extends Measures>(
  breakdown: Breakdown<Figures>,
  further: [heading: string, cell: (figures: Figures) => Cell][] = [],
): string {
  const headings = breakdown.splits
    ? ['Split', 'Chunks', 'chrF', '95% interval', 'Terms carried, %', '95% interval']
    : ['Tier', 'Chains', 'chrF', '95% interval']
  return formatTable(
    [...headings, ...further.map(([heading]) => heading)],
    linesOf(breakdown).map(([label, figures]) => [
      label,
      figures.rows,
      ...measureCells(figures, 'chrf'),
      ...(breakdown.splits ? measureCells(figures, 'terms') : []),
      ...further.map(([, cell]) => cell(figures)),
    ]),
  )
}

function systemSummary(report: SystemReport, language: string): string[] {
  const flagged = Object.entries(report.flagged) as [Flag, string[]][]
  const dropped = report.droppedTerms?.map(
    ({ term, dropped, given }) => `${term} (${formatCount(dropped)} of ${formatCount(given)})`,
  )
  const lists = [
    ...flagged
      .filter(([flag, ids]) => flag !== 'missing' && ids.length > 0)
      .map(([flag, ids]) => `${FLAGS[flag]}: ${listed(ids, 3)}.`),
    ...(dropped?.length ? [`Most dropped: ${listed(dropped, 5)}.`] : []),
  ]
  return [
    `${report.system}, into ${language}`,
    tableOf<Result>(
      report,
      flagged.map(([flag]) => [FLAGS[flag], (result) => result[flag] ?? 0]),
    ),
    lists.join('\n'),
  ]
}

export function summaryOf({
  target,
  systems,
  differences,
  notes,
  leftOut,
  signature,
}: EvaluationReport): string {
  const advice = [
    systems.some(({ missing, rows }) => missing > rows / 2) &&
      'If only some rows were meant to be translated, say so with --subset or --view.',
    leftOut.outOfRange > 0 && 'To count the chains outside their range too, add --out-of-range.',
  ]
  return [
    ...systems.flatMap((report) => systemSummary(report, languageName(target.language))),
    ...differences.flatMap((difference) => [
      `${difference.first} minus ${difference.second}`,
      tableOf(difference),
    ]),
    [...notes, ...advice].filter(Boolean).join('\n'),
    signature,
  ]
    .filter(Boolean)
    .join('\n\n')
}
