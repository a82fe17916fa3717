import { counted, formatCount, formatInterval, formatScore, formatShare } from '../base/format.ts'
import { LINE_FORMATS, type ReportTable, TABLE_FORMATS, type TableFormat } from '../base/report-table.ts'
import { QUALITY_HEADINGS, qualityOf } from './progress.ts'
import type { RatingsReport } from './report.ts'
import { type AnyReport, reportTables } from './tables.ts'

/** What a terminal shows of a long table. */
const MAX_TEXT_ROWS = 30

function headline({ mean, interval, alpha, undefined: why, ...report }: RatingsReport): string[] {
  const bounds = interval ? formatInterval(interval) : `undefined, because ${why.interval}`
  return [
    `${counted(report.ratings, 'rating')} of ${counted(report.items, 'item')} by ${counted(report.annotators, 'annotator')}` +
      (report.unscored > 0 ? `, and ${counted(report.unscored, 'answer')} without a score` : ''),
    ...(report.leftOut.length > 0 ? [`Left out of the results: ${report.leftOut.join(', ')}`] : []),
    `Mean: ${mean === null ? `undefined, because ${why.mean}` : `${formatScore(mean)} (95% interval: ${bounds})`}`,
    `Krippendorff's alpha (${report.level}): ${alpha === null ? `undefined, because ${why.alpha}` : alpha.toFixed(5)}`,
  ]
}

/** The page has progress bars, a chart and the items' text in place of the tables that are added here. */
function tablesOf(report: AnyReport): ReportTable[] {
  const { progress = [], ratings, distribution, disputed } = report
  return [
    {
      title: 'Annotators',
      header: ['Annotator', 'Done', 'Of', ...QUALITY_HEADINGS],
      rows: progress.map((person) => [person.name, person.done, person.total, ...qualityOf(person)]),
    },
    {
      title: 'Distribution',
      header: ['Score', 'Ratings', 'Share'],
      rows:
        ratings > 0
          ? distribution.map(({ label, count }) => [label, count, formatShare(count, ratings)])
          : [],
    },
    ...reportTables(report),
    {
      title: 'Most disagreed on',
      header: ['Item', 'Deviation', 'Lowest', 'Highest'],
      rows: (report.level === 'nominal' ? [] : disputed).map(({ item, system, deviation, scores }) => {
        const sorted = scores.map(({ score }) => score).sort((a, b) => a - b)
        return [
          system ? `${item} (${system})` : item,
          formatScore(deviation),
          ...[sorted[0]!, sorted.at(-1)!].map((score) => `${Number(score.toFixed(2))}`),
        ]
      }),
    },
  ]
}

/** The report for a terminal, a job's page or a paper. */
export function summarise(report: AnyReport & { notes?: string[] }, format: TableFormat = 'text'): string {
  const { prose, code } = LINE_FORMATS[format]
  const draw = (table: ReportTable): string | undefined => {
    const { title, note, rows } = table
    if (rows.length === 0) return note && prose(`${title}: ${note}`)
    if (format !== 'text' || 'ranking' in table || rows.length <= MAX_TEXT_ROWS)
      return TABLE_FORMATS[format](table)
    const more = `${formatCount(rows.length - MAX_TEXT_ROWS)} more are in the JSON.`
    return `${TABLE_FORMATS.text({ ...table, rows: rows.slice(0, MAX_TEXT_ROWS) })}\n${more}`
  }
  const { campaign, notes = campaign?.notes ?? [] } = report
  return [
    ...[campaign?.title ?? [], notes].flat().map(prose),
    headline(report).map(prose).join('\n'),
    ...tablesOf(report).map(draw),
    code(report.signature),
  ]
    .filter(Boolean)
    .join('\n\n')
}
