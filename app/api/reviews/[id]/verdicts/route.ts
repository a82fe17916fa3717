import { z } from 'zod'
import { EXPORT_FORMAT_NAMES } from '@/lib/dataset/export-formats.ts'
import { readQuery, route } from '@/lib/server/route.ts'
import { inBackground } from '@/lib/workspace/background/call.ts'

const options = z.strictObject({ format: z.enum(EXPORT_FORMAT_NAMES) })
const downloads = inBackground<typeof import('@/lib/gloss/downloads.ts')>('gloss/downloads')

export const GET = route<{ id: string }>(({ request, params, workspace }) =>
  downloads.downloadVerdicts(workspace, params.id, readQuery(request, options).format),
)
