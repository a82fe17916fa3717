import { auditedHash } from '../audit/decisions.ts'
import type { AuditScope } from '../audit/scope.ts'
import { Refusal } from '../base/errors.ts'
import { openDatasets } from '../workspace/datasets.ts'
import { getLink } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { auditScope } from './audit.ts'

/** The dataset that a reviewer's link is for, whatever it is called now. */
export async function scopeOfLink(workspace: Workspace, link: string): Promise<AuditScope> {
  const hash = auditedHash(getLink(workspace, link))
  const dataset = (await openDatasets(workspace)).find(({ manifest }) => manifest.hash === hash)
  if (!dataset)
    throw new Refusal(404, 'The dataset that this link is for was rebuilt or deleted. Ask for a new link.')
  return auditScope(workspace, dataset)
}
