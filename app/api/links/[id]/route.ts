import { z } from 'zod'
import { readBody, route } from '@/lib/server/route.ts'
import { getLink, personName, renameLink, renewLink, revokeLink } from '@/lib/workspace/links.ts'

const change = z.strictObject({ action: z.enum(['revoke', 'renew']) })

export const POST = route<{ id: string }>(async ({ request, params, workspace }) => {
  const { action } = await readBody(request, change)
  const { id } = getLink(workspace, params.id)
  if (action === 'revoke') revokeLink(workspace, id)
  else renewLink(workspace, id)
})

export const PATCH = route<{ id: string }>(async ({ request, params, workspace }) => {
  const { name } = await readBody(request, z.strictObject({ name: personName }))
  renameLink(workspace, params.id, name)
})
