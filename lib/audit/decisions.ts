import { z } from 'zod'
import { counted } from '../base/format.ts'
import { type Answer, byOrderGiven } from '../workspace/answers/answer.ts'
import { answersDatabase, readAnswers } from '../workspace/answers/store.ts'
import { createLink, type Link, listLinks, revokeLink } from '../workspace/links.ts'
import type { FindStranded } from '../workspace/stranded.ts'
import type { AuditScope } from './scope.ts'

type Place = Pick<AuditScope, 'workspace' | 'dataset'>

/** An empty one takes a decision back. */
export const decisionSchema = z.strictObject({
  verdict: z.enum(['keep', 'drop', 'edit']).optional(),
  /** For an edit: the new text of each column that changes. */
  texts: z.record(z.string(), z.string()).optional(),
})

export type Decision = z.infer<typeof decisionSchema>

/** The decision that counts for a row. */
export interface Standing extends Decision {
  by: string
  /** It was made for a whole view, by someone who need not have read the row. */
  inBulk: boolean
}

const PREFIX = 'audit:'
/** The store keeps answers by link, so the owner's and those made in bulk have links that open nothing. */
const INTERNAL = { owner: 'Owner', bulk: 'Settled with its view' }

/** The subject of reviewers' links. It goes by content, which a rename does not change. */
export const subjectOf = ({ dataset }: Place): string => PREFIX + dataset.manifest.hash

/** The content hash of the dataset that a link is for, unless it is no audit's link. */
export const auditedHash = ({ subject }: Link): string | undefined =>
  subject.startsWith(PREFIX) ? subject.slice(PREFIX.length) : undefined

export const reviewersOf = (scope: Place): Link[] => listLinks(scope.workspace, 'reviewer', subjectOf(scope))

function findInternal(scope: Place, which: keyof typeof INTERNAL): Link[] {
  return listLinks(scope.workspace, 'reviewer', `${which}-${subjectOf(scope)}`)
}

export function internalLink(scope: Place, which: keyof typeof INTERNAL): Link {
  const { workspace } = scope
  const create = (): Link => {
    const link = createLink(workspace, 'reviewer', `${which}-${subjectOf(scope)}`, INTERNAL[which])
    revokeLink(workspace, link.id)
    return link
  }
  const find = (): Link | undefined => findInternal(scope, which)[0]
  return find() ?? answersDatabase(workspace).transaction(() => find() ?? create())
}

/** By unit's key. The owner's decision stands over the latest reviewer's, and that over one made in bulk. */
export function readDecisions(scope: Place): Map<string, Standing> {
  const standing = new Map<string, Standing>()
  const ranks = [findInternal(scope, 'bulk'), reviewersOf(scope), findInternal(scope, 'owner')]
  ranks.forEach((links, rank) => {
    const answers = links.flatMap(({ id, name }) =>
      readAnswers<Decision>(scope.workspace, id).answers.map((answer): Answer<Standing> => ({
        ...answer,
        value: { ...answer.value, by: name, inBulk: rank === 0 },
      })),
    )
    for (const { key, value } of answers.sort(byOrderGiven)) standing.set(key, value)
  })
  return standing
}

export const strandedDecisions: FindStranded = (dataset, workspace, change) => {
  const { size } = readDecisions({ workspace, dataset })
  if (size === 0) return []
  const fate =
    change === 'delete'
      ? 'They count again if the same data is built again.'
      : 'They count only if the new data is the same. Write a clean copy first, to apply them.'
  return [`Its audit has ${counted(size, 'decision')}. ${fate}`]
}
