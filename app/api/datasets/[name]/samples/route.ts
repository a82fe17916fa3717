import { z } from 'zod'
import { InputError } from '@/lib/base/errors.ts'
import { listPage, overviewOf } from '@/lib/query/listing.ts'
import { nativeQuery } from '@/lib/query/native.ts'
import { parseView } from '@/lib/query/selection.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const options = z.object({ page: z.coerce.number().int().min(0).max(1e9).optional() })

/** Answers for the browser's engine while that is loading. */
export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = await requireDataset(workspace, params.name)
  const { searchParams } = new URL(request.url)
  const { selection, search } = parseView(dataset.manifest, searchParams, ['page'])
  if (search) throw new InputError('This route takes no search ("q"). The search and export routes do.')
  const { page } = readQuery(request, options)
  const query = nativeQuery(dataset)
  return page === undefined
    ? overviewOf(query, dataset.manifest, selection)
    : listPage(query, selection, page)
})
