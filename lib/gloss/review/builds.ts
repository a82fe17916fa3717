import { diskFaultOf, Refusal } from '../../base/errors.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { refuseIfReplaced } from '../../dataset/open.ts'
import { datasetFolder, openDatasets } from '../../workspace/datasets.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { Chunk } from '../chunk.ts'
import { readChunks } from '../read.ts'
import { sharesLines } from './carry.ts'
import { keepChunks, keptChunks, listReviews, type Review, saveBuild } from './store.ts'

/** For what is noted while a page is drawn. On a full disk the page still shows, and the next visit notes it. */
function unlessDiskFails(write: () => void): void {
  try {
    write()
  } catch (error) {
    if (!diskFaultOf(error)) throw error
  }
}

export function getReview(workspace: Workspace, id: string): Review {
  const review = listReviews(workspace).find((candidate) => candidate.id === id)
  if (!review) throw new Refusal(404, 'There is no such review.')
  return review
}

/** A review stays with its dataset's content, and follows a rebuild that has the same name and some of its text. */
export async function findReview(workspace: Workspace, dataset: Dataset): Promise<Review | undefined> {
  const reviews = listReviews(workspace)
  const isInWorkspace = datasetFolder(workspace, dataset.name) === dataset.folder
  for (const review of reviews) {
    const build = review.builds.find(({ hash }) => hash === dataset.manifest.hash)
    if (!build) continue
    const isRenamed = !build.name || (isInWorkspace && !datasetFolder(workspace, build.name))
    if (isRenamed) unlessDiskFails(() => saveBuild(workspace, review.id, dataset))
    return review
  }
  if (!isInWorkspace || dataset.manifest.kind !== 'gloss') return undefined
  for (const review of reviews.toReversed()) {
    if (!review.builds.some(({ name }) => name === dataset.name)) continue
    const shown = review.builds.flatMap(({ hash }) => keptChunks(workspace, hash))
    if (!(await sharesLines(dataset, shown))) continue
    unlessDiskFails(() => saveBuild(workspace, review.id, dataset))
    return getReview(workspace, review.id)
  }
}

/** The dataset that a review's links show: its latest build that the workspace still has. */
export async function datasetOf(workspace: Workspace, { id, builds }: Review): Promise<Dataset | undefined> {
  const datasets = await openDatasets(workspace)
  const candidates = builds.flatMap((build) => [
    ...datasets.filter(({ name }) => name === build.name),
    ...datasets.filter(({ manifest }) => manifest.hash === build.hash),
  ])
  for (const dataset of new Set(candidates))
    if ((await findReview(workspace, dataset))?.id === id) return dataset
}

/**
 * Some chunks of a build, by id. Each is copied to the database when it is first needed, so that a verdict keeps the
 * text that it was given on, whatever becomes of the dataset.
 */
export async function builtChunks(
  workspace: Workspace,
  hash: string,
  ids: readonly string[],
  atHand?: Dataset,
): Promise<Map<string, Chunk>> {
  const chunks = new Map(keptChunks(workspace, hash, ids).map((chunk) => [chunk.id, chunk]))
  const missing = ids.filter((id) => !chunks.has(id))
  if (missing.length === 0) return chunks
  const isBuild = ({ manifest }: Dataset): boolean => manifest.hash === hash
  const dataset = atHand && isBuild(atHand) ? atHand : (await openDatasets(workspace)).find(isBuild)
  if (!dataset) return chunks
  const read = (await readChunks(dataset, missing)).map(({ chunk }) => chunk)
  await refuseIfReplaced(dataset)
  unlessDiskFails(() => keepChunks(workspace, hash, read))
  for (const chunk of read) chunks.set(chunk.id, chunk)
  return chunks
}
