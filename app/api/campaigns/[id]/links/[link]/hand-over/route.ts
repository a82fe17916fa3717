import { z } from 'zod'
import { handOver } from '@/lib/ratings/shares.ts'
import { readBody, route } from '@/lib/server/route.ts'

export const POST = route<{ id: string; link: string }>(async ({ request, params, workspace }) => {
  const { to } = await readBody(request, z.strictObject({ to: z.string().optional() }))
  return handOver(workspace, params.id, params.link, to)
})
