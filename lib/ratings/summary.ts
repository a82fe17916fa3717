import {
  counted,
  formatAgreement,
  formatCount,
  formatInterval,
  formatScore,
  formatShare,
  formatTable,
} from '../base/format.ts'
import type { GroupMean, RatingsReport } from './report.ts'
import type { CampaignReport } from './results.ts'

const MAX_ROWS = 30

function table(header: string[], rows: (string | number)[][]): string | undefined {
  if (rows.length === 0) return undefined
  const more = rows.length > MAX_ROWS ? `\n${formatCount(rows.length - MAX_ROWS)} more are in the JSON.` : ''
  return formatTable(header, rows.slice(0, MAX_ROWS)) + more
}

function meansTable(heading: string, groups: GroupMean[]): string | undefined {
  return table(
    [heading, 'Items', 'Mean', '95% interval'],
    groups.map((group) => [group.name, group.items, formatScore(group.value), formatInterval(group)]),
  )
}

function headline({ mean, interval, alpha, undefined: why, ...report }: RatingsReport): string {
  const bounds = interval ? formatInterval(interval) : `undefined, because ${why.interval}`
  return [
    `${counted(report.ratings, 'rating')} of ${counted(report.items, 'item')} by ${counted(report.annotators, 'annotator')}` +
      (report.unscored > 0 ? `, and ${counted(report.unscored, 'answer')} without a score` : ''),
    `Mean: ${mean === null ? `undefined, because ${why.mean}` : `${formatScore(mean)} (95% interval: ${bounds})`}`,
    `Krippendorff's alpha (${report.level}): ${alpha === null ? `undefined, because ${why.alpha}` : alpha.toFixed(5)}`,
  ].join('\n')
}

/** The report as text, for a terminal or a job's page. */
export function summarise(report: RatingsReport & Partial<CampaignReport> & { notes?: string[] }): string {
  const { campaign, progress = [], ratings, differences, kappa, disputed, undefined: why } = report
  const parts = [
    campaign?.title,
    ...(campaign?.notes ?? report.notes ?? []),
    headline(report),
    table(
      ['Progress', 'Done', 'Of', 'Checks passed', 'Failed'],
      progress.map(({ name, done, total, checks }) => [name, done, total, checks.passed, checks.failed]),
    ),
    ratings > 0 &&
      table(
        ['Score', 'Ratings', 'Share'],
        report.distribution.map(({ label, count }) => [label, count, formatShare(count, ratings)]),
      ),
    meansTable('Stratum', report.byStratum),
    meansTable('System', report.bySystem),
    table(
      ['Systems', 'Rows', 'Difference', '95% interval'],
      differences.map((pair) => [
        `${pair.first} − ${pair.second}`,
        pair.items,
        formatScore(pair.value),
        formatInterval(pair),
      ]),
    ),
    report.bySystem.length > 1 && why.differences && `Differences: undefined, because ${why.differences}`,
    meansTable('Annotator', report.byAnnotator),
    table(
      ['Annotators', 'Items', 'Weighted kappa'],
      kappa.map(({ first, second, items, value, reason }) => [
        `${first} and ${second}`,
        items,
        value === null ? `undefined: ${reason}` : formatAgreement(value),
      ]),
    ),
    why.kappa && `Weighted kappa: undefined, because ${why.kappa}`,
    table(
      ['Most disagreed on', 'Deviation', 'Lowest', 'Highest'],
      disputed.map(({ item, system, deviation, scores }) => {
        const sorted = scores.map(({ score }) => score).sort((a, b) => a - b)
        return [system ? `${item} (${system})` : item, formatScore(deviation), sorted[0]!, sorted.at(-1)!]
      }),
    ),
    report.signature,
  ]
  return parts.filter(Boolean).join('\n\n')
}
