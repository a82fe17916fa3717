import { groupBy } from '../../base/collections.ts'
import { mean } from '../../metrics/bootstrap.ts'
import { LETTERS, type Side, SIDES } from '../item.ts'
import { choicesOf, creditOf, type Measure, MEASURES, type Rotations } from '../measures.ts'
import { isExcluded, type ScoredPair } from '../pairs.ts'

/** How the order of the options sways one model, on one suite in one language. */
export interface Audit extends Record<Measure, number> {
  suite: string
  side: Side
  items: number
  /** Accuracy of single rotations, by the letter under which the right option stood. */
  byPosition: number[]
  /** The share of items on which the chosen option is not the same in every rotation. */
  choiceChanges: number
}

function auditOf(items: readonly { rotations: Rotations; answer: number }[]): Omit<Audit, 'suite' | 'side'> {
  const byPosition = LETTERS.flatMap((_, position) => {
    // The rotation that puts the right option at this position is the answer's place less the position.
    const credits = items
      .filter(({ rotations }) => position < rotations.length)
      .map(({ rotations, answer }) => creditOf(rotations.at(answer - position)!, answer))
    return credits.length > 0 ? [mean(credits)] : []
  })
  const changes = (rotations: Rotations): boolean =>
    new Set(rotations.map((row) => choicesOf(row).join())).size > 1
  const meanOf = (measure: Measure): number =>
    mean(items.map(({ rotations, answer }) => MEASURES[measure].of(rotations, answer)))
  return {
    items: items.length,
    byPosition,
    choiceChanges: mean(items.map(({ rotations }) => Number(changes(rotations)))),
    single: meanOf('single'),
    ensemble: meanOf('ensemble'),
    probability: meanOf('probability'),
  }
}

/** On the items that the gaps are measured on: those scored in both languages. */
export function auditPairs(pairs: readonly ScoredPair[]): Audit[] {
  const usable = pairs.filter((pair) => !isExcluded(pair) && SIDES.every((side) => pair.scores[side]))
  return [...groupBy(usable, ({ set }) => set)].flatMap(([suite, members]) =>
    SIDES.map((side) => ({
      suite,
      side,
      ...auditOf(members.map(({ scores, answer }) => ({ rotations: scores[side]!.rotations, answer }))),
    })),
  )
}
