import { browseChunks } from '@/lib/gloss/browse.ts'
import { glossaryView, readGlossary } from '@/lib/gloss/glossary.ts'
import { pageNumberIn } from '@/lib/gloss/paging.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { datasetNamed } from '../catalogue.ts'

export { ApiError } from '@/lib/base/api.ts'

/** Answers the two routes that a reader's pages call without `ask`. */
export async function callApi(path: string): Promise<unknown> {
  const { pathname, searchParams: query } = new URL(path, location.origin)
  const [, name, route] = /^\/api\/datasets\/([^/]+)\/(terms|glossary)$/.exec(pathname) ?? []
  if (!name) throw new Error('This needs Hexapla’s server, and a published site has none.')
  const [dataset, page] = [datasetNamed(decodeURIComponent(name)), pageNumberIn(query)]
  return route === 'terms'
    ? browseChunks(openWorkspace(), dataset, query, page)
    : readGlossary(dataset, new Map(), glossaryView.parse(Object.fromEntries(query)), page)
}
