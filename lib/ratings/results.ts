import type { Level } from '../metrics/agreement.ts'
import { cursorOf, readAnswers } from '../workspace/answers/store.ts'
import { type Link, listLinks } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Campaign, isBlank, isReal, type Rating, type StoredItem } from './campaign.ts'
import type { AnnotatorProgress } from './progress.ts'
import { progressOf } from './quality.ts'
import { scoreOf } from './questions/questions.ts'
import { buildReport, type RatingsReport } from './report.ts'
import { scaleOf } from './scales.ts'
import { type HumanScore, type ScoredItem, scoredItems } from './scores.ts'
import { type Share, shareOf } from './shares.ts'
import { basisOf } from './signature.ts'
import { getCampaign, readItems } from './store.ts'

/** An annotator's latest answer on one item. */
export interface Judgement {
  item: StoredItem
  annotator: string
  leftOut: boolean
  rating: Rating
  /** As given, or as computed from the errors or the edit. */
  score?: number
  seconds?: number
  madeAt: number
}

export interface Annotator {
  link: Link
  share?: Share
  leftOut: boolean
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
  const scale = scaleOf(campaign)
  const cursor = cursorOf(workspace, id)
  const items = readItems(workspace, id)
  const indices = new Map(items.map(({ key }, index) => [key, index]))
  const annotators = listLinks(workspace, 'annotator', id).map((link) => {
    const leftOut = campaign.leftOut?.includes(link.id) ?? false
    const answers = readAnswers<Rating>(workspace, link.id)
      .answers.filter(({ key, value }) => indices.has(key) && !isBlank(value))
      .map((answer) => ({ answer, index: indices.get(answer.key)! }))
      .sort((a, b) => a.index - b.index)
    const judgements = new Map<string, Judgement>()
    for (const { answer, index } of answers) {
      const [item, { milliseconds, ...rating }] = [items[index]!, answer.value]
      judgements.set(item.key, {
        item,
        annotator: link.name,
        leftOut,
        rating,
        score: scoreOf({ rating, item, scale }),
        seconds: milliseconds && milliseconds / 1000,
        madeAt: answer.madeAt,
      })
    }
    return { link, share: shareOf(workspace, campaign, link.id), leftOut, judgements }
  })
  return { campaign, items, annotators, cursor }
}

/** Everyone's judgements of the real items, without attention checks and practice. */
export function realJudgements({ annotators }: Results): Judgement[] {
  return annotators.flatMap(({ judgements }) => [...judgements.values()].filter(({ item }) => isReal(item)))
}

/** Those that enter the results. */
export const countedJudgements = (results: Results): Judgement[] =>
  realJudgements(results).filter(({ leftOut }) => !leftOut)

function scoresOf(judgements: readonly Judgement[]): HumanScore[] {
  return judgements
    .filter(({ score }) => score !== undefined)
    .map(({ item: { id, system, stratum, document, line }, annotator, score, rating: { errors } }) => {
      return { item: id, system, stratum, document, line, annotator, score: score!, errors }
    })
}

export function reportOf(results: Results, level?: Level): CampaignReport {
  const { campaign, annotators } = results
  const judgements = countedJudgements(results)
  const unscored = judgements.filter(({ rating }) => rating.cannotJudge).length
  const basis = { ...basisOf(campaign), ...(level && { level }) }
  return {
    ...buildReport(scoresOf(judgements), unscored, basis, scaleOf(campaign)),
    leftOut: annotators.filter(({ leftOut }) => leftOut).map(({ link }) => link.name),
    campaign,
    progress: progressOf(results),
  }
}

/** Each item that has been scored, with a mean of which higher is better: a penalty is negated. Choices have none. */
export function itemMeans(workspace: Workspace, campaign: string): ScoredItem[] {
  const results = readResults(workspace, campaign)
  const { level, penalty } = scaleOf(results.campaign)
  const items = level === 'nominal' ? [] : scoredItems(scoresOf(countedJudgements(results)))
  return penalty ? items.map((item) => ({ ...item, mean: -item.mean })) : items
}
