import { InputError, Refusal } from '../base/errors.ts'
import type { Receipt, Snapshot } from '../workspace/answers/answer.ts'
import { type Delivery, readHistory, receiveAnswers } from '../workspace/answers/store.ts'
import { getLink, linkPath } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { arrange } from './arrange.ts'
import type { Campaign, Rating, ShownItem } from './campaign.ts'
import { checkRating } from './check-rating.ts'
import { codeOf } from './crowd.ts'
import { type Scale, scaleOf } from './scales.ts'
import { firstShare, type Share, shareOf } from './shares.ts'
import { findItem, getCampaign, readItems } from './store.ts'

/** What a person is asked, in the order asked. */
export interface Worksheet extends Pick<Campaign, 'title' | 'instructions' | 'sideBySide'> {
  scale: Scale
  items: ShownItem[]
}

/** All that one annotator's page is given. */
export interface Assignment extends Worksheet {
  link: string
  /** The annotator's own link, to carry to another device. */
  path: string
  name: string
  /** A completion code waits at the end. */
  hasCode: boolean
  snapshot: Snapshot<Rating>
}

/** `person` seeds the order. Without a share, they get every item. */
function worksheetOf(workspace: Workspace, campaign: Campaign, person: string, share?: Share): Worksheet {
  const { id, title, instructions, sideBySide } = campaign
  const items = arrange(readItems(workspace, id, share), campaign, person)
  return { title, instructions, scale: scaleOf(campaign), sideBySide, items }
}

/** What the first annotator would see, in an order of its own. */
export function previewOf(workspace: Workspace, campaign: Campaign): Worksheet {
  return worksheetOf(workspace, campaign, 'preview', firstShare(workspace, campaign))
}

export function assignmentOf(workspace: Workspace, linkId: string): Assignment {
  const link = getLink(workspace, linkId)
  const campaign = getCampaign(workspace, link.subject)
  return {
    ...worksheetOf(workspace, campaign, link.originalName, shareOf(workspace, campaign, link.id)),
    link: link.id,
    path: linkPath(link),
    name: link.name,
    hasCode: codeOf(workspace, campaign, link.id) !== undefined,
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

/** Any item of the campaign is taken, since an answer may have waited in a browser while its item was handed over. */
export function receiveRatings(workspace: Workspace, linkId: string, delivery: Delivery): Receipt<Rating> {
  const campaign = getCampaign(workspace, getLink(workspace, linkId).subject)
  if (campaign.closedAt !== null) return receiveWhenClosed(workspace, linkId, delivery)
  return receiveAnswers(workspace, linkId, delivery, (key, value, fields) => {
    const item = findItem(workspace, campaign.id, key)
    if (!item) throw new InputError('That item is not in this campaign.')
    return checkRating(value, item, scaleOf(campaign), fields)
  })
}
