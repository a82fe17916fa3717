import { groupBy } from '../../base/collections.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { readAnswers } from '../../workspace/answers/store.ts'
import { listLinks } from '../../workspace/links.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { Chunk } from '../chunk.ts'
import { builtChunks } from './builds.ts'
import { carryOver } from './carry.ts'
import { readSettlements, type Review, type Settlement } from './store.ts'
import { type Judgement, judgementOf, locationOf, type TermLocation } from './verdicts.ts'

/** A reviewer's answer or the owner's settlement, with all that is known of it. */
export interface VerdictRecord extends Settlement {
  /** Absent for the owner. */
  link?: string
  /** The build that it was given on, and its chunk there. */
  hash: string
  built?: Chunk
  original?: Judgement
  /** As it applies to the dataset at hand. Absent if it is stranded. */
  judgement?: Judgement
}

/** What goes before a term's key in an answer, to name the build. The first build goes without. */
export function keyPrefix(review: Review, hash: string): string {
  return hash === review.id ? '' : `${hash}/`
}

export function parseKey(review: Review, key: string): { hash: string; location?: TermLocation } {
  const [prefix = '', hash = review.id] = /^(\w+)\//.exec(key) ?? []
  return { hash, location: locationOf(key.slice(prefix.length)) }
}

/** The chunk that each of some answers was given on, by the answer's key. */
export async function chunksByKey(
  workspace: Workspace,
  review: Review,
  keys: readonly string[],
  dataset?: Dataset,
): Promise<Map<string, Chunk | undefined>> {
  const byBuild = groupBy(keys, (key) => parseKey(review, key).hash)
  const idOf = (key: string): string => parseKey(review, key).location?.chunk ?? ''
  const found = new Map<string, Chunk | undefined>()
  // A link opens its own review's datasets, and no others.
  for (const { hash } of review.builds) {
    const own = byBuild.get(hash) ?? []
    const chunks = await builtChunks(workspace, hash, own.map(idOf), dataset)
    for (const key of own) found.set(key, chunks.get(idOf(key)))
  }
  return found
}

/** Everyone's latest word on each term of each build. */
export async function readRecords(
  workspace: Workspace,
  review: Review,
  dataset?: Dataset,
): Promise<VerdictRecord[]> {
  const answers: (Settlement & { link?: string })[] = [
    ...listLinks(workspace, 'reviewer', review.id).flatMap(({ id: link }) =>
      readAnswers<Settlement['value']>(workspace, link).answers.map((answer) => ({ ...answer, link })),
    ),
    ...readSettlements(workspace, review.id),
  ]
  const keys = answers.map(({ key }) => key)
  const chunks = await chunksByKey(workspace, review, keys, dataset)
  const records = answers.map((answer): VerdictRecord => {
    const [{ hash, location }, built] = [parseKey(review, answer.key), chunks.get(answer.key)]
    return { ...answer, hash, built, original: built && judgementOf(built, location!.english, answer) }
  })
  if (!dataset) return records
  const known = records.filter(({ original }) => original)
  const originals = known.map(({ hash, built, original }) => ({ hash, built: built!, judgement: original! }))
  for (const [index, judgement] of (await carryOver(originals, dataset)).entries())
    known[index]!.judgement = judgement
  return records
}
