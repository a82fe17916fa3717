import { receiveDecisions } from '@/lib/audit/receive.ts'
import { scopeOfLink } from '@/lib/registry/audit-links.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { deliverySchema } from '@/lib/workspace/answers/store.ts'

export const POST = route<{ link: string }>(async ({ workspace, params: { link }, request }) =>
  receiveDecisions(await scopeOfLink(workspace, link), link, await readBody(request, deliverySchema)),
)
