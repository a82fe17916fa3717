import { z } from 'zod'
import { EXPORT_FORMAT_NAMES } from '@/lib/dataset/export-formats.ts'
import { exportResponse } from '@/lib/dataset/export.ts'
import { nameFrom } from '@/lib/dataset/options.ts'
import { ratingsTable } from '@/lib/ratings/export.ts'
import { readResults } from '@/lib/ratings/results.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const query = z.object({ format: z.enum(EXPORT_FORMAT_NAMES).default('csv') })

export const GET = route<{ id: string }>(({ request, params, workspace }) => {
  const { format } = readQuery(request, query)
  const results = readResults(workspace, params.id)
  return exportResponse(`${nameFrom(results.campaign.title)}-ratings`, format, ratingsTable(results, format))
})
