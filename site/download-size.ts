import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import { sum } from '@/lib/base/collections.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { datasetKey, sharedEngine } from '@/lib/query/engine.ts'
import { conditionSql, parseView } from '@/lib/query/selection.ts'

/** A row comes with its whole group, which is seldom larger. */
const GROUP_BYTES = 2_000_000

async function downloadSize(dataset: Dataset, view: string): Promise<number> {
  const { selection, search } = parseView(dataset.manifest, view)
  const shards = await sharedEngine(dataset).query<{ shard: number; count: number }>(
    `SELECT _shard AS shard, count(*) AS count FROM samples WHERE ${conditionSql(selection)} GROUP BY 1`,
  )
  return sum(shards, ({ shard, count }) =>
    Math.min(dataset.manifest.shards[shard]!.bytes, search ? Infinity : count * GROUP_BYTES),
  )
}

/** About the most that reading a view's text downloads. A search goes through every shard that the filters touch. */
export function useDownloadSize(dataset: Dataset, view: string): UseQueryResult<number> {
  return useQuery({
    queryKey: [datasetKey(dataset), 'size', view],
    queryFn: () => downloadSize(dataset, view),
  })
}
