import { z } from 'zod'
import { Refusal } from '@/lib/base/errors.ts'
import { plainRow } from '@/lib/base/row.ts'
import { readRowsAt } from '@/lib/dataset/read.ts'
import { findSample } from '@/lib/query/listing.ts'
import { nativeQuery } from '@/lib/query/native.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const options = z.object({ id: z.string(), hash: z.string().optional() })

/** With `hash`, the row is given only if the dataset's content is still that. */
export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = await requireDataset(workspace, params.name)
  const { id, hash } = readQuery(request, options)
  if (hash && hash !== dataset.manifest.hash) throw new Refusal(409, `${dataset.name} has been rebuilt.`)
  const sample = await findSample(nativeQuery(dataset), id)
  if (!sample) throw new Refusal(404, `${dataset.name} has no row with the id ${id}.`)
  const [row] = await readRowsAt(dataset, [sample])
  return plainRow(row!)
})
