import { byCodeUnit, groupBy } from '../../base/collections.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { listLinks, showLink, type ShownLink } from '../../workspace/links.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { findReview } from './builds.ts'
import { choiceOf, type JudgedTerm } from './consensus.ts'
import { type MarkedLine, markedLine } from './marked-line.ts'
import { type Agreement, agreementOf, alphaOf, decidingOf, type Precision, precisionOf } from './precision.ts'
import { queueOf } from './queues.ts'
import { countOutcomes, type ReviewState, stateOf } from './state.ts'
import { builtBracket, clash, keyOf, type Outcome, type Ruling } from './verdicts.ts'

export interface Reviewer extends ShownLink {
  /** Progress through the sample. */
  done: number
  total: number
  excluded: boolean
  precision: Precision
  agreement: Agreement
}

/** One way to leave a disputed term. */
export interface Alternative {
  ruling: Ruling
  words: string | null
  /** The names of those who chose it. */
  reviewers: string[]
  settled: boolean
}

/** A term on which reviewers differ, or did until the owner settled it. */
export interface Dispute extends MarkedLine {
  key: string
  chunk: string
  alternatives: Alternative[]
  /** The other phrases to which someone has given its words. */
  rivals: string[]
}

export interface Overview {
  id: string
  seed: number
  size: number
  precision: Precision
  agreement: Agreement & { alpha: number | null }
  /** How many terms have each outcome, in the sample or out of it. */
  verdicts: Record<Outcome, number>
  reviewers: Reviewer[]
  disputes: Dispute[]
  /** How many verdicts were given on text or brackets that the dataset no longer has. */
  stranded: number
}

function disputeOf(term: JudgedTerm, { built, terms }: ReviewState, names: Map<string, string>): Dispute {
  const chunk = built.get(term.chunk)!
  const bracket = builtBracket(chunk, term.english)
  const rulings: Ruling[] = [
    ...(bracket ? [{ verdict: 'accepted', twi: bracket } as const] : []),
    ...term.opinions,
    ...(term.settlement ? [term.settlement] : []),
    { verdict: 'rejected' },
  ]
  const alternatives = [...groupBy(rulings, choiceOf)].map(([choice, [first]]) => ({
    ruling: { verdict: first!.verdict, twi: first!.twi },
    words: markedLine(chunk, term.english, first!.twi).twi[1] || null,
    reviewers: term.opinions
      .filter((opinion) => choiceOf(opinion) === choice)
      .map(({ link }) => names.get(link)!),
    settled: term.settlement !== undefined && choiceOf(term.settlement) === choice,
  }))
  const others = terms.filter((other) => other.chunk === term.chunk && other !== term)
  const rivals = others
    .filter((other) =>
      decidingOf([other]).some((theirs) => decidingOf([term]).some((own) => clash(own, theirs))),
    )
    .map(({ english }) => markedLine(chunk, english).english[1])
  return {
    rivals,
    key: keyOf(term),
    chunk: term.chunk,
    ...markedLine(chunk, term.english, bracket),
    alternatives,
  }
}

/** Where a dataset's review stands, or undefined if it has none. */
export async function overviewOf(workspace: Workspace, dataset: Dataset): Promise<Overview | undefined> {
  const review = await findReview(workspace, dataset)
  if (!review) return undefined
  const { id, seed, size } = review
  const [sample, state] = await Promise.all([
    queueOf(dataset, review, 'sample', size),
    stateOf(workspace, review, dataset),
  ])
  const { terms, excluded } = state
  const links = listLinks(workspace, 'reviewer', id)
  const names = new Map(links.map((link) => [link.id, link.name]))
  const opinionsOf = groupBy(state.opinions, ({ link }) => link)
  const reviewers = links.map((link): Reviewer => {
    const own = opinionsOf.get(link.id) ?? []
    const precision = precisionOf(sample, own)
    const progress = { done: precision.judged, total: sample.length }
    return {
      ...showLink(link),
      ...progress,
      excluded: excluded.has(link.id),
      precision,
      agreement: agreementOf(own, terms),
    }
  })
  // Each pair is met from both sides.
  const { pairs, same } = agreementOf(
    terms.flatMap(({ opinions }) => opinions),
    terms,
  )
  return {
    id,
    seed,
    size,
    precision: precisionOf(sample, decidingOf(terms)),
    agreement: { pairs: pairs / 2, same: same / 2, alpha: alphaOf(sample, terms) },
    verdicts: countOutcomes(state.corrections),
    reviewers,
    disputes: terms
      .filter(({ settlement, result }) => settlement || !result)
      .sort((one, other) => byCodeUnit(one.chunk, other.chunk) || one.english.start - other.english.start)
      .map((term) => disputeOf(term, state, names)),
    stranded: state.records.filter(({ judgement }) => !judgement).length,
  }
}
