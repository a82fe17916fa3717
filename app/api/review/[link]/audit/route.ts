import { readAudit, settle } from '@/app/api/datasets/[name]/audit/handlers.ts'
import { scopeOfLink } from '@/lib/registry/audit-links.ts'
import { route } from '@/lib/server/route.ts'

export const GET = route<{ link: string }>(async ({ workspace, params, request }) =>
  readAudit(await scopeOfLink(workspace, params.link), request),
)

export const POST = route<{ link: string }>(async ({ workspace, params, request }) =>
  settle(await scopeOfLink(workspace, params.link), request),
)
