import { formatCount, formatScore } from '../base/format.ts'
import type { Cell, ReportTable } from '../base/report-table.ts'
import type { NamedScorer } from './metric.ts'
import { type PairTest, type RankedSystem, type Ranking, winnerOf } from './ranking.ts'

type Named = Pick<NamedScorer, 'label' | 'lowerIsBetter' | 'isShare'>
export type Format = (value: number) => string

/** Scores from 0 to 1, such as COMET's, need more places than those from 0 to 100. */
export function formatFor({ isShare }: Named, ranking: readonly RankedSystem[]): Format {
  const isSmall =
    !isShare && ranking.every(({ mean }) => Math.abs(mean) <= 1) && ranking.some(({ mean }) => mean !== 0)
  return (value) =>
    (isSmall ? value.toFixed(4) : formatScore(isShare ? 100 * value : value)).replace('-', '−')
}

export const formatRanks = ([best, worst]: RankedSystem['ranks']): string =>
  best === worst ? String(best) : `${best}–${worst}`

export const formatP = (p: number): string => p.toFixed(3)

export function formatBounds({ low, high }: Pick<RankedSystem, 'low' | 'high'>, format: Format): string {
  return low === null || high === null ? 'too few rows' : `${format(low)} to ${format(high)}`
}

/** `further` columns follow the score that ranks. */
export function rankingTable(
  metric: Named,
  ranking: readonly RankedSystem[],
  note: string,
  further: [heading: string, cellOf: (system: string) => Cell][] = [],
): ReportTable {
  const { label, lowerIsBetter } = metric
  const format = formatFor(metric, ranking)
  return {
    title: `Ranking by ${label}${lowerIsBetter ? ', lowest first' : ''}`,
    note,
    header: ['System', 'Rank', 'Cluster', label, '95% interval', ...further.map(([heading]) => heading)],
    rows: ranking.map((entry) => [
      entry.system,
      formatRanks(entry.ranks),
      entry.cluster,
      { text: format(entry.mean), strong: true },
      formatBounds(entry, format),
      ...further.map(([, cellOf]) => cellOf(entry.system)),
    ]),
    rules: [...ranking.keys()].filter(
      (index) => index > 0 && ranking[index - 1]!.cluster < ranking[index]!.cluster,
    ),
  }
}

/** A pair's test as `first` less `second`, whichever way round it was made. */
export function pairOf(
  differences: readonly PairTest[],
  first: string,
  second: string,
): PairTest | undefined {
  const pair = differences.find((test) =>
    [first, second].every((name) => name === test.first || name === test.second),
  )
  if (!pair || pair.first === first) return pair
  const [low, high] = [pair.high, pair.low].map((end) => end && -end)
  return { ...pair, first, second, value: 0 - pair.value, low: low ?? null, high: high ?? null }
}

/** Every system against every other. `hrefOf` leads from a cell to its pair. */
export function pairMatrix(
  metric: Named,
  { ranking, differences }: Ranking,
  hrefOf?: (first: string, second: string) => string,
): ReportTable {
  const { label, lowerIsBetter } = metric
  const format = formatFor(metric, ranking)
  const cellOf = (first: string, second: string): Cell => {
    const pair = first === second ? undefined : pairOf(differences, first, second)
    if (!pair) return '–'
    const winner = winnerOf(pair, lowerIsBetter)
    const href = hrefOf?.(first, second)
    if (winner === undefined) return { text: format(pair.value), href }
    return { text: `${format(pair.value)}*`, href, tone: winner === first ? 'good' : 'bad' }
  }
  return {
    title: 'Head to head',
    note: `The row’s ${label} less the column’s. A star marks a significant difference.`,
    header: ['System', ...ranking.map((_, index) => String(index + 1))],
    rows: ranking.map(({ system }, index) => [
      `${index + 1}. ${system}`,
      ...ranking.map((other) => cellOf(system, other.system)),
    ]),
  }
}

/** Every pair once, the better system first. */
export function pairTable(
  metric: Named,
  { ranking, differences }: Ranking,
  hrefOf?: (first: string, second: string) => string,
): ReportTable {
  const format = formatFor(metric, ranking)
  const pairs = ranking.flatMap(({ system }, index) =>
    ranking.slice(index + 1).flatMap((other) => pairOf(differences, system, other.system) ?? []),
  )
  return {
    title: 'Pairs',
    note: 'Where a pair is not separated: about how many more such rows would do it four times in five, if the difference is real.',
    header: ['Systems', metric.label, '95% interval', 'p', 'More rows'],
    rows: pairs.map((pair) => [
      { text: `${pair.first} − ${pair.second}`, href: hrefOf?.(pair.first, pair.second) },
      { text: format(pair.value), strong: winnerOf(pair) !== undefined },
      formatBounds(pair, format),
      formatP(pair.p),
      pair.moreRows === null ? '–' : formatCount(Number(pair.moreRows.toPrecision(2))),
    ]),
  }
}
