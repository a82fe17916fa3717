import { z } from 'zod'
import { removeMetric } from '@/lib/evaluation/store.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const query = z.strictObject({ target: z.string(), metric: z.string().min(1) })

export const DELETE = route<{ name: string }>(async ({ request, params, workspace }) => {
  const { target, metric } = readQuery(request, query)
  removeMetric(workspace, (await requireDataset(workspace, params.name)).name, target, metric)
})
