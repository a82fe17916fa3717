// What the owner's pages and routes show of a campaign. Each reads every answer, so the app runs it in the background.
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import type { ExportFormat } from '../dataset/export-formats.ts'
import { exportResponse } from '../dataset/export.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { nameFrom } from '../dataset/options.ts'
import { type ShownLink, showLink } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { hasRemarks, isReal, type RatingItem } from './campaign.ts'
import type { Disputed } from './comparisons.ts'
import { type Forecast, forecastOf } from './create.ts'
import { codeOf, countVisitors, openLinkOf, placesLeft } from './crowd.ts'
import { ratingsTable } from './export.ts'
import { googleMqmText } from './files/google-mqm.ts'
import type { DatasetCampaignOptions } from './options.ts'
import {
  type CampaignReport,
  countedJudgements,
  type Judgement,
  readResults,
  realJudgements,
  reportOf,
} from './results.ts'
import { type RatingsTable, reportTables } from './tables.ts'

export { listOverviews } from './overview.ts'

const MAX_REMARKS = 30
const ERRORS_A_PAGE = 100

export interface DashboardView {
  /** Without the pairs of annotators, which can be tens of thousands. */
  report: Omit<CampaignReport, 'kappa'>
  tables: RatingsTable[]
  /** In the order of the report's `progress`. */
  people: (ShownLink & { done: number; total: number; code?: string })[]
  openLink?: ShownLink & { visitors: number; places: number }
  disputed: (Pick<Disputed, 'scores'> & { item: RatingItem })[]
  /** The latest of the answers that say more than a score, and how many there are. */
  remarks: { latest: Judgement[]; count: number }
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
    .filter(({ rating }) => rating.cannotJudge || hasRemarks(rating))
    .sort((a, b) => b.madeAt - a.madeAt)
  const { campaign } = results
  const open = openLinkOf(workspace, id)
  return {
    report,
    tables: reportTables(whole),
    people: results.annotators.map(({ link }, index) => {
      const { done, total } = report.progress[index]!
      return {
        ...showLink(link),
        done,
        total,
        code: campaign.completionCode ? undefined : codeOf(workspace, campaign, link.id),
      }
    }),
    openLink: open && {
      ...showLink(open),
      visitors: countVisitors(workspace, id),
      places: placesLeft(workspace, campaign),
    },
    disputed: report.disputed.map(({ item: row, system, scores }) => ({
      item: results.items.find((item) => item.id === row && item.system === system && isReal(item))!,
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
  const name = `${nameFrom(results.campaign.title)}-ratings`
  if (format !== 'tsv') return exportResponse(name, format, ratingsTable(results, format))
  if (results.campaign.scale !== 'mqm')
    throw new InputError('Only MQM ratings are exported as TSV, in Google’s layout.')
  const { headers } = exportResponse(name, format, { columns: [], rows: [] })
  return new Response(googleMqmText(results), { headers })
}

export interface ErrorsView {
  /** One page of the answers, each with only its errors of the category. */
  judgements: Judgement[]
  pages: number
  errors: number
}

/** What stands behind a cell of the table of penalties. `page` counts from 1. */
export function errorsOf(
  workspace: Workspace,
  id: string,
  { category, system, page }: { category: string; system?: string; page: number },
): ErrorsView {
  const found = countedJudgements(readResults(workspace, id)).flatMap((judgement) => {
    const { item, rating } = judgement
    const errors = rating.errors?.filter((error) => error.category === category) ?? []
    const isWanted = rating.done && errors.length > 0 && (system === undefined || item.system === system)
    return isWanted ? { ...judgement, rating: { ...rating, errors } } : []
  })
  return {
    judgements: found.slice((page - 1) * ERRORS_A_PAGE, page * ERRORS_A_PAGE),
    pages: Math.ceil(found.length / ERRORS_A_PAGE),
    errors: sum(found, ({ rating }) => rating.errors.length),
  }
}

/** What each person would get, for the form. Nothing is stored. */
export async function forecast(
  workspace: Workspace,
  dataset: Dataset,
  options: Omit<DatasetCampaignOptions, 'dataset'>,
): Promise<Forecast> {
  // Reports need no query engine, which is slow to load.
  const { draftDatasetCampaign } = await import('./from-dataset.ts')
  return forecastOf(await draftDatasetCampaign(workspace, dataset, options))
}
