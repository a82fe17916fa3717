import { groupBy } from '../base/collections.ts'
import { ranked } from '../metrics/sample.ts'
import { randomId } from '../workspace/links.ts'
import type { StoredItem } from './campaign.ts'
import { damage, type Segmented, segment } from './damage.ts'

/** How many other rows are searched for text that fits. */
const MAX_DONORS = 200

/** Up to `count` damaged copies, each of a different item, with text from another row in the same language. */
function makeChecks(items: readonly StoredItem[], count: number, seed: number): StoredItem[] {
  if (count <= 0) return []
  const order = ranked(items, `${seed}:checks`, ({ id, system = '' }) => `${id}:${system}`)
  const segmented = new Map<StoredItem, Segmented>()
  const textOf = (item: StoredItem): Segmented =>
    segmented.get(item) ?? segmented.set(item, segment(item.translation.text)).get(item)!
  const checks: StoredItem[] = []
  const made = new Set<string>()
  for (const [index, item] of order.entries()) {
    if (checks.length === count) break
    const donors = Array.from(
      { length: Math.min(MAX_DONORS, order.length - 1) },
      (_, step) => order[(index + 1 + step) % order.length]!,
    ).filter(
      ({ source, translation }) =>
        source.text !== item.source.text &&
        !made.has(translation.text) &&
        translation.language === item.translation.language,
    )
    const text = damage(textOf(item), donors.map(textOf))
    if (text === undefined) continue
    made.add(text)
    checks.push({ ...item, key: randomId(), checkOf: item.key, translation: { ...item.translation, text } })
  }
  return checks
}

/**
 * Gives each share `count` checks, if its items allow it, and says how few the poorest got. A check goes with its
 * original, so a share may get more from the others that hold its rows.
 */
export function checksFor(
  items: readonly StoredItem[],
  shares: readonly (readonly number[])[] | undefined,
  count: number,
  seed: number,
): { checks: StoredItem[]; fewest: number } {
  if (count === 0 || !shares) {
    const checks = makeChecks(items, count, seed)
    return { checks, fewest: checks.length }
  }
  const byUnit = groupBy(items, ({ unit }) => unit)
  const checks = new Map<string, StoredItem>()
  let fewest = count
  for (const share of shares.filter(({ length }) => length > 0)) {
    const own = share.flatMap((unit) => byUnit.get(unit)!)
    const uncopied = own.filter(({ key }) => !checks.has(key))
    const had = own.length - uncopied.length
    const made = makeChecks(uncopied, count - had, seed)
    for (const check of made) checks.set(check.checkOf!, check)
    fewest = Math.min(fewest, had + made.length)
  }
  return { checks: [...checks.values()], fewest }
}
