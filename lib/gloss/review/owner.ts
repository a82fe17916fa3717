import { z } from 'zod'
import { InputError, Refusal } from '../../base/errors.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { seedOption } from '../../dataset/options.ts'
import { createLink, type Link, listLinks, personName } from '../../workspace/links.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { builtChunks, findReview, getReview } from './builds.ts'
import { queueOf } from './queues.ts'
import { keyPrefix, readRecords } from './records.ts'
import { checkRuling, rulingSchema } from './reviewer.ts'
import {
  createReview,
  listReviews,
  replaceSettlements,
  type Review,
  saveBuild,
  setExcluded,
} from './store.ts'
import { keyOf, locationOf } from './verdicts.ts'

/** The seed and size count only for a dataset's first reviewer. */
export const invitationSchema = z.strictObject({
  name: personName.optional(),
  seed: seedOption,
  size: z.int().min(1).max(1000).default(100),
  /** Gives the first link again if there is one, so that starting a review twice starts it once. */
  first: z.boolean().optional(),
})

export const changeSchema = z.strictObject({
  /** Without a ruling, the dispute is open again. */
  settle: z.strictObject({ hash: z.string(), key: z.string(), ruling: rulingSchema.optional() }).optional(),
  reviewer: z.strictObject({ id: z.string(), excluded: z.boolean() }).optional(),
  /** The id of a review that is to go on with this dataset. */
  adopt: z.string().optional(),
})

/** Another dataset's review, some of whose verdicts would hold in this one. */
export interface RelatedReview {
  id: string
  name?: string
  verdicts: number
  holding: number
}

/** By its sample's text, a review knows a rebuild of its dataset even before anyone has answered. */
export async function keepSample(workspace: Workspace, review: Review, dataset: Dataset): Promise<void> {
  const sample = await queueOf(dataset, review, 'sample', review.size)
  const ids = sample.map((key) => locationOf(key)!.chunk)
  await builtChunks(workspace, dataset.manifest.hash, ids, dataset)
}

/** Makes a reviewer's link, and with the first one the review. */
export async function inviteReviewer(
  workspace: Workspace,
  dataset: Dataset,
  { name, seed, size, first }: z.output<typeof invitationSchema>,
): Promise<Link> {
  if (!(await findReview(workspace, dataset))) createReview(workspace, dataset, seed, size)
  const review = (await findReview(workspace, dataset))!
  await keepSample(workspace, review, dataset)
  const [earliest] = first ? listLinks(workspace, 'reviewer', review.id) : []
  return earliest ?? createLink(workspace, 'reviewer', review.id, name)
}

export async function relatedReviews(workspace: Workspace, dataset: Dataset): Promise<RelatedReview[]> {
  const related: RelatedReview[] = []
  for (const review of listReviews(workspace)) {
    const records = await readRecords(workspace, review, dataset)
    const holding = records.filter(({ judgement }) => judgement).length
    if (holding > 0)
      related.push({ id: review.id, name: review.builds[0]!.name, verdicts: records.length, holding })
  }
  return related
}

async function settleTerm(
  workspace: Workspace,
  review: Review,
  dataset: Dataset,
  { hash, key, ruling }: NonNullable<z.output<typeof changeSchema>['settle']>,
): Promise<void> {
  if (hash !== dataset.manifest.hash)
    throw new Refusal(409, `${dataset.name} has been rebuilt. Reload the page.`)
  const location = locationOf(key)
  const chunks = await builtChunks(workspace, hash, location ? [location.chunk] : [], dataset)
  const [built] = chunks.values()
  if (!location || !built) throw new InputError('There is no such term.')
  const earlier = (await readRecords(workspace, review, dataset))
    .filter(({ link, judgement }) => !link && judgement && keyOf(judgement) === key)
    .map((record) => record.key)
  const value = ruling && checkRuling(built, location, ruling)
  const settlement = value && { key: keyPrefix(review, hash) + key, value, madeAt: Date.now() }
  replaceSettlements(workspace, review.id, earlier, settlement)
}

export async function changeReview(
  workspace: Workspace,
  dataset: Dataset,
  { settle, reviewer, adopt }: z.output<typeof changeSchema>,
): Promise<void> {
  if (adopt) saveBuild(workspace, getReview(workspace, adopt).id, dataset)
  const review = await findReview(workspace, dataset)
  if (!review) throw new Refusal(404, `${dataset.name} has no review.`)
  if (adopt && adopt !== review.id) throw new Refusal(409, `${dataset.name} has a review of its own.`)
  if (settle) await settleTerm(workspace, review, dataset, settle)
  if (!reviewer) return
  if (!listLinks(workspace, 'reviewer', review.id).some(({ id }) => id === reviewer.id))
    throw new Refusal(404, 'The review has no such reviewer.')
  setExcluded(workspace, reviewer.id, reviewer.excluded)
}
