import { useQuery } from '@tanstack/react-query'
import { callApi } from '@/lib/base/api.ts'
import type { Row } from '@/lib/base/row.ts'
import { datasetApi, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'
import { datasetKey, sharedEngine } from '@/lib/query/engine.ts'

/** Long enough to step back to a row, and short enough that reading on does not pile up text. */
const KEEP_MS = 60_000

async function loadRow<Result>(dataset: Dataset, sample: Sample): Promise<Result> {
  const engine = sharedEngine(dataset)
  if (engine.isRunning) return engine.row(sample)
  const asked = new URLSearchParams({ id: sample.id, hash: dataset.manifest.hash })
  const row = await callApi<Result>(withQuery(datasetApi(dataset.name, 'row'), asked))
  engine.warmUp({ index: false })
  return row
}

/** One whole row, by range requests. On a direct link the server gives it, so that nobody waits for the engine. */
export function useRow<Result = Row>(
  dataset: Dataset,
  sample: Sample,
): { row?: Result; error: Error | null } {
  const { data, error } = useQuery({
    queryKey: [datasetKey(dataset), 'row', sample.id],
    queryFn: () => loadRow<Result>(dataset, sample),
    gcTime: KEEP_MS,
  })
  return { row: data, error }
}
