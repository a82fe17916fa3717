// What the owner's pages and routes show of a campaign. Each reads every answer, so the app runs it in the background.
import type { ExportFormat } from '../dataset/export-formats.ts'
import { exportResponse } from '../dataset/export.ts'
import { nameFrom } from '../dataset/options.ts'
import { type ShownLink, showLink } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { RatingItem } from './campaign.ts'
import type { Disputed } from './comparisons.ts'
import { ratingsTable } from './export.ts'
import { type CampaignReport, type NamedJudgement, readResults, realJudgements, reportOf } from './results.ts'
import { type RatingsTable, reportTables } from './tables.ts'

export { listOverviews } from './overview.ts'

const MAX_REMARKS = 30

export interface DashboardView {
  /** Without the pairs of annotators, which can be tens of thousands. */
  report: Omit<CampaignReport, 'kappa'>
  tables: RatingsTable[]
  people: (ShownLink & { done: number; total: number })[]
  disputed: (Pick<Disputed, 'scores'> & { item: RatingItem })[]
  /** The latest of the answers that say more than a score, and how many there are. */
  remarks: { latest: NamedJudgement[]; count: number }
  hasAnswers: boolean
  /** Changes when another answer comes. */
  cursor: number
}

export function dashboardOf(workspace: Workspace, id: string): DashboardView {
  const results = readResults(workspace, id)
  const whole = reportOf(results)
  const { kappa, ...report } = whole
  const judgements = realJudgements(results)
  const remarks = judgements
    .filter(({ rating }) => rating.comment || rating.cannotJudge || rating.spans?.length || rating.omission)
    .sort((a, b) => b.madeAt - a.madeAt)
  return {
    report,
    tables: reportTables(whole),
    people: results.annotators.map(({ link }, index) => {
      const { done, total } = report.progress[index]!
      return { ...showLink(link), done, total }
    }),
    disputed: report.disputed.map(({ item: row, system, scores }) => ({
      item: results.items.find((item) => item.id === row && item.system === system && !item.checkOf)!,
      scores,
    })),
    remarks: { latest: remarks.slice(0, MAX_REMARKS), count: remarks.length },
    hasAnswers: judgements.length > 0,
    cursor: results.cursor,
  }
}

export function reportResponse(workspace: Workspace, id: string): Response {
  return Response.json(reportOf(readResults(workspace, id)), { headers: { 'Cache-Control': 'no-store' } })
}

export function ratingsDownload(workspace: Workspace, id: string, format: ExportFormat): Response {
  const results = readResults(workspace, id)
  return exportResponse(`${nameFrom(results.campaign.title)}-ratings`, format, ratingsTable(results, format))
}
