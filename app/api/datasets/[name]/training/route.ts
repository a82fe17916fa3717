import { z } from 'zod'
import { exportChoice, GLOSSARY_FORMATS } from '@/lib/gloss/export-options.ts'
import { requireGloss } from '@/lib/gloss/read.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'
import { inBackground } from '@/lib/workspace/background/call.ts'

const options = z.strictObject({ ...exportChoice.shape, format: z.enum(GLOSSARY_FORMATS) })
const downloads = inBackground<typeof import('@/lib/gloss/downloads.ts')>('gloss/downloads')

export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = requireGloss(await requireDataset(workspace, params.name))
  return downloads.downloadTraining(workspace, dataset, readQuery(request, options))
})
