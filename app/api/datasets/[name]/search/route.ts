import { z } from 'zod'
import { searchNatively } from '@/lib/query/native.ts'
import { MAX_SEARCH_LENGTH, parseSearch } from '@/lib/query/search.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const options = z.object({
  q: z.string().max(MAX_SEARCH_LENGTH),
  from: z.coerce.number().int().min(0).default(0),
})

export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = await requireDataset(workspace, params.name)
  const { searchParams } = new URL(request.url)
  const { from } = readQuery(request, options)
  return searchNatively(dataset, parseSearch(dataset.manifest, searchParams), from)
})
