import { dirname } from 'node:path'
import { groupBy } from '../../base/collections.ts'
import { formatCount } from '../../base/format.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { openWorkspace, type Workspace } from '../../workspace/workspace.ts'
import type { Chunk } from '../chunk.ts'
import { builtChunks, findReview } from './builds.ts'
import { consensusOf, type JudgedTerm, type Opinion } from './consensus.ts'
import { readRecords, type VerdictRecord } from './records.ts'
import { readExclusions, type Review } from './store.ts'
import { applyJudgements, type Outcome, type ReviewedChunk, standingOf } from './verdicts.ts'

/** The judged chunks of a dataset as its review leaves them, by id. Every view and export reads these. */
export type Corrections = ReadonlyMap<string, ReviewedChunk>

export interface ReviewState {
  review: Review
  records: VerdictRecord[]
  /** The links of the reviewers who are left out. */
  excluded: Set<string>
  /** What stands of each reviewer's work, also of those left out. */
  opinions: Opinion[]
  terms: JudgedTerm[]
  built: Map<string, Chunk>
  corrections: Corrections
}

/** Without a dataset, every verdict is stranded. */
export async function stateOf(workspace: Workspace, review: Review, dataset?: Dataset): Promise<ReviewState> {
  const records = await readRecords(workspace, review, dataset)
  const excluded = readExclusions(workspace)
  const byChunk = groupBy(
    records.flatMap(({ judgement, link = '' }) => (judgement ? { ...judgement, link } : [])),
    ({ chunk }) => chunk,
  )
  const built = dataset
    ? await builtChunks(workspace, dataset.manifest.hash, [...byChunk.keys()], dataset)
    : new Map<string, Chunk>()
  const [opinions, terms, corrections] = [
    [] as Opinion[],
    [] as JudgedTerm[],
    new Map<string, ReviewedChunk>(),
  ]
  for (const [id, judgements] of byChunk) {
    const chunk = built.get(id)!
    const standing = [...groupBy(judgements, ({ link }) => link).values()].flatMap((own) =>
      standingOf(chunk, own),
    )
    const [reviewers, owner] = [standing.filter(({ link }) => link), standing.filter(({ link }) => !link)]
    const judged = consensusOf(
      reviewers.filter(({ link }) => !excluded.has(link)),
      owner,
    )
    opinions.push(...reviewers)
    terms.push(...judged)
    const [results, disputed] = [
      judged.flatMap(({ result }) => result ?? []),
      judged.filter(({ result }) => !result),
    ]
    if (judged.length > 0) corrections.set(id, applyJudgements(chunk, results, disputed))
  }
  return { review, records, excluded, opinions, terms, built, corrections }
}

/** The workspace with a dataset's review: the one given or, for a command run without --data, the one that it lies in. */
export async function workspaceOf(given: Workspace, dataset: Dataset): Promise<Workspace> {
  const around = openWorkspace(dirname(dirname(dataset.folder)))
  const isAround = around.datasets === dirname(dataset.folder)
  return isAround && !(await findReview(given, dataset)) ? around : given
}

export async function readCorrections(given: Workspace, dataset: Dataset): Promise<Corrections> {
  const workspace = await workspaceOf(given, dataset)
  const review = await findReview(workspace, dataset)
  return review ? (await stateOf(workspace, review, dataset)).corrections : new Map()
}

export function countOutcomes(corrections: Corrections): Record<Outcome, number> {
  const counts = { accepted: 0, rejected: 0, moved: 0, added: 0, disputed: 0 }
  for (const { terms } of corrections.values())
    for (const { verdict } of terms) if (verdict) counts[verdict]++
  return counts
}

export function describeOutcomes(corrections: Corrections): string {
  const { disputed, ...settled } = countOutcomes(corrections)
  const counts = Object.entries(settled).map(([verdict, count]) => `${formatCount(count)} ${verdict}`)
  const rest = disputed > 0 ? ` Disputed, and so left as built: ${formatCount(disputed)}.` : ''
  return `Terms judged: ${counts.join(', ')}.${rest}`
}
