import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import type { HumanScore } from '../scores.ts'

/** What is left of a typed name without its letter case, its spacing and a full stop at its end. */
const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[. ]+$/, '')

/** Gives a function that spells each name as it was first spelt, so that "Ama" and "ama" are one annotator. */
export function firstSpellings(onRespelt: (typed: string, first: string) => void): (typed: string) => string {
  const byFold = new Map<string, string>()
  const byTyped = new Map([['', '']])
  return (typed) => {
    if (!byTyped.has(typed)) {
      const first = byFold.get(fold(typed)) ?? typed
      byFold.set(fold(typed), first)
      byTyped.set(typed, first)
      if (first !== typed) onRespelt(typed, first)
    }
    return byTyped.get(typed)!
  }
}

/** Ids may differ by case alone, so two that look alike are known to be two only if someone has scored both. */
export function refuseLookAlikeItems(path: string, scores: readonly HumanScore[]): void {
  const byItem = groupBy(scores, ({ item }) => item)
  for (const alike of groupBy(byItem.keys(), fold).values()) {
    if (alike.length === 1) continue
    const scorers = alike.flatMap((item) =>
      byItem.get(item)!.map(({ annotator, system }) => `${annotator}\0${system}`),
    )
    if (new Set(scorers).size < scorers.length) continue
    throw new InputError(
      `${path} has the items "${alike[0]}" and "${alike[1]}". If they are one item, spell it one way; if not, rename one.`,
    )
  }
}
