import { z } from 'zod'
import { EXPORT_FORMAT_NAMES } from '@/lib/dataset/export-formats.ts'
import { exportResponse } from '@/lib/dataset/export.ts'
import { segmentTable } from '@/lib/mirror/steps/segments.ts'
import { getStudy } from '@/lib/mirror/store.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const query = z.object({
  format: z.enum(EXPORT_FORMAT_NAMES).default('csv'),
  direction: z.enum(['forward', 'back']).default('forward'),
})

export const GET = route<{ name: string }>(({ request, params, workspace }) => {
  const { format, direction } = readQuery(request, query)
  const table = segmentTable(workspace, getStudy(workspace, params.name), direction)
  return exportResponse(`${params.name}-${direction}`, format, table)
})
