import { z } from 'zod'
import { InputError } from '../../base/errors.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import type { Receipt, Snapshot } from '../../workspace/answers/answer.ts'
import { type Delivery, readHistory, receiveAnswers } from '../../workspace/answers/store.ts'
import { getLink } from '../../workspace/links.ts'
import { parseOptions } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { type Chunk, targetLanguage } from '../chunk.ts'
import { builtChunks, datasetOf, getReview } from './builds.ts'
import { type Order, queueOf } from './queues.ts'
import { chunksByKey, keyPrefix, parseKey } from './records.ts'
import { type ReviewState, stateOf } from './state.ts'
import type { Review } from './store.ts'
import {
  type Judgement,
  judgementOf,
  keyOf,
  locationOf,
  type Ruling,
  type TermLocation,
  VERDICTS,
} from './verdicts.ts'

/** An open-ended queue comes in batches: so many terms to judge, and so many to go back to. */
const AHEAD = 100
const BEHIND = 20

const offset = z.int().min(0)

export const rulingSchema = z.object({
  verdict: z.enum(VERDICTS),
  twi: z.object({ start: offset, end: offset }).optional(),
})

/** All that a reviewer's page needs, so that it can go on without a connection. */
export interface Assignment {
  link: string
  name: string
  order: Order
  snapshot: Snapshot<Ruling>
  /** Absent when the dataset has been deleted, or replaced by one with other text. */
  work?: Work
}

export interface Work {
  title: string
  language: string
  hash: string
  /** Goes before a term's key in an answer. */
  prefix: string
  keys: string[]
  chunks: Chunk[]
  /** This reviewer's judgements of other builds that hold in this one, and how many do not. */
  carried: Judgement[]
  stranded: number
}

const reviewOf = (workspace: Workspace, link: string): Review =>
  getReview(workspace, getLink(workspace, link).subject)

/** The next terms that nobody has judged, after the last that this reviewer has. */
async function batchOf(dataset: Dataset, state: ReviewState, order: Order, link: string): Promise<string[]> {
  const own = new Set(state.opinions.filter((opinion) => opinion.link === link).map(keyOf))
  const judged = new Set([...own, ...state.terms.map(keyOf)])
  const queue = await queueOf(dataset, state.review, order, judged.size + AHEAD)
  return [
    ...queue.filter((key) => own.has(key)).slice(-BEHIND),
    ...queue.filter((key) => !judged.has(key)).slice(0, AHEAD),
  ]
}

/** Without a link, it is what a new reviewer would get. */
export async function workOf(
  workspace: Workspace,
  started: Review,
  order: Order,
  link = '',
): Promise<Work | undefined> {
  const dataset = await datasetOf(workspace, started)
  if (!dataset) return undefined
  // Finding the dataset may have added a build.
  const review = getReview(workspace, started.id)
  const state = await stateOf(workspace, review, dataset)
  const keys = await (order === 'sample'
    ? queueOf(dataset, review, order, review.size)
    : batchOf(dataset, state, order, link))
  const { title, hash } = dataset.manifest
  const ids = keys.map((key) => locationOf(key)!.chunk)
  const earlier = state.records.filter((record) => record.link === link && record.hash !== hash)
  const carried = earlier.flatMap(({ judgement }) => judgement ?? [])
  return {
    title,
    language: targetLanguage(dataset.manifest),
    hash,
    prefix: keyPrefix(review, hash),
    keys,
    chunks: [...(await builtChunks(workspace, hash, ids, dataset)).values()],
    carried,
    stranded: earlier.length - carried.length,
  }
}

export async function assignmentOf(workspace: Workspace, link: string, order: Order): Promise<Assignment> {
  const work = await workOf(workspace, reviewOf(workspace, link), order, link)
  return { link, name: getLink(workspace, link).name, order, snapshot: readHistory(workspace, link), work }
}

/** The build that a link shows now, so that an open page can tell that it is out of date. */
export async function currentHash(workspace: Workspace, link: string): Promise<string | null> {
  return (await datasetOf(workspace, reviewOf(workspace, link)))?.manifest.hash ?? null
}

export function checkRuling(built: Chunk, { english }: TermLocation, value: Ruling): Ruling {
  if (judgementOf(built, english, { value, madeAt: 0 })) return value
  throw new InputError('A term must be whole words, on the same line in both languages.')
}

/** Stores a reviewer's answers. Each is checked against the text that the page showed, even after a rebuild. */
export async function receiveRulings(
  workspace: Workspace,
  link: string,
  delivery: Delivery,
): Promise<Receipt<Ruling>> {
  const review = reviewOf(workspace, link)
  const keys = delivery.answers.map(({ key }) => key)
  const chunks = await chunksByKey(workspace, review, keys)
  return receiveAnswers(workspace, link, delivery, (key, value) => {
    const [{ location }, built] = [parseKey(review, key), chunks.get(key)]
    if (location && built) return checkRuling(built, location, parseOptions(rulingSchema, value))
    throw new InputError('There is no such term. If the dataset has been rebuilt, reload the page.')
  })
}
