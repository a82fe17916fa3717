import { sum } from '../base/collections.ts'
import { isInRange, type Tier } from '../dataset/tiers.ts'
import { type Chain, chainDocuments, type ChainingRules, type Stretch } from './chaining.ts'
import type { CorpusDocument } from './documents.ts'
import { isEligible, resample, type ResamplingRules } from './resampling.ts'
import type { CorpusSurvey } from './survey.ts'

/** When a build keeps less than this share of the words, it works out what splitting would keep. */
const MUCH_LEFT_OUT = 0.8

export type ChainOutcome = 'kept' | 'balancedAway' | 'underFloor' | 'tooShort' | 'tooLong'

export interface Tally {
  documents: number
  words: number
}

export type ChainStatistics = {
  corpus: Tally & { lines: number }
  tiers: (Tier & { formed: number; kept: number; inRange: number; words: number })[]
  /** These add up to the corpus. A split document counts once, under the first of these that a part of it met. */
  fates: Record<ChainOutcome, Tally>
  /** In the whole corpus, by language. */
  blankLines: Record<string, number>
  wordsKeptBySplitting?: number
}

const wordsIn = (stretches: readonly { words: number }[]): number => sum(stretches, ({ words }) => words)

function fatesOf(
  survey: CorpusSurvey,
  kept: readonly Chain[],
  rules: ResamplingRules,
): Record<ChainOutcome, Tally> {
  const keptChains = new Set(kept)
  const dropped = survey.chains.filter((chain) => !keptChains.has(chain))
  const counted = new Set<CorpusDocument>()
  const tally = (stretches: readonly Stretch[]): Tally => {
    const before = counted.size
    for (const { pieces } of stretches) for (const { document } of pieces) counted.add(document)
    return { documents: counted.size - before, words: wordsIn(stretches) }
  }
  return {
    kept: tally(kept),
    balancedAway: tally(dropped.filter((chain) => isEligible(chain, rules))),
    underFloor: tally(dropped.filter((chain) => !isEligible(chain, rules))),
    tooShort: tally(survey.tooShort),
    tooLong: tally(survey.tooLong),
  }
}

function wordsKeptBySplitting(
  survey: CorpusSurvey,
  keptWords: number,
  rules: ChainingRules & ResamplingRules,
): number | undefined {
  if (rules.splitDocuments || rules.total || keptWords >= MUCH_LEFT_OUT * wordsIn(survey.documents))
    return undefined
  const { chains } = chainDocuments(survey.documents, survey.lineWords, { ...rules, splitDocuments: true })
  return wordsIn(resample(chains, rules))
}

/** Accounts for every document and word of the corpus. */
export function statisticsOf(
  survey: CorpusSurvey,
  kept: readonly Chain[],
  rules: ChainingRules & ResamplingRules,
): ChainStatistics {
  return {
    corpus: {
      lines: survey.lineWords.length,
      documents: survey.documents.length,
      words: wordsIn(survey.documents),
    },
    tiers: rules.tiers.map((tier) => {
      const members = kept.filter((chain) => chain.tier === tier)
      return {
        ...tier,
        formed: survey.chains.filter((chain) => chain.tier === tier).length,
        kept: members.length,
        inRange: members.filter((chain) => isInRange(tier, chain.words)).length,
        words: wordsIn(members),
      }
    }),
    fates: fatesOf(survey, kept, rules),
    blankLines: Object.fromEntries(survey.sources.map(({ language, blankLines }) => [language, blankLines])),
    wordsKeptBySplitting: wordsKeptBySplitting(survey, wordsIn(kept), rules),
  }
}
