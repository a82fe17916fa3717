import { requireSystem } from '@/lib/evaluation/attached.ts'
import { removeSystem } from '@/lib/evaluation/store.ts'
import { evaluationScope } from '@/lib/registry/evaluation.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { route } from '@/lib/server/route.ts'
import { reports } from '../../reports.ts'

type Params = { name: string; id: string }

export const GET = route<Params>(async ({ params, workspace }) =>
  reports.download(workspace, await requireDataset(workspace, params.name), params.id),
)

export const DELETE = route<Params>(async ({ params, workspace }) => {
  const dataset = await requireDataset(workspace, params.name)
  removeSystem(
    workspace,
    dataset.name,
    await requireSystem(await evaluationScope(workspace, dataset), params.id),
  )
})
