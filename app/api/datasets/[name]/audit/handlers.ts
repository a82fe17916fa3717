import { z } from 'zod'
import { listingSchema } from '@/lib/audit/pages.ts'
import type { AuditScope } from '@/lib/audit/scope.ts'
import { auditScope } from '@/lib/registry/audit.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, readQuery, type RouteCall } from '@/lib/server/route.ts'
import { inBackground } from '@/lib/workspace/background/call.ts'

const review = inBackground<typeof import('@/lib/audit/review.ts')>('audit/review')
const settlement = z.strictObject({ listing: listingSchema, verdict: z.enum(['keep', 'drop']).optional() })

export const ownerScope = async ({ workspace, params }: RouteCall<{ name: string }>): Promise<AuditScope> =>
  auditScope(workspace, await requireDataset(workspace, params.name))

/** A page of rows or, with `tally`, the counts of decisions. The owner and the reviewers get the same. */
export function readAudit(scope: AuditScope, request: Request): Promise<unknown> {
  const { tally, ...listing } = readQuery(request, listingSchema.extend({ tally: z.string().optional() }))
  return tally ? review.tally(scope, listing.sample !== undefined) : review.listUnits(scope, listing)
}

export async function settle(scope: AuditScope, request: Request): Promise<{ settled: number }> {
  const { listing, verdict } = await readBody(request, settlement)
  return { settled: await review.settleView(scope, listing, verdict) }
}
