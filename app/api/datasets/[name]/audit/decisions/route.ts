import { internalLink } from '@/lib/audit/decisions.ts'
import { receiveDecisions } from '@/lib/audit/receive.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { deliverySchema } from '@/lib/workspace/answers/store.ts'
import { ownerScope } from '../handlers.ts'

export const POST = route<{ name: string }>(async (call) => {
  const scope = await ownerScope(call)
  return receiveDecisions(
    scope,
    internalLink(scope, 'owner').id,
    await readBody(call.request, deliverySchema),
  )
})
