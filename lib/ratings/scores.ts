import { byCodeUnit, groupBy } from '../base/collections.ts'
import { mean } from '../metrics/bootstrap.ts'
import type { MqmError } from './campaign.ts'

/** One annotator's score of one system's translation of one row. */
export interface HumanScore {
  item: string
  system?: string
  stratum?: string
  document?: string
  line?: number
  /** The languages, in a file that has several pairs of them. */
  pair?: string
  annotator: string
  score: number
  errors?: Pick<MqmError, 'category' | 'severity'>[]
}

/** One translation, with all the scores that it got. */
export interface ScoredItem extends Omit<HumanScore, 'annotator' | 'score' | 'errors'> {
  scores: HumanScore[]
  mean: number
}

export const translationKey = ({ item, system = '' }: Pick<HumanScore, 'item' | 'system'>): string =>
  `${item}\0${system}`

/** In order of id, so that no result depends on the order in which scores came. */
export function scoredItems(scores: readonly HumanScore[]): ScoredItem[] {
  return [...groupBy(scores, translationKey)]
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([, given]) => {
      const { item, system, stratum, document, line, pair } = given[0]!
      return {
        item,
        system,
        stratum,
        document,
        line,
        pair,
        scores: given,
        mean: mean(given.map(({ score }) => score)),
      }
    })
}

export const byName = new Intl.Collator('en', { numeric: true }).compare
