import { z } from 'zod'
import { InputError } from '../../base/errors.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import type { Receipt, Snapshot } from '../../workspace/answers/answer.ts'
import { type Delivery, readAnswers, receiveAnswers } from '../../workspace/answers/store.ts'
import { openDatasets } from '../../workspace/datasets.ts'
import { getLink, type Link } from '../../workspace/links.ts'
import { parseOptions } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { type Chunk, targetLanguage } from '../chunk.ts'
import { readChunks } from '../read.ts'
import { type Order, queueOf } from './queues.ts'
import { findReview, readJudgements, type Review } from './store.ts'
import { judgedTerm, keyOf, locationOf, type Ruling, VERDICTS } from './verdicts.ts'

/** An open-ended queue comes in batches: so many terms to judge, and so many to go back to. */
const AHEAD = 100
const BEHIND = 20

const offset = z.int().min(0)
const rulingSchema = z.object({
  verdict: z.enum(VERDICTS),
  twi: z.object({ start: offset, end: offset }).optional(),
})

/** All that a reviewer's page needs, so that it can go on without a connection. */
export interface Assignment {
  link: string
  name: string
  order: Order
  snapshot: Snapshot<Ruling>
  /** Absent when the dataset has been deleted, or rebuilt with other content. */
  work?: Work
}

export interface Work {
  title: string
  language: string
  keys: string[]
  chunks: Chunk[]
}

async function datasetOf(workspace: Workspace, { subject }: Link): Promise<Dataset | undefined> {
  const datasets = await openDatasets(workspace)
  return datasets.find(({ manifest }) => manifest.hash === subject)
}

async function chunksOf(dataset: Dataset, keys: readonly string[]): Promise<Chunk[]> {
  const stored = await readChunks(
    dataset,
    keys.flatMap((key) => locationOf(key)?.chunk ?? []),
  )
  return stored.map(({ chunk }) => chunk)
}

/** The next terms that nobody has judged, after the last that this reviewer has. */
async function batchOf(
  workspace: Workspace,
  dataset: Dataset,
  review: Review,
  order: Order,
  own: Set<string>,
): Promise<string[]> {
  const judged = new Set(readJudgements(workspace, review.dataset).map(keyOf))
  const queue = await queueOf(dataset, review, order, judged.size + AHEAD)
  return [
    ...queue.filter((key) => own.has(key)).slice(-BEHIND),
    ...queue.filter((key) => !judged.has(key)).slice(0, AHEAD),
  ]
}

export async function assignmentOf(workspace: Workspace, linkId: string, order: Order): Promise<Assignment> {
  const link = getLink(workspace, linkId)
  const snapshot = readAnswers<Ruling>(workspace, linkId)
  const assignment = { link: linkId, name: link.name, order, snapshot }
  const [review, dataset] = [findReview(workspace, link.subject), await datasetOf(workspace, link)]
  if (!review || !dataset) return assignment
  const own = new Set(snapshot.answers.map(({ key }) => key))
  const keys = await (order === 'sample'
    ? queueOf(dataset, review, order, review.size)
    : batchOf(workspace, dataset, review, order, own))
  const { manifest } = dataset
  return {
    ...assignment,
    work: {
      title: manifest.title,
      language: targetLanguage(manifest),
      keys,
      chunks: await chunksOf(dataset, keys),
    },
  }
}

/** Stores a reviewer's answers. If the dataset is gone they are kept unchecked, in case it comes back. */
export async function receiveRulings(
  workspace: Workspace,
  linkId: string,
  delivery: Delivery,
): Promise<Receipt<Ruling>> {
  const dataset = await datasetOf(workspace, getLink(workspace, linkId))
  const chunks =
    dataset &&
    (await chunksOf(
      dataset,
      delivery.answers.map(({ key }) => key),
    ))
  return receiveAnswers(workspace, linkId, delivery, (key, value) => {
    const [location, ruling] = [locationOf(key), parseOptions(rulingSchema, value)]
    if (!location) throw new InputError('There is no such term.')
    if (!chunks) return ruling
    const chunk = chunks.find(({ id }) => id === location.chunk)
    if (chunk && judgedTerm(chunk, { ...location, ...ruling })) return ruling
    throw new InputError('A term must be whole words, on the same line in both languages.')
  })
}
