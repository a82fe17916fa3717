import { Refusal } from '@/lib/base/errors.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import type { RouteCall } from '@/lib/server/route.ts'

/** The dataset that the path names. With `hash` in the query, only if its content is still that. */
export async function requireBuild({
  request,
  params,
  workspace,
}: RouteCall<{ name: string }>): Promise<Dataset> {
  const dataset = await requireDataset(workspace, params.name)
  const hash = new URL(request.url).searchParams.get('hash')
  if (hash && hash !== dataset.manifest.hash) throw new Refusal(409, `${dataset.name} has been rebuilt.`)
  return dataset
}
