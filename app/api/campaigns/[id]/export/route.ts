import { z } from 'zod'
import { EXPORT_FORMAT_NAMES } from '@/lib/dataset/export-formats.ts'
import { campaignViews } from '@/lib/ratings/background.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const query = z.object({ format: z.enum([...EXPORT_FORMAT_NAMES, 'tsv']).default('csv') })

export const GET = route<{ id: string }>(({ request, params, workspace }) =>
  campaignViews.ratingsDownload(workspace, params.id, readQuery(request, query).format),
)
