import { InputError, Refusal } from '../base/errors.ts'
import { ranked } from '../metrics/sample.ts'
import type { Receipt, Snapshot } from '../workspace/answers/answer.ts'
import { type Delivery, readHistory, receiveAnswers } from '../workspace/answers/store.ts'
import { getLink, linkPath } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign, Rating, ShownItem } from './campaign.ts'
import { checkRating } from './check-rating.ts'
import { type Scale, SCALES } from './scales.ts'
import { findItem, getCampaign, readItems } from './store.ts'

/** What a person is asked, in the order asked. */
export interface Worksheet extends Pick<Campaign, 'title' | 'instructions'> {
  scale: Scale
  items: ShownItem[]
}

/** All that one annotator's page is given. */
export interface Assignment extends Worksheet {
  link: string
  /** The annotator's own link, to carry to another device. */
  path: string
  name: string
  snapshot: Snapshot<Rating>
}

/** `person` seeds the order. */
export function worksheetOf(workspace: Workspace, campaign: Campaign, person: string): Worksheet {
  const { id, title, instructions, scale, seed } = campaign
  const order = ranked(readItems(workspace, id), `${seed}:${person}`, (item) =>
    [item.id, item.system, item.checkOf && 'check'].join(':'),
  )
  const items = order.map(({ key, source, translation }) => ({ key, source, translation }))
  return { title, instructions, scale: SCALES[scale], items }
}

export function assignmentOf(workspace: Workspace, linkId: string): Assignment {
  const link = getLink(workspace, linkId)
  const campaign = getCampaign(workspace, link.subject)
  return {
    ...worksheetOf(workspace, campaign, link.originalName),
    link: link.id,
    path: linkPath(link),
    name: link.name,
    snapshot: { ...readHistory<Rating>(workspace, link.id), closed: campaign.closedAt !== null },
  }
}

/** A closed campaign still gives news, and confirms the answers that it has. */
function receiveWhenClosed(
  workspace: Workspace,
  link: string,
  { answers, since }: Delivery,
): Receipt<Rating> {
  const history = readHistory<Rating>(workspace, link, answers.length > 0 ? '' : String(since))
  const stored = new Set(history.answers.map(({ id }) => id))
  if (answers.every(({ id }) => stored.has(id))) return { ...history, refused: [], closed: true }
  throw new Refusal(409, 'This campaign is closed, and takes no answers unless it is reopened.')
}

export function receiveRatings(workspace: Workspace, linkId: string, delivery: Delivery): Receipt<Rating> {
  const { id, scale, closedAt } = getCampaign(workspace, getLink(workspace, linkId).subject)
  if (closedAt !== null) return receiveWhenClosed(workspace, linkId, delivery)
  return receiveAnswers(workspace, linkId, delivery, (key, value, fields) => {
    const item = findItem(workspace, id, key)
    if (!item) throw new InputError('That item is not in this campaign.')
    return checkRating(value, item, SCALES[scale], fields)
  })
}
