import { z } from 'zod'
import { join } from '@/lib/ratings/crowd.ts'
import { readBody, route } from '@/lib/server/route.ts'

const body = z.strictObject({ visitor: z.string().regex(/^[\w-]{32,100}$/) })

export const POST = route<{ link: string }>(async ({ request, params, workspace }) => ({
  path: join(workspace, params.link, (await readBody(request, body)).visitor),
}))
