import { useQuery, useQueryClient } from '@tanstack/react-query'
import { createContext, useContext, useEffect } from 'react'
import type { Row } from '@/lib/base/row.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { datasetKey, sharedEngine } from '@/lib/query/engine.ts'
import type { Located } from '@/lib/query/listing.ts'
import { documentAround, type DocumentPart } from '@/lib/query/texts.ts'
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

const LOADERS = {
  async row(dataset: Dataset, sample: Located): Promise<Row> {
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
  document(dataset: Dataset, { id }: Located): Promise<DocumentPart> {
    const query = new URLSearchParams({ id, hash: dataset.manifest.hash })
    return ask(dataset, {
      needs: 'text',
      here: (engine) => documentAround(engine, id),
      route: 'document',
      query,
    })
  },
}

/** Once a row has come, the next is fetched too, so that it is there when the reader steps to it. */
function useLoaded<Result>(dataset: Dataset, sample: Located, what: keyof typeof LOADERS): Loaded<Result> {
  const [client, next] = [useQueryClient(), useContext(NextRow)]
  const { data, error, refetch } = useQuery(queryOf(dataset, sample, what))
  useEffect(() => {
    if (data && next) void client.prefetchQuery(queryOf(dataset, next, what))
  }, [client, data, dataset, next, what])
  return { data: data as Result | undefined, error, retry: refetch }
}

function queryOf(
  dataset: Dataset,
  sample: Located,
  what: keyof typeof LOADERS,
): { queryKey: string[]; queryFn: () => Promise<object>; gcTime: number } {
  const queryKey = [datasetKey(dataset), what, sample.id]
  return { queryKey, queryFn: () => LOADERS[what](dataset, sample), gcTime: KEEP_MS }
}

/** One whole row, by range requests. */
export function useRow(dataset: Dataset, sample: Located): Loaded<Row> {
  return useLoaded(dataset, sample, 'row')
}

/** The texts of the document that a row is in. */
export function useDocument(dataset: Dataset, sample: Located): Loaded<DocumentPart> {
  return useLoaded(dataset, sample, 'document')
}
