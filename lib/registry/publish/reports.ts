// Only finished tables leave the workspace: the reports behind them name people and files.
import { formatAgreement, formatInterval, formatScore } from '../../base/format.ts'
import { languageName } from '../../base/languages.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { attachedSystems } from '../../evaluation/attached.ts'
import { isComparable, systemsInto, targetsOf } from '../../evaluation/direction.ts'
import { comparisonOptions } from '../../evaluation/options.ts'
import { isInWorkspace } from '../../evaluation/scope.ts'
import { breakdownTable, flagTable, rankingMetric, scoresTable } from '../../evaluation/tables.ts'
import { pairMatrix } from '../../metrics/ranking-tables.ts'
import { type CampaignReport, readResults, reportOf } from '../../ratings/results.ts'
import { listCampaigns } from '../../ratings/store.ts'
import { type RatingsTable, reportTables } from '../../ratings/tables.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { report as evaluate } from '../evaluation-reports.ts'
import { evaluationScope } from '../evaluation.ts'
import type { PublishedReport } from './site.ts'

const hasRows = ({ rows }: RatingsTable): boolean => rows.length > 0

/** One for each language that has systems. */
export async function evaluationReports(workspace: Workspace, dataset: Dataset): Promise<PublishedReport[]> {
  const scope = await evaluationScope(workspace, dataset)
  const attached = isInWorkspace(scope) ? await attachedSystems(scope) : []
  const reports: PublishedReport[] = []
  for (const target of targetsOf(scope)) {
    if (!systemsInto(scope, target, attached).some(isComparable)) continue
    const report = await evaluate(workspace, dataset, comparisonOptions.parse({ target: target.column }))
    const metric = rankingMetric(report)
    const tables = [
      scoresTable(report),
      ...report.breakdowns.map((breakdown) => breakdownTable(report, breakdown)),
      ...(report.ranking.length > 1 ? [pairMatrix(metric, metric)] : []),
      flagTable(report),
    ]
    const { notes, signature } = report
    reports.push({
      title: `Systems into ${languageName(target.language)}`,
      notes,
      signature,
      tables: tables.filter(hasRows),
    })
  }
  return reports
}

function overallTable({ ratings, items, annotators, mean, interval, alpha }: CampaignReport): RatingsTable {
  return {
    title: 'Overall',
    header: ['Figure', 'Value'],
    rows: [
      ['Ratings', ratings],
      ['Items', items],
      ['Annotators', annotators],
      ['Mean', mean === null ? 'Undefined' : formatScore(mean)],
      ['95% interval', interval ? formatInterval(interval) : 'Undefined'],
      ['Krippendorff’s alpha', alpha === null ? 'Undefined' : formatAgreement(alpha)],
    ],
  }
}

const namesPeople = ({ header }: RatingsTable): boolean => /^annotator/i.test(header[0] ?? '')

/** They lead to the owner's pages. */
function withoutLinks(table: RatingsTable): RatingsTable {
  const rows = table.rows.map((row) =>
    row.map((cell) => (typeof cell === 'object' ? { ...cell, href: undefined } : cell)),
  )
  return { ...table, rows }
}

/** One for each campaign on this content that has ratings and is not archived. */
export function ratingReports(workspace: Workspace, { manifest }: Dataset): PublishedReport[] {
  return listCampaigns(workspace)
    .filter(({ dataset, archived }) => dataset.hash === manifest.hash && !archived)
    .flatMap(({ id, title }) => {
      const report = reportOf(readResults(workspace, id))
      if (report.ratings === 0) return []
      const tables = reportTables(report)
        .filter((table) => hasRows(table) && !namesPeople(table))
        .map(withoutLinks)
      return {
        title: `Ratings: ${title}`,
        notes: [],
        signature: report.signature,
        tables: [overallTable(report), ...tables],
      }
    })
}
