import { groupBy } from '../base/collections.ts'
import { ranked } from '../metrics/sample.ts'
import type { Campaign, Place, ShownItem, StoredItem } from './campaign.ts'
import { SCALES } from './scales.ts'

const nameOf = ({ id, system, checkOf }: StoredItem): string => [id, system, checkOf && 'check'].join(':')

/** One row's translations in the page's order of systems, with any attention check at a seeded place among them. */
function inColumns(row: readonly StoredItem[], systems: (string | undefined)[], seed: string): StoredItem[] {
  const ordered = row
    .filter(({ checkOf }) => !checkOf)
    .sort((a, b) => systems.indexOf(a.system) - systems.indexOf(b.system))
  if (ordered.length === row.length) return ordered
  return ranked(row, seed, nameOf).map((item) => (item.checkOf ? item : ordered.shift()!))
}

/**
 * A person's items in their own seeded order, after the practice items. A document's rows stay in order, and a row's
 * translations stay together if they stand side by side. Nothing in the result tells a system.
 */
export function arrange(items: readonly StoredItem[], campaign: Campaign, person: string): ShownItem[] {
  const { scale, passages, sideBySide } = campaign
  const seed = `${campaign.seed}:${person}`
  const show = ({ key, source, translation, practice }: StoredItem, place?: Place): ShownItem => ({
    key,
    ...(!SCALES[scale].hidesSource && { source }),
    translation,
    ...(practice && { practice }),
    ...(place && { place }),
  })
  const practice = items.filter((item) => item.practice).map((item) => show(item))
  const rest = items.filter((item) => !item.practice)
  if (!passages && !sideBySide) return [...practice, ...ranked(rest, seed, nameOf).map((item) => show(item))]

  const pages = groupBy(rest, (item) =>
    sideBySide ? `${item.unit}` : item.checkOf ? nameOf(item) : `${item.unit}:${item.system}`,
  )
  const placed = ranked([...pages], seed, ([name]) => name).flatMap(([name, own], page) => {
    const systems = ranked([...new Set(own.map(({ system }) => system))], `${seed}:${name}`, String)
    return [...groupBy(own, ({ id }) => id).values()].flatMap((translations, row) =>
      inColumns(translations, systems, seed).map((item) =>
        show(item, { page, row, column: systems.indexOf(item.system) }),
      ),
    )
  })
  return [...practice, ...placed]
}
