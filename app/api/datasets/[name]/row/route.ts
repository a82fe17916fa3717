import { z } from 'zod'
import { Refusal } from '@/lib/base/errors.ts'
import { plainRow } from '@/lib/base/row.ts'
import { readRowsAt } from '@/lib/dataset/read.ts'
import { findSample } from '@/lib/query/listing.ts'
import { nativeQuery } from '@/lib/query/native.ts'
import { readQuery, route } from '@/lib/server/route.ts'
import { requireBuild } from '../same-build.ts'

const options = z.object({ id: z.string() })

export const GET = route<{ name: string }>(async (call) => {
  const dataset = await requireBuild(call)
  const { id } = readQuery(call.request, options)
  const sample = await findSample(nativeQuery(dataset), id)
  if (!sample) throw new Refusal(404, `${dataset.name} has no row with the id ${id}.`)
  const [row] = await readRowsAt(dataset, [sample])
  return plainRow(row!)
})
