import { groupBy, sum } from '../base/collections.ts'
import { kendallTau } from '../metrics/kendall.ts'
import { scoreOfRow, scoreOfRows } from '../metrics/metric.ts'
import { itemMeans } from '../ratings/results.ts'
import { translationKey } from '../ratings/scores.ts'
import { listCampaigns, readItems } from '../ratings/store.ts'
import type { Comparison, ScoredMetric } from './comparison.ts'
import { isInWorkspace } from './scope.ts'
import { translatedAt } from './segments.ts'

/** How each metric agrees with one campaign's ratings. Null stands where the ratings cannot tell. */
export interface HumanAgreement {
  campaign: string
  title: string
  /** The rated translations that are among those compared. */
  items: number
  /** The pairs of systems that people tell apart. */
  pairs: number
  metrics: { metric: string; tau: number | null; accuracy: number | null }[]
}

interface Rated {
  system: number
  row: number
  mean: number
}

/** A rating counts only if the system's output still holds the text that was rated. */
async function ratedIn(comparison: Comparison, campaign: string): Promise<Rated[]> {
  const { set, systems, rows } = comparison
  const { workspace } = set.scope!
  const places = new Map(rows.map((row, place) => [set.ids[row]!, place]))
  const rated = itemMeans(workspace, campaign).flatMap((item) => {
    const [system, row] = [systems.findIndex(({ name }) => name === item.system), places.get(item.item)]
    return system < 0 || row === undefined ? [] : { system, row, mean: item.mean, key: translationKey(item) }
  })
  if (rated.length === 0) return []
  const items = readItems(workspace, campaign).filter(({ checkOf }) => !checkOf)
  const shown = new Map(
    items.map(({ id, system, translation }) => [translationKey({ item: id, system }), translation.text]),
  )
  const texts = await translatedAt(set, systems, [...new Set(rated.map(({ row }) => rows[row]!))])
  return rated.filter(({ system, row, key }) =>
    texts.get(rows[row]!)!.translations[system]!.output.includes(shown.get(key)!),
  )
}

/** Each pair of systems, with the sign of people's preference on the rows rated for both. */
function preferencesOf(rated: readonly Rated[]): { first: number; second: number; sign: number }[] {
  const bySystem = Array.from(
    groupBy(rated, ({ system }) => system),
    ([system, own]) => ({
      system,
      means: new Map(own.map(({ row, mean }) => [row, mean])),
    }),
  )
  return bySystem.flatMap((first, index) =>
    bySystem.slice(index + 1).flatMap((second) => {
      const gap = sum(first.means, ([row, mean]) => mean - (second.means.get(row) ?? mean))
      return Math.abs(gap) < 1e-9 ? [] : { first: first.system, second: second.system, sign: Math.sign(gap) }
    }),
  )
}

function agreementOf(
  metric: ScoredMetric,
  rows: number[],
  rated: readonly Rated[],
  preferences: ReturnType<typeof preferencesOf>,
): HumanAgreement['metrics'][number] {
  const direction = metric.lowerIsBetter ? -1 : 1
  const points = rated
    .map(
      ({ system, row, mean }) =>
        [direction * scoreOfRow(metric, metric.entrants[system]!.counts, row), mean] as const,
    )
    .filter(([score]) => !Number.isNaN(score))
  const scores = metric.entrants.map(({ counts }) => direction * scoreOfRows(metric, counts, rows))
  const scored = preferences.filter(({ first, second }) => !Number.isNaN(scores[first]! - scores[second]!))
  const agreed = scored.filter(
    ({ first, second, sign }) => Math.sign(scores[first]! - scores[second]!) === sign,
  )
  return {
    metric: metric.key,
    tau: kendallTau(points),
    accuracy: scored.length > 0 ? agreed.length / scored.length : null,
  }
}

/** For each campaign on the dataset in which some of these systems have been rated. */
export async function humanAgreement(comparison: Comparison): Promise<HumanAgreement[]> {
  const { set, rows, metrics } = comparison
  if (!set.scope || !isInWorkspace(set.scope)) return []
  const campaigns = listCampaigns(set.scope.workspace).filter(
    ({ dataset }) => dataset.hash === set.hash || dataset.name === set.name,
  )
  const found: HumanAgreement[] = []
  for (const { id, title } of campaigns) {
    const rated = await ratedIn(comparison, id)
    if (rated.length === 0) continue
    const preferences = preferencesOf(rated)
    found.push({
      campaign: id,
      title,
      items: rated.length,
      pairs: preferences.length,
      metrics: metrics.map((metric) => agreementOf(metric, [...rows.keys()], rated, preferences)),
    })
  }
  return found
}
