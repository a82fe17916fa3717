import { sum } from '../base/collections.ts'
import type { Level } from '../metrics/agreement.ts'
import { cursorOf, readAnswers } from '../workspace/answers/store.ts'
import { type Link, listLinks } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Campaign, isDone, type Rating, type StoredItem } from './campaign.ts'
import { buildReport, type RatingsReport } from './report.ts'
import { SCALES } from './scales.ts'
import { type HumanScore, type ScoredItem, scoredItems } from './scores.ts'
import { basisOf } from './signature.ts'
import { countItems, getCampaign, readItems } from './store.ts'

/** An annotator's latest answer on one item. */
export interface Judgement {
  item: StoredItem
  rating: Rating
  madeAt: number
}

export interface Annotator {
  link: Link
  /** By the item's key, in the order drawn. */
  judgements: Map<string, Judgement>
}

/** A campaign, with everything that has been said in it. */
export interface Results {
  campaign: Campaign
  items: StoredItem[]
  annotators: Annotator[]
  /** Changes when another answer comes. */
  cursor: number
}

export interface AnnotatorProgress {
  name: string
  revoked: boolean
  /** Attention checks count here, since the annotator cannot tell them apart. */
  done: number
  total: number
  checks: { passed: number; failed: number }
}

export interface CampaignReport extends RatingsReport {
  campaign: Campaign
  progress: AnnotatorProgress[]
}

export function readResults(workspace: Workspace, id: string): Results {
  const campaign = getCampaign(workspace, id)
  const cursor = cursorOf(workspace, id)
  const items = readItems(workspace, id)
  const annotators = listLinks(workspace, 'annotator', id).map((link) => {
    const answers = new Map(
      readAnswers<Rating>(workspace, link.id).answers.map((answer) => [answer.key, answer]),
    )
    const judgements = new Map<string, Judgement>()
    for (const item of items) {
      const answer = answers.get(item.key)
      if (answer) judgements.set(item.key, { item, rating: answer.value, madeAt: answer.madeAt })
    }
    return { link, judgements }
  })
  return { campaign, items, annotators, cursor }
}

/** Everyone's judgements of the real items, without the attention checks. */
export function realJudgements({ annotators }: Results): (Judgement & { annotator: string })[] {
  return annotators.flatMap(({ link, judgements }) =>
    [...judgements.values()]
      .filter(({ item }) => !item.checkOf)
      .map((given) => ({ ...given, annotator: link.name })),
  )
}

function scoresOf(results: Results): HumanScore[] {
  return realJudgements(results).flatMap(({ item: { id, system, stratum }, annotator, rating: { score } }) =>
    score === undefined ? [] : [{ item: id, system, stratum, annotator, score }],
  )
}

/** A check is passed by scoring the copy below its original. An original at the lowest score tests nothing. */
function checksOf({ judgements }: Annotator, lowest: number): AnnotatorProgress['checks'] {
  const checks = { passed: 0, failed: 0 }
  for (const { item, rating } of judgements.values()) {
    const original = item.checkOf === undefined ? undefined : judgements.get(item.checkOf)?.rating.score
    if (original === undefined || original === lowest || rating.score === undefined) continue
    checks[rating.score < original ? 'passed' : 'failed']++
  }
  return checks
}

function progressOf({ campaign, items, annotators }: Results): AnnotatorProgress[] {
  return annotators.map((annotator) => ({
    name: annotator.link.name,
    revoked: annotator.link.revokedAt !== null,
    done: [...annotator.judgements.values()].filter(({ rating }) => isDone(rating)).length,
    total: items.length,
    checks: checksOf(annotator, SCALES[campaign.scale].min),
  }))
}

/** What a revoked annotator left undone is no longer awaited. */
export function totalProgress(progress: readonly Pick<AnnotatorProgress, 'revoked' | 'done' | 'total'>[]): {
  done: number
  total: number
} {
  return {
    done: sum(progress, ({ done }) => done),
    total: sum(progress, ({ revoked, done, total }) => (revoked ? done : total)),
  }
}

export interface Overview {
  campaign: Campaign
  items: number
  annotators: number
  done: number
  total: number
}

/** What a list shows of a campaign. It reads none of the items' text. */
export function overviewOf(workspace: Workspace, campaign: Campaign): Overview {
  const items = countItems(workspace, campaign.id)
  const progress = listLinks(workspace, 'annotator', campaign.id).map(({ id, revokedAt }) => ({
    revoked: revokedAt !== null,
    done: readAnswers<Rating>(workspace, id).answers.filter(({ value }) => isDone(value)).length,
    total: items,
  }))
  return { campaign, items, annotators: progress.length, ...totalProgress(progress) }
}

export function reportOf(results: Results, level?: Level): CampaignReport {
  const { campaign } = results
  const unscored = realJudgements(results).filter(({ rating }) => rating.cannotJudge).length
  const report = buildReport(scoresOf(results), unscored, { ...basisOf(campaign), ...(level && { level }) })
  return { ...report, campaign, progress: progressOf(results) }
}

/** Each item that has been scored, with its mean. */
export function itemMeans(workspace: Workspace, campaign: string): ScoredItem[] {
  return scoredItems(scoresOf(readResults(workspace, campaign)))
}
