import { z } from 'zod'
import { DATASET_FORMATS } from '@/lib/dataset/export-formats.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'
import { inBackground } from '@/lib/workspace/background/call.ts'

const options = z.object({
  format: z.enum(DATASET_FORMATS),
  lossy: z.stringbool().default(false),
  check: z.stringbool().default(false),
})
const exporter = inBackground<typeof import('@/lib/query/export.ts')>('query/export')

export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = await requireDataset(workspace, params.name)
  const { format, lossy, check } = readQuery(request, options)
  const view = new URL(request.url).searchParams
  for (const name of Object.keys(options.shape)) view.delete(name)
  return check
    ? exporter.checkExport(dataset, String(view), format)
    : exporter.downloadView(dataset, String(view), format, lossy)
})
