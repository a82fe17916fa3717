import { z } from 'zod'
import type { Drop } from '@/components/evaluation/chunk-drops.tsx'
import { outputsFor } from '@/lib/evaluation/row-outputs.ts'
import { evaluationScope } from '@/lib/registry/evaluation.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, route } from '@/lib/server/route.ts'

const body = z.strictObject({ chunks: z.array(z.string()).min(1).max(1000) })

export const POST = route<{ name: string }>(async ({ request, params, workspace }): Promise<Drop[]> => {
  const scope = await evaluationScope(workspace, await requireDataset(workspace, params.name))
  const { found } = await outputsFor(scope, (await readBody(request, body)).chunks)
  return found.flatMap(({ id, system, terms }) =>
    terms?.dropped.length ? { chunk: id, system: system.name, terms: terms.dropped } : [],
  )
})
