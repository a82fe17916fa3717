import { z } from 'zod'
import { lineMarks } from '@/lib/audit/stored.ts'
import { readQuery, route } from '@/lib/server/route.ts'
import { ownerScope } from '../handlers.ts'

const place = z.coerce.number().int().min(0)

export const GET = route<{ name: string }>(async (call) => ({
  marks: await lineMarks(
    await ownerScope(call),
    readQuery(call.request, z.object({ _shard: place, _row: place })),
  ),
}))
