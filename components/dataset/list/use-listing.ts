import { keepPreviousData, useQueries, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import { useEffect } from 'react'
import { callApi } from '@/lib/base/api.ts'
import { datasetApi } from '@/lib/dataset/links.ts'
import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'
import { datasetKey, sharedEngine } from '@/lib/query/engine.ts'
import { listPage, type Overview, overviewOf } from '@/lib/query/listing.ts'
import { formatSelection, parseSelection, type Selection } from '@/lib/query/selection.ts'

/** An overview with the view that it is of, as a query string. */
export interface Listing extends Overview {
  view: string
}

export function useSelection({ manifest }: Dataset): { selection: Selection; view: string } {
  const selection = parseSelection(manifest, useSearchParams())
  return { selection, view: formatSelection(selection) }
}

/** Until the browser's engine holds the index, the server runs the same SQL, so that nobody waits for it. */
async function loadListing(dataset: Dataset, view: string): Promise<Listing> {
  const engine = sharedEngine(dataset)
  const overview = engine.hasIndex
    ? overviewOf(engine.query, dataset.manifest, parseSelection(dataset.manifest, view))
    : callApi<Overview>(`${datasetApi(dataset.name, 'samples')}?${view}`)
  return { ...(await overview), view }
}

function loadPage(dataset: Dataset, view: string, page: number): Promise<Sample[]> {
  const engine = sharedEngine(dataset)
  return engine.hasIndex
    ? listPage(engine.query, parseSelection(dataset.manifest, view), page)
    : callApi(`${datasetApi(dataset.name, 'samples')}?page=${page}&${view}`)
}

/** The listing of the view in the URL. While that loads, it is the one before. */
export function useListing(dataset: Dataset, initial: Listing): UseQueryResult<Listing> {
  const { view } = useSelection(dataset)
  useEffect(() => sharedEngine(dataset).warmUp({ index: true }), [dataset])
  return useQuery({
    queryKey: [datasetKey(dataset), 'listing', view],
    queryFn: () => loadListing(dataset, view),
    initialData: view === initial.view ? initial : undefined,
    placeholderData: keepPreviousData,
  })
}

/** Some pages of a listing, by number. A page is missing until it has loaded. */
export function usePages(
  dataset: Dataset,
  listing: Listing,
  pages: number[],
): Map<number, Sample[] | undefined> {
  const results = useQueries({
    queries: pages.map((page) => ({
      queryKey: [datasetKey(dataset), 'page', listing.view, page],
      queryFn: () => loadPage(dataset, listing.view, page),
      initialData: page === 0 ? listing.firstPage : undefined,
      throwOnError: true,
    })),
  })
  return new Map(pages.map((page, position) => [page, results[position]?.data]))
}
