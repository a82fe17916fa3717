import { z } from 'zod'
import { nativeSource } from '@/lib/query/native.ts'
import { documentAround } from '@/lib/query/texts.ts'
import { readQuery, route } from '@/lib/server/route.ts'
import { requireBuild } from '../same-build.ts'

const options = z.object({ id: z.string() })

export const GET = route<{ name: string }>(async (call) =>
  documentAround(nativeSource(await requireBuild(call)), readQuery(call.request, options).id),
)
