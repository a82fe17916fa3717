import type { ReactNode } from 'react'
import type { PageProps } from '@/app/(owner)/datasets/[name]/load.tsx'
import { refusalOf } from '@/components/dataset/refused-view.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { parseSelection } from '@/lib/query/selection.ts'
import { datasetNamed } from '../catalogue.ts'
import { checkHost } from '../host.ts'

export async function withDataset(
  { params, searchParams }: PageProps,
  render: (dataset: Dataset, query: URLSearchParams) => Promise<ReactNode>,
): Promise<ReactNode> {
  const dataset = datasetNamed(decodeURIComponent((await params).name))
  const query = changedQuery('', await searchParams)
  await checkHost(dataset)
  return refusalOf(dataset, () => parseSelection(dataset.manifest, query)) ?? render(dataset, query)
}
