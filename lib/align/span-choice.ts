import { sum } from '../base/collections.ts'
import { sameSpan, type Span } from '../base/words.ts'
import type { Match } from './aligner.ts'
import type { Evidence, TwiWord } from './evidence.ts'

/**
 * What each feature of a span adds to its log odds against "no span". `bench/gloss-weights.ts` fits them to the
 * Spanish and Hungarian dev splits of XL-WA, and they serve every language.
 */
export const WEIGHTS = {
  anySpan: 3.17,
  edgesFromPhrase: 0.75,
  edgesGivePhrase: 0.56,
  leftOutFromPhrase: 0.21,
  leftOutGivesPhrase: 0.09,
  takenFromOthers: 0.29,
  idleInside: 0.2,
  idleBeside: -0.63,
  grammaticalEdge: -2.13,
  extraWords: -0.74,
  missingWords: -0.8,
  tooLong: -0.56,
  tooShort: -2.45,
  similarity: 0.24,
  phraseLength: 1.06,
}

export type Features = typeof WEIGHTS

/** Added for a span that is the dictionary's own translation of the phrase. Chosen, not fitted. */
const IN_DICTIONARY = 2

export interface Candidate extends Span {
  features: Features
}

/** The logarithm of a probability, softened so that the models' certainty is never taken at its word. */
function softLog(chance: number): number {
  return Math.log((chance + 0.02) / 1.02)
}

function content(word: TwiWord): number {
  return word.isSign ? 0 : 1 - word.grammatical
}

function featuresOf(evidence: Evidence, tied: readonly TwiWord[], from: number, to: number): Features {
  const { words, phraseWords, expectedLength } = evidence
  const [first, last] = [words[from]!, words[to]!]
  const inside = words.slice(from, to + 1)
  const leftOut = tied.filter((word) => !inside.includes(word))
  const beside = [words[from - 1], words[to + 1]].filter((word) => word !== undefined)
  const surplus = sum(inside, content) - phraseWords
  const stretch = Math.log((last.end - first.start + 2) / expectedLength)
  const similarity = Math.max(...inside.map((word) => word.similarity))
  return {
    anySpan: 1,
    edgesFromPhrase: softLog(Math.min(first.fromPhrase, last.fromPhrase)),
    edgesGivePhrase: softLog(Math.min(first.givesPhrase, last.givesPhrase)),
    leftOutFromPhrase: sum(leftOut, (word) => content(word) * softLog(1 - word.fromPhrase)),
    leftOutGivesPhrase: sum(leftOut, (word) => content(word) * softLog(1 - word.givesPhrase)),
    takenFromOthers: sum(inside, (word) => softLog(1 - word.givesOther)),
    idleInside: sum(inside, (word) => content(word) * (1 - word.givesPhrase)),
    idleBeside: sum(beside, (word) => content(word) * (1 - word.givesOther)),
    grammaticalEdge: Math.max(first.grammatical, last.grammatical),
    extraWords: Math.max(0, surplus),
    missingWords: Math.max(0, -surplus),
    tooLong: Math.max(0, stretch),
    tooShort: Math.max(0, -stretch),
    similarity,
    phraseLength: Math.log(phraseWords),
  }
}

/** Every span of a plausible length that begins and ends on a word with some tie to the phrase. */
export function candidatesOf(evidence: Evidence): Candidate[] {
  const { words, phraseWords } = evidence
  const tied = words.filter((word) => !word.isSign && word.fromPhrase + word.givesPhrase > 0.05)
  const indices = tied.map((word) => words.indexOf(word))
  const candidates: Candidate[] = []
  for (const from of indices) {
    for (const to of indices) {
      if (to < from || to - from >= 2 * phraseWords + 4) continue
      candidates.push({
        start: words[from]!.start,
        end: words[to]!.end,
        features: featuresOf(evidence, tied, from, to),
      })
    }
  }
  return candidates
}

export function scoreOf(features: Features, weights: Features): number {
  let score = 0
  for (const name in weights) score += weights[name as keyof Features] * features[name as keyof Features]
  return score
}

/** The likeliest span. Its confidence is its probability among all candidates and "no span". */
export function chooseSpan(evidence: Evidence, inDictionary: readonly Span[]): Match | undefined {
  const candidates = candidatesOf(evidence)
  const odds = candidates.map((candidate) => {
    const listed = inDictionary.some((span) => sameSpan(span, candidate))
    return Math.exp(scoreOf(candidate.features, WEIGHTS) + (listed ? IN_DICTIONARY : 0))
  })
  const bestOdds = odds.reduce((best, other) => Math.max(best, other), 0)
  const best = candidates[odds.indexOf(bestOdds)]
  return best && { start: best.start, end: best.end, confidence: bestOdds / (1 + sum(odds, Number)) }
}
