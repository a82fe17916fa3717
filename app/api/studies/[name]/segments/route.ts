import { z } from 'zod'
import { EXPORT_FORMAT_NAMES } from '@/lib/dataset/export-formats.ts'
import { studyViews } from '@/lib/mirror/background.ts'
import { getStudy } from '@/lib/mirror/store.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const query = z.object({
  format: z.enum(EXPORT_FORMAT_NAMES).default('csv'),
  direction: z.enum(['forward', 'back']).default('forward'),
  all: z.stringbool().default(false),
})

export const GET = route<{ name: string }>(({ request, params, workspace }) =>
  studyViews.segmentsResponse(workspace, getStudy(workspace, params.name), readQuery(request, query)),
)
