import { counted, formatAgreement, formatInterval, formatScore, headingOf } from '../base/format.ts'
import type { ReportTable } from '../base/report-table.ts'
import type { Estimate } from '../metrics/bootstrap.ts'
import type { GroupMean, RatingsReport } from './report.ts'
import type { CampaignReport } from './results.ts'
import { SCALES } from './scales.ts'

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
}

const undefinedTable = (title: string, reason: string): RatingsTable => ({
  title,
  note: `Undefined, because ${reason}.`,
  header: [],
  rows: [],
})

function estimatesTable(
  names: string[],
  groups: Omit<GroupMean, 'ratings'>[],
): Pick<ReportTable, 'header' | 'rows'> {
  return {
    header: [...names, '95% interval'],
    rows: groups.map((group) => [group.name, group.items, formatScore(group.value), formatInterval(group)]),
  }
}

function meansTable(
  { campaign, mean }: AnyReport,
  by: string,
  groups: GroupMean[],
): RatingsTable | undefined {
  if (groups.length === 0) return undefined
  const scale = campaign && SCALES[campaign.scale]
  return {
    title: `Means by ${headingOf(by).toLowerCase()}`,
    ...estimatesTable([headingOf(by), 'Items', 'Mean'], groups),
    plot: scale && { estimates: groups, min: scale.min, max: scale.max, reference: mean! },
  }
}

function differencesTable({ bySystem, differences, undefined: why }: AnyReport): RatingsTable | undefined {
  const title = 'Differences between systems'
  if (bySystem.length < 2) return undefined
  if (why.differences) return undefinedTable(title, why.differences)
  const estimates = differences.map((pair) => ({ ...pair, name: `${pair.first} − ${pair.second}` }))
  const ends = differences.flatMap(({ value, low, high }) => [value, low ?? 0, high ?? 0])
  const reach = Math.ceil(Math.max(1, ...ends.map(Math.abs)))
  return {
    title,
    note: 'Paired on the same rows. An interval that holds zero leaves the order open.',
    ...estimatesTable(['Systems', 'Rows', 'Difference'], estimates),
    plot: { estimates, min: -reach, max: reach, reference: 0 },
  }
}

function kappaTable({ kappa, undefined: why }: AnyReport): RatingsTable {
  const title = 'Agreement in pairs'
  if (why.kappa) return undefinedTable(title, why.kappa)
  const isCut = kappa.length > MAX_PAIRS
  const shown = isCut ? kappa.toSorted((a, b) => (a.value ?? 2) - (b.value ?? 2)).slice(0, MAX_PAIRS) : kappa
  return {
    title,
    note: `Cohen’s kappa with quadratic weights${isCut ? `: the lowest ${MAX_PAIRS} of ${counted(kappa.length, 'pair')}` : ''}.`,
    header: ['Annotators', 'Shared items', 'Kappa'],
    rows: shown.map(({ first, second, items, value, reason }) => [
      `${first} and ${second}`,
      items,
      value === null ? `Undefined: ${reason}` : formatAgreement(value),
    ]),
  }
}

function checksTable({ progress = [] }: AnyReport): RatingsTable | undefined {
  if (progress.every(({ checks }) => checks.passed + checks.failed === 0)) return undefined
  return {
    title: 'Attention checks',
    note: 'A check is passed when the damaged copy scores below its original. Checks never enter the results.',
    header: ['Annotator', 'Passed', 'Failed'],
    rows: progress.map(({ name, checks: { passed, failed } }) => [
      name,
      passed,
      failed > 0 ? { text: `${failed}`, tone: 'bad' } : 0,
    ]),
  }
}

/** The tables that the page and the command both show. */
export function reportTables(report: AnyReport): RatingsTable[] {
  return [
    meansTable(report, 'system', report.bySystem),
    differencesTable(report),
    meansTable(report, report.campaign?.stratify ?? 'stratum', report.byStratum),
    meansTable(report, 'annotator', report.byAnnotator),
    kappaTable(report),
    checksTable(report),
  ].filter((table) => table !== undefined)
}
