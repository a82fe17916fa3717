import { formatScore, headingOf } from '../base/format.ts'
import type { Cell } from '../base/report-table.ts'
import type { RankedSystem } from '../metrics/ranking.ts'
import { formatRanks, pairMatrix, pairTable, rankingTable } from '../metrics/ranking-tables.ts'
import { describeTests } from '../metrics/units.ts'
import type { CampaignReport } from './results.ts'
import type { RatingsReport } from './report.ts'
import type { RankingDetails } from './system-ranking.ts'
import type { RatingsTable } from './tables.ts'

/** With more systems, the matrix says it in less room than the list. */
const MAX_PAIRS_LISTED = 15

function strataTable({ averaged, strata }: RankingDetails, name: string): RatingsTable[] {
  const cellOf = (ranking: readonly RankedSystem[], system: string): Cell => {
    const entry = ranking.find((candidate) => candidate.system === system)
    return entry ? `${formatScore(entry.mean)} (${formatRanks(entry.ranks)})` : '–'
  }
  const table = {
    title: `Ranking by ${name}`,
    note: `With each range of ranks. In the average, each ${name} weighs the same.`,
    header: ['System', 'Average', ...strata.map((stratum) => stratum.name)],
    rows: averaged.map(({ system }) => [
      system,
      ...[averaged, ...strata.map(({ ranking }) => ranking)].map((ranking) => cellOf(ranking, system)),
    ]),
    dense: true,
  }
  return strata.length > 0 ? [table] : []
}

/** The tables that automatic scores get too, for each language pair. */
export function rankingTables(report: RatingsReport & Partial<CampaignReport>): RatingsTable[] {
  const metric = { label: report.measure, lowerIsBetter: report.lowerIsBetter }
  return report.rankingDetails.flatMap((details) => {
    const { pair, units } = details
    const ranking = report.ranking.filter((entry) => entry.pair === pair)
    const differences = report.differences.filter((test) => test.pair === pair)
    const tables: RatingsTable[] = [
      {
        ...rankingTable(metric, ranking, describeTests(units)),
        ...(!report.lowerIsBetter && { title: 'Ranking' }),
        ranking: { ...metric, ranking },
      },
      ...strataTable(details, headingOf(report.campaign?.stratify ?? 'stratum').toLowerCase()),
    ]
    if (differences.length > 0) {
      const isLong = differences.length > MAX_PAIRS_LISTED
      if (isLong) tables.push({ ...pairMatrix(metric, { ranking, differences }), dense: true })
      tables.push({
        ...pairTable({ ...metric, label: 'Difference' }, { ranking, differences }),
        folded: isLong,
      })
    }
    return pair ? tables.map((table) => ({ ...table, title: `${pair}: ${table.title}` })) : tables
  })
}
