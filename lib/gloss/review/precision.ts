import { groupBy, sum } from '../../base/collections.ts'
import { krippendorffAlpha } from '../../metrics/agreement.ts'
import type { Estimate } from '../../metrics/bootstrap.ts'
import { wilsonInterval } from '../../metrics/wilson.ts'
import { choiceOf, type JudgedTerm, type Opinion } from './consensus.ts'
import { type Judgement, keyOf } from './verdicts.ts'

export interface Precision {
  sampled: number
  judged: number
  /** Accepted by all who judged them, or by the owner. */
  accepted: number
  /** Accepted by some of their reviewers. */
  split: number
  /** Null until something in the sample has been judged. */
  estimate: Estimate | null
}

/** How often two verdicts on one term leave it the same. */
export interface Agreement {
  pairs: number
  same: number
}

const scoreOf = ({ verdict }: Judgement): number => Number(verdict === 'accepted')

/** The judgements that decide each term: the owner's, or else its reviewers'. */
export function decidingOf(terms: readonly JudgedTerm[]): Judgement[] {
  return terms.flatMap(({ settlement, opinions }) => settlement ?? opinions)
}

/** The share of the sample's brackets that were accepted as built. A bracket counts as the mean of its judgements. */
export function precisionOf(sample: readonly string[], judgements: readonly Judgement[]): Precision {
  const byTerm = groupBy(judgements, keyOf)
  const shares = sample.flatMap((key) => {
    const own = byTerm.get(key)
    return own ? sum(own, scoreOf) / own.length : []
  })
  return {
    sampled: sample.length,
    judged: shares.length,
    accepted: shares.filter((share) => share === 1).length,
    split: shares.filter((share) => share > 0 && share < 1).length,
    estimate: shares.length > 0 ? wilsonInterval(sum(shares, Number), shares.length) : null,
  }
}

/** Compares each of some opinions with those of the other reviewers who count. */
export function agreementOf(opinions: readonly Opinion[], terms: readonly JudgedTerm[]): Agreement {
  const counted = new Map(terms.map((term) => [keyOf(term), term.opinions]))
  const matches = opinions.flatMap((opinion) =>
    (counted.get(keyOf(opinion)) ?? [])
      .filter(({ link }) => link !== opinion.link)
      .map((other) => choiceOf(other) === choiceOf(opinion)),
  )
  return { pairs: matches.length, same: sum(matches, Number) }
}

/** Krippendorff's alpha on whether a bracket is right as built. With two values, every level gives the same. */
export function alphaOf(sample: readonly string[], terms: readonly JudgedTerm[]): number | null {
  const keys = new Set(sample)
  const units = terms.filter((term) => keys.has(keyOf(term))).map(({ opinions }) => opinions.map(scoreOf))
  return krippendorffAlpha(units, 'interval').value
}
