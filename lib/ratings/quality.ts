import { groupBy, sum } from '../base/collections.ts'
import { correlation, type Level } from '../metrics/agreement.ts'
import { mean, quantile } from '../metrics/bootstrap.ts'
import { isDone } from './campaign.ts'
import type { AnnotatorProgress } from './progress.ts'
import type { Annotator, Results } from './results.ts'
import { type Scale, scaleOf } from './scales.ts'

/** A correlation on fewer says next to nothing. */
const MIN_SHARED = 5

/** A check is passed by scoring the copy worse than its original. An original at the worst score tests nothing. */
function checksOf({ judgements }: Annotator, { range, penalty }: Scale): AnnotatorProgress['checks'] {
  const checks = { passed: 0, failed: 0 }
  for (const { item, score } of judgements.values()) {
    const original = item.checkOf === undefined ? undefined : judgements.get(item.checkOf)?.score
    if (original === undefined || original === range?.min || score === undefined) continue
    checks[(penalty ? score > original : score < original) ? 'passed' : 'failed']++
  }
  return checks
}

function paceOf({ judgements }: Annotator): number | null {
  const times = [...judgements.values()].flatMap(({ seconds }) => seconds ?? [])
  return times.length > 0 ? quantile(Float64Array.from(times).sort(), 0.5) : null
}

/** Gives each annotator's agreement with the others who count. */
function agreementAmong(
  annotators: readonly Annotator[],
  level: Level,
): (annotator: Annotator) => number | null {
  const scoresOf = ({ judgements }: Annotator): { key: string; score: number }[] =>
    [...judgements.values()].flatMap(({ item, score }) =>
      score === undefined || item.checkOf || item.practice ? [] : { key: item.key, score },
    )
  const counted = groupBy(annotators.filter(({ leftOut }) => !leftOut).flatMap(scoresOf), ({ key }) => key)
  const totals = new Map(Array.from(counted, ([key, given]) => [key, sum(given, ({ score }) => score)]))
  return (annotator) => {
    const self = annotator.leftOut ? 0 : 1
    const shared = scoresOf(annotator).filter(({ key }) => (counted.get(key)?.length ?? 0) > self)
    if (shared.length < MIN_SHARED) return null
    const others = shared.map(({ key, score }) => {
      const given = counted.get(key)!
      const total =
        level === 'nominal'
          ? given.filter((other) => other.score === score).length - self
          : totals.get(key)! - self * score
      return total / (given.length - self)
    })
    return level === 'nominal'
      ? mean(others)
      : correlation(
          shared.map(({ score }) => score),
          others,
        )
  }
}

export function progressOf({ campaign, items, annotators }: Results): AnnotatorProgress[] {
  const scale = scaleOf(campaign)
  const sizes = groupBy(items, ({ unit }) => unit)
  const agreementOf = agreementAmong(annotators, scale.level)
  return annotators.map((annotator) => {
    const { link, share, judgements, leftOut } = annotator
    return {
      name: link.name,
      revoked: link.revokedAt !== null,
      done: [...judgements.values()].filter(
        ({ item, rating }) => isDone(rating) && (share?.has(item.unit!) ?? true),
      ).length,
      total: share ? sum(share, (unit) => sizes.get(unit)?.length ?? 0) : items.length,
      checks: checksOf(annotator, scale),
      seconds: paceOf(annotator),
      agreement: agreementOf(annotator),
      leftOut,
    }
  })
}
