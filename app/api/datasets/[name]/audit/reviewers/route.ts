import { z } from 'zod'
import { subjectOf } from '@/lib/audit/decisions.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { createLink, personName, showLink } from '@/lib/workspace/links.ts'
import { ownerScope } from '../handlers.ts'

export const POST = route<{ name: string }>(async (call) => {
  const { name } = await readBody(call.request, z.strictObject({ name: personName.optional() }))
  return showLink(createLink(call.workspace, 'reviewer', subjectOf(await ownerScope(call)), name))
})
