import type { ReactNode } from 'react'
import { Browser } from '@/components/dataset/list/browser.tsx'
import type { ListStyle } from '@/components/dataset/list/list-style.ts'
import type { Listing } from '@/components/dataset/list/use-listing.ts'
import { messageOf } from '@/lib/base/errors.ts'
import { overviewOf } from '@/lib/query/listing.ts'
import { nativeSource } from '@/lib/query/native.ts'
import { formatSelection, parseSelection } from '@/lib/query/selection.ts'
import { LISTED_LENGTH, LISTED_ROWS, textsAt } from '@/lib/query/texts.ts'
import { kindNamed } from '@/lib/registry/kinds.ts'
import type { DatasetProps, KindView } from './kind-view.ts'
import { ReadFailure } from './read-failure.tsx'
import { defaultColumns, shownColumns } from './shown-columns.ts'

interface FilteredProps extends DatasetProps, Pick<KindView, 'listStyle'> {
  query: URLSearchParams
  isSearch: boolean
  children?: ReactNode
}

interface First {
  initial: Listing
  style: ListStyle
}

const MAX_KEPT = 20
/** The latest first listings, oldest first. A dataset never changes under its manifest, so none goes stale. */
const kept = new Map<string, First>()

async function keptListing(props: FilteredProps): Promise<First> {
  const { dataset, query, children } = props
  const view = formatSelection(parseSelection(dataset.manifest, query))
  const key = JSON.stringify([dataset.folder, dataset.manifest, view, children ? null : query.getAll('show')])
  const first = kept.get(key) ?? (await firstListing(props))
  kept.delete(key)
  kept.set(key, first)
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value!)
  return first
}

async function firstListing(props: FilteredProps): Promise<First> {
  const { dataset, query, listStyle, children } = props
  const { manifest } = dataset
  const [source, selection] = [nativeSource(dataset), parseSelection(manifest, query)]
  const [overview, style = {}] = await Promise.all([
    overviewOf(source.query, manifest, selection),
    listStyle?.(dataset),
  ])
  const initial: Listing = { ...overview, view: formatSelection(selection) }
  if (style.sideBySide && !children) {
    const all = manifest.texts.map(({ column }) => column)
    const columns = shownColumns(all, query.getAll('show'), defaultColumns(manifest))
    const rows = await textsAt(source, overview.firstPage.slice(0, LISTED_ROWS), columns, LISTED_LENGTH)
    initial.first = { columns, rows }
  }
  return { initial, style }
}

/** The browser, with its first listing made here on the server. */
export async function Filtered(props: FilteredProps): Promise<ReactNode> {
  const { dataset, isSearch, children } = props
  const first = await keptListing(props).catch(messageOf)
  if (typeof first === 'string') return <ReadFailure dataset={dataset} error={{ message: first }} />
  return (
    <Browser dataset={dataset} noun={kindNamed(dataset.manifest.kind).noun} isSearch={isSearch} {...first}>
      {children}
    </Browser>
  )
}
