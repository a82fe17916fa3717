import { z } from 'zod'
import { setLeftOut } from '@/lib/ratings/shares.ts'
import { readBody, route } from '@/lib/server/route.ts'

export const PATCH = route<{ id: string; link: string }>(async ({ request, params, workspace }) => {
  const { leftOut } = await readBody(request, z.strictObject({ leftOut: z.boolean() }))
  setLeftOut(workspace, params.id, params.link, leftOut)
})
