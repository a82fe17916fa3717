import { sum } from '../base/collections.ts'
import { counted, formatCount, formatShare, formatTable } from '../base/format.ts'
import type { ChainingRules } from './chaining.ts'
import type { Identity } from './corpus.ts'
import type { ResamplingRules } from './resampling.ts'
import type { ChainStatistics, ChainOutcome } from './statistics.ts'

const FATES: Record<ChainOutcome, string> = {
  kept: 'Kept',
  tooLong: 'Too long for any tier',
  tooShort: 'Too short',
  underFloor: 'Under the floor',
  balancedAway: 'Dropped in balancing',
}

const UN_SOURCE = `## Source

The source of this text is the United Nations. It comes from the United Nations Parallel Corpus v1.0, whose
disclaimer and terms of use are at <https://www.un.org/dgacm/en/content/uncorpus>. Cite:

> Michał Ziemski, Marcin Junczys-Dowmunt and Bruno Pouliquen. 2016. The United Nations Parallel Corpus v1.0.
> In *Proceedings of the Tenth International Conference on Language Resources and Evaluation (LREC 2016)*.

The chains follow the method of CoCoDoc-MT. They are not its published rows.`

function notes({ corpus, tiers, blankLines, wordsKeptBySplitting }: ChainStatistics): string[] {
  const underFloor = sum(tiers, ({ kept, inRange }) => kept - inRange)
  const blanks = Object.entries(blankLines).filter(([, count]) => count > 0)
  return [
    underFloor > 0 &&
      `Under their tier's floor, because the topic changed or the corpus ended: ${counted(underFloor, 'chain')}. --in-range-only leaves such chains out.`,
    blanks.length > 0 &&
      `Blank lines, kept in place: ${blanks.map(([language, count]) => `${formatCount(count)} in ${language}`).join(', ')}.`,
    wordsKeptBySplitting !== undefined &&
      `--split-documents would keep ${formatShare(wordsKeptBySplitting, corpus.words)} of the words.`,
  ].filter((note) => note !== false)
}

/** What was kept and what was left out, for the terminal and the card alike. */
export function summaryOf(statistics: ChainStatistics): string {
  const { corpus, tiers, fates } = statistics
  const tierRows = tiers.map(({ name, floor, ceiling, formed, kept, inRange }) => [
    name,
    `${formatCount(floor)}–${formatCount(ceiling)}`,
    formed,
    kept,
    `${formatCount(inRange)} (${formatShare(inRange, kept)})`,
  ])
  const fateRows = (Object.keys(FATES) as ChainOutcome[])
    .filter((fate) => fate !== 'underFloor' || fates[fate].words > 0)
    .map((fate) => [
      FATES[fate],
      fates[fate].documents,
      fates[fate].words,
      formatShare(fates[fate].words, corpus.words),
    ])
  return [
    `${counted(
      sum(tiers, ({ kept }) => kept),
      'chain',
    )} from ${counted(corpus.documents, 'document')}, ${counted(corpus.lines, 'line')} and ${counted(corpus.words, 'English word')}.`,
    formatTable(['Tier', 'Words', 'Formed', 'Kept', 'In range'], tierRows),
    formatTable(['Fate', 'Documents', 'Words', 'Share'], fateRows),
    ...notes(statistics),
  ].join('\n\n')
}

export function cardOf(
  statistics: ChainStatistics,
  identity: Identity,
  rules: ChainingRules & ResamplingRules,
): string {
  const cycle = rules.tiers.map(({ slots, name }) => `${slots} ${name}`).join(', ')
  const method = [
    'A chain is a run of documents that share a year and a domain, where the corpus gives them.',
    `Chains take their tiers from a cycle (${cycle}), and grow until they reach the tier's floor.`,
    rules.splitDocuments
      ? 'A document that would pass the ceiling continues, line by line, in the next chain.'
      : 'A document that would pass the ceiling becomes a chain by itself. No document is cut.',
    `Chains under ${counted(rules.minWords, 'word')} are left out.`,
    rules.balance ? `The rest are resampled to the cycle's shares and shuffled` : 'The rest are shuffled',
    `with seed ${rules.seed}. Each text holds one sentence a line, and line *n* is the same sentence in every language.`,
  ]
  return [
    '## Method',
    method.join('\n'),
    '## Statistics',
    summaryOf(statistics),
    identity.isUnCorpus ? UN_SOURCE : '',
  ].join('\n\n')
}
