import { z } from 'zod'
import { setCrowdClosed } from '@/lib/ratings/crowd.ts'
import { readBody, route } from '@/lib/server/route.ts'

export const PATCH = route<{ id: string }>(async ({ request, params, workspace }) => {
  const { closed } = await readBody(request, z.strictObject({ closed: z.boolean() }))
  return setCrowdClosed(workspace, params.id, closed)
})
