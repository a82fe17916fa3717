import type { Level } from '../metrics/agreement.ts'
import { cursorOf, readAnswers } from '../workspace/answers/store.ts'
import { type Link, listLinks } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Campaign, isBlank, isDone, type Rating, type StoredItem } from './campaign.ts'
import type { AnnotatorProgress } from './progress.ts'
import { buildReport, type RatingsReport } from './report.ts'
import { SCALES } from './scales.ts'
import { type HumanScore, type ScoredItem, scoredItems } from './scores.ts'
import { basisOf } from './signature.ts'
import { getCampaign, readItems } from './store.ts'

/** An annotator's latest answer on one item. */
export interface Judgement {
  item: StoredItem
  rating: Rating
  madeAt: number
}

export interface NamedJudgement extends Judgement {
  annotator: string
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
      if (answer && !isBlank(answer.value))
        judgements.set(item.key, { item, rating: answer.value, madeAt: answer.madeAt })
    }
    return { link, judgements }
  })
  return { campaign, items, annotators, cursor }
}

/** Everyone's judgements of the real items, without the attention checks. */
export function realJudgements({ annotators }: Results): NamedJudgement[] {
  return annotators.flatMap(({ link, judgements }) =>
    [...judgements.values()]
      .filter(({ item }) => !item.checkOf)
      .map(({ item, rating, madeAt }) => ({ item, rating, madeAt, annotator: link.name })),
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
