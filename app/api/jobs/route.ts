import { z } from 'zod'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { readBody, route } from '@/lib/server/route.ts'

const order = z.strictObject({
  command: z.string(),
  options: z.record(z.string(), z.unknown()).default({}),
  askFirst: z.boolean().optional(),
})

export const GET = route(() => ({ jobs: jobQueue().list() }))

export const POST = route(async ({ request }) => {
  return Response.json(jobQueue().submit(await readBody(request, order)), { status: 202 })
})
