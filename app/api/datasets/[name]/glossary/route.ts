import { glossaryView, readGlossary } from '@/lib/gloss/glossary.ts'
import { pageNumberIn } from '@/lib/gloss/paging.ts'
import { requireGloss } from '@/lib/gloss/read.ts'
import { readCorrections } from '@/lib/gloss/review/state.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readQuery, route } from '@/lib/server/route.ts'

export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = requireGloss(await requireDataset(workspace, params.name))
  const query = new URL(request.url).searchParams
  return readGlossary(
    dataset,
    await readCorrections(workspace, dataset),
    readQuery(request, glossaryView),
    pageNumberIn(query),
  )
})
