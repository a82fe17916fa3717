import { z } from 'zod'
import { pastedText, termSource } from '@/lib/gloss/apply/options.ts'
import { requireGloss } from '@/lib/gloss/read.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { inBackground } from '@/lib/workspace/background/call.ts'

const options = z.strictObject({ text: pastedText, terms: termSource.default('both') })
const pasted = inBackground<typeof import('@/lib/gloss/apply/pasted.ts')>('gloss/apply/pasted')

export const POST = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = requireGloss(await requireDataset(workspace, params.name))
  return pasted.bracketPasted(workspace, dataset, await readBody(request, options))
})
