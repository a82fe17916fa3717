import { counted, formatCount } from '../../base/format.ts'
import { mean } from '../../metrics/bootstrap.ts'
import { type ItemFlag, FLAGS } from '../flags.ts'
import type { ItemPair } from '../pairs.ts'

/** How far the mirror items' translation has come, and what it did to them. */
export interface TranslationSummary {
  items: number
  translated: number
  roundTrips: number
  meanChrf: number | null
  flags: Record<ItemFlag, number>
}

export function summariseTranslation(pairs: readonly ItemPair[]): TranslationSummary {
  const items = pairs.filter(({ isMirror }) => isMirror)
  const scores = items.flatMap(({ chrf }) => chrf ?? [])
  const counts = Object.keys(FLAGS).map((flag) => [
    flag,
    items.filter(({ flags }) => flags.includes(flag as ItemFlag)).length,
  ])
  return {
    items: items.length,
    translated: items.filter(({ pivot }) => pivot).length,
    roundTrips: scores.length,
    meanChrf: scores.length > 0 ? mean(scores) : null,
    flags: Object.fromEntries(counts) as Record<ItemFlag, number>,
  }
}

export function describeTranslation({
  items,
  translated,
  roundTrips,
  meanChrf,
  flags,
}: TranslationSummary): string[] {
  const flagged = Object.entries(flags).filter(([, count]) => count > 0)
  return [
    `Translated: ${formatCount(translated)} of ${counted(items, 'mirror item')}.`,
    meanChrf === null
      ? 'Translated back: none.'
      : `Translated back: ${formatCount(roundTrips)}, with a mean chrF of ${meanChrf.toFixed(1)}.`,
    ...flagged.map(
      ([flag, count]) =>
        `${FLAGS[flag as ItemFlag]}: ${counted(count, 'item')}${flag === 'cross-reference' ? ', left out of the results' : ''}.`,
    ),
  ]
}
