import { notFound, unstable_rethrow } from 'next/navigation'
import type { ReactNode } from 'react'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { refusalOf } from '@/components/dataset/refused-view.tsx'
import { Page } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { changedQuery, type UrlChanges } from '@/components/ui/url-state.ts'
import { currentReader } from '@/components/workspace/current-reader.ts'
import { messageOf } from '@/lib/base/errors.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { parseSelection } from '@/lib/query/selection.ts'
import { findDataset } from '@/lib/server/datasets.ts'
import { sharedWith } from '@/lib/workspace/readers.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export interface PageProps<Params = object> {
  params: Promise<Params & { name: string }>
  searchParams: Promise<UrlChanges>
}

/** Renders a page of the dataset that the path names, or says why that does not open. */
export async function withDataset(
  { params, searchParams }: PageProps,
  render: (dataset: Dataset, query: URLSearchParams) => Promise<ReactNode>,
): Promise<ReactNode> {
  // Unlike a route's and those for its metadata, a page's parameters come still encoded.
  const name = decodeURIComponent((await params).name)
  const entries = Object.entries(await searchParams).map(([key, value = []]) => [key, [value].flat()])
  const reader = await currentReader()
  // The gate judged the path, in which Next may read another name: it takes the ending `.rsc` for its own.
  if (reader && !sharedWith(openWorkspace(), reader).includes(name)) notFound()
  let dataset: Dataset | undefined
  try {
    dataset = (await findDataset(openWorkspace(), name)) ?? notFound()
    // The server's components still see the folder, but it is not sent to the browser.
    if (reader) dataset = Object.defineProperty({ ...dataset }, 'folder', { enumerable: false })
    const query = changedQuery('', Object.fromEntries(entries))
    return (
      refusalOf(dataset, () => parseSelection(dataset!.manifest, query)) ?? (await render(dataset, query))
    )
  } catch (error) {
    unstable_rethrow(error)
    // Next hides the message of an error that reaches it.
    const message = reader ? 'The dataset could not be read. Tell whoever shared it.' : messageOf(error)
    if (!dataset)
      return (
        <Page title={`${name} does not open`}>
          <Notice tone="bad">{message}</Notice>
        </Page>
      )
    return <ReadFailure dataset={dataset} error={{ message }} />
  }
}
