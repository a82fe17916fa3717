import type { Dataset } from '../../dataset/manifest.ts'
import { readAnswers } from '../../workspace/answers/store.ts'
import { listLinks, showLink, type ShownLink } from '../../workspace/links.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { type Precision, precisionOf } from './precision.ts'
import { queueOf } from './queues.ts'
import { findReview, readJudgements, type Review } from './store.ts'
import { countVerdicts, type Verdict } from './verdicts.ts'

export interface Overview extends Review {
  precision: Precision
  /** How many terms have each verdict, in the sample or out of it. */
  verdicts: Record<Verdict, number>
  /** Each with their progress through the sample. */
  reviewers: (ShownLink & { done: number; total: number })[]
}

/** Where a dataset's review stands, or undefined if it has none. */
export async function overviewOf(workspace: Workspace, dataset: Dataset): Promise<Overview | undefined> {
  const review = findReview(workspace, dataset.manifest.hash)
  if (!review) return undefined
  const sample = await queueOf(dataset, review, 'sample', review.size)
  const judgements = readJudgements(workspace, review.dataset)
  const reviewers = listLinks(workspace, 'reviewer', review.dataset).map((link) => {
    const answered = new Set(readAnswers(workspace, link.id).answers.map(({ key }) => key))
    const done = sample.filter((key) => answered.has(key)).length
    return { ...showLink(link), done, total: sample.length }
  })
  return {
    ...review,
    precision: precisionOf(sample, judgements),
    verdicts: countVerdicts(judgements),
    reviewers,
  }
}
