import { counted, formatAgreement, formatInterval, formatScore, headingOf } from '../base/format.ts'
import type { ReportTable } from '../base/report-table.ts'
import type { Estimate } from '../metrics/bootstrap.ts'
import type { RankedSystem } from '../metrics/ranking.ts'
import { QUESTIONS } from './questions/questions.ts'
import { rankingTables } from './ranking-tables.ts'
import type { GroupMean, RatingsReport } from './report.ts'
import type { CampaignReport } from './results.ts'
import { scaleOf } from './scales.ts'

const MAX_PAIRS = 15

/** On a campaign, or on a file. */
export type AnyReport = RatingsReport & Partial<CampaignReport>

/** One estimate for each row of a table, with the ends of an axis and a value to compare with. */
export interface ForestPlot {
  estimates: (Estimate & { name: string })[]
  min: number
  max: number
  reference: number
}

/** One without rows is undefined, and its note says why. */
export interface RatingsTable extends ReportTable {
  plot?: ForestPlot
  /** What the ranking's own plot draws. */
  ranking?: { label: string; ranking: RankedSystem[] }
  /** It has many columns. */
  dense?: boolean
  /** It is long, and the page shows it on request. */
  folded?: boolean
}

const undefinedTable = (title: string, reason: string): RatingsTable => ({
  title,
  note: `Undefined, because ${reason}.`,
  header: [],
  rows: [],
})

function meansTable(
  { campaign, mean, measure }: AnyReport,
  by: string,
  groups: GroupMean[],
): RatingsTable | undefined {
  if (groups.length === 0) return undefined
  const highest = Math.ceil(Math.max(1, ...groups.map(({ value, high }) => high ?? value)))
  const range = campaign && (scaleOf(campaign).range ?? { min: 0, max: highest })
  return {
    title: `Means by ${headingOf(by).toLowerCase()}`,
    header: [headingOf(by), 'Items', measure, '95% interval'],
    rows: groups.map((group) => [group.name, group.items, formatScore(group.value), formatInterval(group)]),
    plot: range && { estimates: groups, ...range, reference: mean! },
    folded: groups.length > MAX_PAIRS,
  }
}

function breakdownTable(report: AnyReport): RatingsTable | undefined {
  const { kind, ranking, categories = [], choices = [], campaign } = report
  if (!kind || report.ratings === 0) return undefined
  const systems = [...new Set([...ranking, ...categories, ...choices].map(({ system }) => system))]
  const table = QUESTIONS[kind].table?.(report, systems, campaign?.id)
  return table && { ...table, dense: systems.length > 4 }
}

function kappaTable({ kappa, level, undefined: why }: AnyReport): RatingsTable {
  const title = 'Agreement in pairs'
  if (why.kappa) return undefinedTable(title, why.kappa)
  const isCut = kappa.length > MAX_PAIRS
  const shown = isCut ? kappa.toSorted((a, b) => (a.value ?? 2) - (b.value ?? 2)).slice(0, MAX_PAIRS) : kappa
  return {
    title,
    note: `Cohen’s kappa${level === 'nominal' ? '' : ' with quadratic weights'}${isCut ? `: the lowest ${MAX_PAIRS} of ${counted(kappa.length, 'pair')}` : ''}.`,
    header: ['Annotators', 'Shared items', 'Kappa'],
    rows: shown.map(({ first, second, items, value, reason }) => [
      `${first} and ${second}`,
      items,
      value === null ? `Undefined: ${reason}` : formatAgreement(value),
    ]),
  }
}

/** The tables that the page and the command both show. */
export function reportTables(report: AnyReport): RatingsTable[] {
  const { ranking, bySystem, undefined: why } = report
  const [first, ...further] = rankingTables(report)
  return [
    first ?? meansTable(report, 'system', bySystem),
    breakdownTable(report),
    ...further,
    bySystem.length > 1 && why.differences
      ? undefinedTable(ranking.length > 0 ? 'Pairs' : 'Ranking', why.differences)
      : undefined,
    meansTable(report, report.campaign?.stratify ?? 'stratum', report.byStratum),
    meansTable(report, 'annotator', report.byAnnotator),
    kappaTable(report),
  ].filter((table) => table !== undefined)
}
