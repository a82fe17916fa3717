import { useQuery, useQueryClient } from '@tanstack/react-query'
import { createContext, useContext, useEffect } from 'react'
import type { Row } from '@/lib/base/row.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { datasetKey, sharedEngine } from '@/lib/query/engine.ts'
import type { Located } from '@/lib/query/listing.ts'
import { ask } from './ask.ts'

/** Long enough to read a row and step on or back, and short enough that reading on does not pile up text. */
const KEEP_MS = 5 * 60_000

/** The row that Next leads to. */
export const NextRow = createContext<Located | undefined>(undefined)

interface Loaded<Result> {
  data?: Result
  error: Error | null
  retry(): void
}

/** A way to fetch what a row's page shows. */
export interface Loader<Result> {
  name: string
  load(dataset: Dataset, sample: Located): Promise<Result>
}

/** One whole row, by range requests. */
export const ROW: Loader<Row> = {
  name: 'row',
  async load(dataset, sample) {
    const query = new URLSearchParams({ id: sample.id, hash: dataset.manifest.hash })
    const row = await ask<Row>(dataset, {
      needs: 'engine',
      here: (engine) => engine.row(sample),
      route: 'row',
      query,
    })
    sharedEngine(dataset).warmUp({ index: false })
    return row
  },
}

function queryOf<Result>(
  dataset: Dataset,
  sample: Located,
  { name, load }: Loader<Result>,
): { queryKey: string[]; queryFn: () => Promise<Result>; gcTime: number } {
  return {
    queryKey: [datasetKey(dataset), name, sample.id],
    queryFn: () => load(dataset, sample),
    gcTime: KEEP_MS,
  }
}

/** Once a row has come, the next is fetched too, so that it is there when the reader steps to it. */
export function useLoaded<Result>(dataset: Dataset, sample: Located, loader: Loader<Result>): Loaded<Result> {
  const [client, next] = [useQueryClient(), useContext(NextRow)]
  const { data, error, refetch } = useQuery(queryOf(dataset, sample, loader))
  useEffect(() => {
    if (data && next) void client.prefetchQuery(queryOf(dataset, next, loader))
  }, [client, data, dataset, next, loader])
  return { data, error, retry: refetch }
}

export function useRow(dataset: Dataset, sample: Located): Loaded<Row> {
  return useLoaded(dataset, sample, ROW)
}
