import { counted, formatCount, formatScore, listed } from '../../base/format.ts'
import { formatMoment, type HistoryEntry } from '../describe.ts'
import type { ModelReport, RatingSummary } from './analyse.ts'
import { withInterval } from './points.ts'

const MIN_FOR_BOOTSTRAP = 30

export const NO_DESIGN =
  'These scores were made elsewhere, with no committed design: the suites and the rule may have been chosen after seeing them.'

export function caveatsOf({ missing, suites, unfinished }: ModelReport): string[] {
  const small = suites.filter(({ items }) => items < MIN_FOR_BOOTSTRAP).map(({ name }) => name)
  return [
    missing > 0 &&
      !unfinished &&
      `Without a score in both languages, and so in none of these figures: ${counted(missing, 'item')}.`,
    small.length > 0 &&
      `Bootstrap intervals are too narrow on fewer than ${MIN_FOR_BOOTSTRAP} items, as in ${listed(small)}.`,
  ].filter((caveat) => caveat !== false)
}

export function describeRatings(ratings?: RatingSummary): string {
  if (!ratings) return 'The adequacy of the translations has not been rated.'
  const { drawn, rated, annotators, mean, interval, alpha } = ratings
  if (mean === null) return `None of the ${counted(drawn, 'item')} drawn has been rated for adequacy yet.`
  const estimate = withInterval({ value: mean, low: null, high: null, ...interval }, formatScore)
  const agreement = alpha === null ? '' : ` Krippendorff’s alpha is ${alpha.toFixed(2)}.`
  return `Mean adequacy is ${estimate} of 5, on ${formatCount(rated)} of the ${counted(drawn, 'item')} drawn, from ${counted(annotators, 'annotator')}.${agreement}`
}

export function describeRevision({ at, reason, hash, scoresBefore }: HistoryEntry): string {
  const when = `${formatMoment(at)}, ${scoresBefore ? `with ${counted(scoresBefore, 'score')} already made` : 'before any scoring'}`
  return `${reason ? 'Amended' : 'Committed'} ${when} (SHA-256 ${hash})${reason ? `: ${reason}` : '.'}`
}
