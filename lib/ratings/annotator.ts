import { z } from 'zod'
import { InputError, Refusal } from '../base/errors.ts'
import { ranked } from '../metrics/sample.ts'
import type { Receipt, Snapshot } from '../workspace/answers/answer.ts'
import { type Delivery, readAnswers, receiveAnswers } from '../workspace/answers/store.ts'
import { getLink, linkPath } from '../workspace/links.ts'
import { parseOptions } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import {
  type Campaign,
  MAX_COMMENT_LENGTH,
  type Rating,
  type ShownItem,
  type StoredItem,
} from './campaign.ts'
import { isOnScale, type Scale, SCALES } from './scales.ts'
import { findItem, getCampaign, readItems } from './store.ts'

const severity = z.enum(['minor', 'major'])

const ratingSchema = z.strictObject({
  score: z.int().optional(),
  cannotJudge: z.boolean().optional(),
  comment: z.string().max(MAX_COMMENT_LENGTH).optional(),
  spans: z
    .array(z.strictObject({ start: z.int().min(0), end: z.int(), severity }))
    .max(1000)
    .optional(),
  omission: severity.optional(),
})

/** All that one annotator's page is given. */
export interface Assignment extends Pick<Campaign, 'title' | 'instructions'> {
  link: string
  /** The annotator's own link, to carry to another device. */
  path: string
  name: string
  scale: Scale
  closed: boolean
  items: ShownItem[]
  snapshot: Snapshot<Rating>
}

export function assignmentOf(workspace: Workspace, linkId: string): Assignment {
  const link = getLink(workspace, linkId)
  const { id, title, instructions, scale, seed, closedAt } = getCampaign(workspace, link.subject)
  const order = ranked(readItems(workspace, id), `${seed}:${link.name}`, (item) =>
    [item.id, item.system, item.checkOf && 'check'].join(':'),
  )
  return {
    link: link.id,
    path: linkPath(link),
    name: link.name,
    title,
    instructions,
    scale: SCALES[scale],
    closed: closedAt !== null,
    items: order.map(({ key, source, translation }) => ({ key, source, translation })),
    snapshot: readAnswers(workspace, link.id),
  }
}

function checkRating(value: unknown, item: StoredItem | undefined, scale: Scale): Rating {
  const { min, max, marksErrors } = scale
  if (!item) throw new InputError('That item is not in this campaign.')
  const rating = parseOptions(ratingSchema, value)
  const { score, cannotJudge, spans = [], omission } = rating
  if (score !== undefined && !isOnScale(score, scale))
    throw new InputError(`Scores run from ${min} to ${max}.`)
  if (score !== undefined && cannotJudge)
    throw new InputError('An item that cannot be judged takes no score.')
  if (!marksErrors && (spans.length > 0 || omission)) throw new InputError('This scale takes no error spans.')
  const { length } = [...item.translation.text]
  if (
    spans.some(
      ({ start, end }, index) => start < (spans[index - 1]?.end ?? 0) || end <= start || end > length,
    )
  ) {
    throw new InputError('Error spans must lie in the translation, in order, and not overlap.')
  }
  return rating
}

export function receiveRatings(workspace: Workspace, linkId: string, delivery: Delivery): Receipt<Rating> {
  const { id, scale, closedAt } = getCampaign(workspace, getLink(workspace, linkId).subject)
  if (closedAt !== null)
    throw new Refusal(409, 'This campaign is closed, and takes no answers unless it is reopened.')
  return receiveAnswers(workspace, linkId, delivery, (key, value) =>
    checkRating(value, findItem(workspace, id, key), SCALES[scale]),
  )
}
