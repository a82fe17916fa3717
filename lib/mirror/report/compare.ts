import { groupBy } from '../../base/collections.ts'
import type { Estimate } from '../../metrics/bootstrap.ts'
import { inOrder, isPaired, type Observation, type Paired, type Suite } from './gap.ts'
import { resampleMeans } from './resample.ts'

/** The name of the mirror sets together, where there are several. */
export const POOL = 'All mirror items'

/** The first model's raw gap less the second's, as a fraction, on the items that both have in both languages. */
export interface ModelComparison extends Estimate {
  first: string
  second: string
  suite: string
  items: number
}

const gapOf = ({ pivot, native }: Paired): number => pivot - native
const idOf = ({ suite, item }: Observation): string => `${suite}\n${item}`

/** Each two models on each suite. Resampling the items' differences takes out what an item does to both models. */
export function compareModels(
  observations: ReadonlyMap<string, readonly Observation[]>,
  suites: readonly Suite[],
  seed: number,
): ModelComparison[] {
  const models = [...observations].map(([name, all]) => {
    const rows = inOrder(all).filter(isPaired)
    return {
      name,
      bySuite: groupBy(rows, ({ suite }) => suite),
      byId: new Map(rows.map((row) => [idOf(row), row])),
    }
  })
  const namesOf = (mirror: boolean): string[] =>
    suites.filter(({ isMirror }) => isMirror === mirror).map(({ name }) => name)
  const alone = (suite: string): { suite: string; members: string[] } => ({ suite, members: [suite] })
  const groups = [
    ...namesOf(true).map(alone),
    ...(namesOf(true).length > 1 ? [{ suite: POOL, members: namesOf(true).sort() }] : []),
    ...namesOf(false).map(alone),
  ]
  return models.flatMap((first, index) =>
    models.slice(index + 1).flatMap((second) =>
      groups.flatMap(({ suite, members }) => {
        const rows = members
          .flatMap((name) => first.bySuite.get(name) ?? [])
          .filter((row) => second.byId.has(idOf(row)))
        if (rows.length === 0) return []
        const over = resampleMeans(rows, (row) => [gapOf(row) - gapOf(second.byId.get(idOf(row))!)], seed)
        const { estimate } = over(([difference]) => difference!)
        return { first: first.name, second: second.name, suite, items: rows.length, ...estimate }
      }),
    ),
  )
}
