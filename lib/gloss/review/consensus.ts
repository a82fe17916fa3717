import { groupBy } from '../../base/collections.ts'
import { clash, type Judgement, keyOf, type Ruling, type TermLocation } from './verdicts.ts'

/** A reviewer's judgement. */
export interface Opinion extends Judgement {
  link: string
}

/** All that has been said of one term. */
export interface JudgedTerm extends TermLocation {
  opinions: Opinion[]
  /** The owner's word. */
  settlement?: Judgement
  /** Absent while the term is disputed. */
  result?: Judgement
}

/** The same for two judgements of a term that leave it the same. */
export function choiceOf({ twi }: Ruling): string {
  return twi ? `${twi.start}-${twi.end}` : ''
}

/**
 * What comes of the judgements of one chunk, in whatever order they were given. A term is disputed if its reviewers
 * differ, or if someone gives its words to another term.
 */
export function consensusOf(opinions: readonly Opinion[], settlements: readonly Judgement[]): JudgedTerm[] {
  const settled = new Map(settlements.map((settlement) => [keyOf(settlement), settlement]))
  const live = [...settlements, ...opinions.filter((opinion) => !settled.has(keyOf(opinion)))]
  const opinionsOf = groupBy(opinions, keyOf)
  return [...groupBy(live, keyOf)].map(([key, own]) => {
    const [first, settlement] = [own[0]!, settled.get(key)]
    const agreed =
      own.every((other) => choiceOf(other) === choiceOf(first)) &&
      !live.some((other) => keyOf(other) !== key && clash(other, first))
    return {
      chunk: first.chunk,
      english: first.english,
      opinions: opinionsOf.get(key) ?? [],
      settlement,
      result: settlement ?? (agreed ? first : undefined),
    }
  })
}
