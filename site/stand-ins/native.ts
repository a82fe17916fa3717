import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'
import { sharedEngine } from '@/lib/query/engine.ts'
import type { Query } from '@/lib/query/sql.ts'
import { samplesOfView } from '@/lib/query/view-samples.ts'

export { sharedEngine as nativeSource }

export const nativeQuery = (dataset: Dataset): Query => sharedEngine(dataset).query

export const selectSamples = (dataset: Dataset, view: string): Promise<Sample[]> =>
  samplesOfView(sharedEngine(dataset), view)
