import { keepPreviousData, useQueries, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import { useEffect } from 'react'
import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'
import { datasetKey, sharedEngine } from '@/lib/query/engine.ts'
import { listPage, type Overview, overviewOf, PAGE_SIZE } from '@/lib/query/listing.ts'
import { formatSelection, parseSelection, type Selection } from '@/lib/query/selection.ts'
import { LISTED_LENGTH, LISTED_ROWS, type RowTexts, textsAt } from '@/lib/query/texts.ts'
import { ask } from '../ask.ts'

/** An overview with the view that it is of, as a query string. */
export interface Listing extends Overview {
  view: string
  /** The texts of the first rows, where the server has read them already. */
  first?: { columns: string[]; rows: RowTexts[] }
}

export function useSelection({ manifest }: Dataset): { selection: Selection; view: string } {
  const selection = parseSelection(manifest, useSearchParams())
  return { selection, view: formatSelection(selection) }
}

async function loadListing(dataset: Dataset, view: string): Promise<Listing> {
  const overview = await ask(dataset, {
    needs: 'index',
    here: ({ query, manifest }) => overviewOf(query, manifest, parseSelection(manifest, view)),
    route: 'samples',
    query: view,
  })
  return { ...overview, view }
}

function loadPage(dataset: Dataset, view: string, page: number): Promise<Sample[]> {
  return ask(dataset, {
    needs: 'index',
    here: ({ query, manifest }) => listPage(query, parseSelection(manifest, view), page),
    route: 'samples',
    query: `page=${page}&${view}`,
  })
}

function loadTexts(dataset: Dataset, samples: Sample[], columns: string[]): Promise<RowTexts[]> {
  const at = samples.map(({ _shard, _row }) => `${_shard}-${_row}`).join('.')
  const query = new URLSearchParams({ at, hash: dataset.manifest.hash })
  for (const column of columns) query.append('column', column)
  return ask(dataset, {
    needs: 'text',
    here: (engine) => textsAt(engine, samples, columns, LISTED_LENGTH),
    route: 'texts',
    query,
  })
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

export interface ListedRows {
  /** Each is missing until it has loaded. */
  samples: (Sample | undefined)[]
  texts: Map<string, RowTexts['texts']>
  failed?: UseQueryResult<unknown>
}

/** Some rows of a listing, by index, with the beginnings of the texts in `columns`. */
export function useListedRows(
  dataset: Dataset,
  listing: Listing,
  indices: number[],
  columns: string[],
): ListedRows {
  const { view, firstPage, first } = listing
  const blocksOf = (size: number): number[] => [...new Set(indices.map((index) => Math.floor(index / size)))]
  const pages = blocksOf(PAGE_SIZE)
  const loaded = useQueries({
    queries: pages.map((page) => ({
      queryKey: [datasetKey(dataset), 'page', view, page],
      queryFn: () => loadPage(dataset, view, page),
      initialData: page === 0 ? firstPage : undefined,
    })),
  })
  const samplesFrom = (index: number, count: number): Sample[] =>
    loaded[pages.indexOf(Math.floor(index / PAGE_SIZE))]?.data?.slice(
      index % PAGE_SIZE,
      (index % PAGE_SIZE) + count,
    ) ?? []

  const read = useQueries({
    queries: (columns.length > 0 ? blocksOf(LISTED_ROWS) : []).map((block) => {
      const samples = samplesFrom(block * LISTED_ROWS, LISTED_ROWS)
      return {
        queryKey: [datasetKey(dataset), 'texts', view, block, columns],
        queryFn: () => loadTexts(dataset, samples, columns),
        enabled: samples.length > 0,
        initialData:
          block === 0 && first && JSON.stringify(first.columns) === JSON.stringify(columns)
            ? first.rows
            : undefined,
      }
    }),
  })
  return {
    samples: indices.map((index) => samplesFrom(index, 1)[0]),
    texts: new Map(read.flatMap(({ data = [] }) => data.map(({ id, texts }) => [id, texts]))),
    failed: [...loaded, ...read].find(({ isError }) => isError),
  }
}
