import { ranked } from '../metrics/sample.ts'
import { randomId } from '../workspace/links.ts'
import type { StoredItem } from './campaign.ts'
import { damage, type Segmented, segment } from './damage.ts'

/** How many other rows are searched for text that fits. */
const MAX_DONORS = 200

/** Up to `count` damaged copies, each of a different item, with text from another row in the same language. */
export function makeChecks(items: readonly StoredItem[], count: number, seed: number): StoredItem[] {
  if (count === 0) return []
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
