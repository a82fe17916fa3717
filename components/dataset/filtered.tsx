import type { ReactNode } from 'react'
import { Browser } from '@/components/dataset/list/browser.tsx'
import type { ListStyle } from '@/components/dataset/list/list-style.ts'
import { messageOf } from '@/lib/base/errors.ts'
import { overviewOf } from '@/lib/query/listing.ts'
import { nativeQuery } from '@/lib/query/native.ts'
import { formatSelection, parseSelection } from '@/lib/query/selection.ts'
import { kindNamed } from '@/lib/registry/kinds.ts'
import type { DatasetProps } from './kind-view.ts'
import { ReadFailure } from './read-failure.tsx'

interface FilteredProps extends DatasetProps {
  query: URLSearchParams
  style: ListStyle
  children?: ReactNode
}

/** The browser, with its first listing made here on the server. */
export async function Filtered({ dataset, query, ...rest }: FilteredProps): Promise<ReactNode> {
  const { manifest } = dataset
  const selection = parseSelection(manifest, query)
  const overview = await overviewOf(nativeQuery(dataset), manifest, selection).catch(messageOf)
  if (typeof overview === 'string') return <ReadFailure dataset={dataset} error={{ message: overview }} />
  const initial = { ...overview, view: formatSelection(selection) }
  return <Browser dataset={dataset} initial={initial} noun={kindNamed(manifest.kind).noun} {...rest} />
}
