import { route } from '@/lib/server/route.ts'
import { ownerScope, readAudit, settle } from './handlers.ts'

export const GET = route<{ name: string }>(async (call) => readAudit(await ownerScope(call), call.request))

export const POST = route<{ name: string }>(async (call) => settle(await ownerScope(call), call.request))
