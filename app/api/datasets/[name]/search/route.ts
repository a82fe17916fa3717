import { z } from 'zod'
import { InputError } from '@/lib/base/errors.ts'
import { nativeSource } from '@/lib/query/native.ts'
import { countStep, searchStep } from '@/lib/query/search.ts'
import { parseView } from '@/lib/query/selection.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const options = z.object({
  from: z.coerce.number().int().min(0).default(0),
  format: z.enum(['hits', 'counts']).default('hits'),
})

export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = await requireDataset(workspace, params.name)
  const { searchParams } = new URL(request.url)
  const { selection, search } = parseView(dataset.manifest, searchParams, Object.keys(options.shape))
  if (!search) throw new InputError('Give the words to search for as "q".')
  const { from, format } = readQuery(request, options)
  return (format === 'hits' ? searchStep : countStep)(nativeSource(dataset), { selection, search }, from)
})
