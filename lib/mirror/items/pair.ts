import { InputError } from '../../base/errors.ts'
import { counted, listed } from '../../base/format.ts'
import type { Item } from '../item.ts'
import type { LeftOut, ReadItem } from './read.ts'

/** Past this share of pairs with different keys, the fault is in the pairing and not in the suite. */
const MAX_MISMATCHED = 0.02

/** Joins a suite's two languages by id, or row by row where a side has no ids. */
export function pairItems(
  native: readonly ReadItem[],
  pivot: readonly ReadItem[],
): { items: Item[]; leftOut: LeftOut } {
  const byId = [...native, ...pivot].every(({ hasOwnId }) => hasOwnId)
  const keyOf = ({ id, position }: ReadItem): string | number => (byId ? id : position)
  const twins = new Map(pivot.map((item) => [keyOf(item), item]))
  const items: Item[] = []
  const mismatched: string[] = []
  for (const item of native) {
    const twin = twins.get(keyOf(item))
    if (!twin) continue
    const { id, answer, cluster, text } = item
    if (twin.answer !== answer || twin.text.options.length !== text.options.length) mismatched.push(id)
    else items.push({ id, answer, cluster, native: text, pivot: twin.text })
  }
  const paired = items.length + mismatched.length
  if (paired === 0)
    throw new InputError('The two languages have no id in common, so their items cannot be paired.')
  if (mismatched.length > MAX_MISMATCHED * paired) {
    throw new InputError(
      `Paired ${byId ? 'by id' : 'row by row, for want of ids'}, the two languages differ in the right answer or the number of options ` +
        `on ${counted(mismatched.length, 'item')}: ${listed(mismatched, 5)}.`,
    )
  }
  const leftOut = {
    'in one language only': native.length + pivot.length - 2 * paired,
    'with differing answers': mismatched.length,
  }
  return { items, leftOut: Object.fromEntries(Object.entries(leftOut).filter(([, count]) => count > 0)) }
}
