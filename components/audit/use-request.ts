import { useSearchParams } from 'next/navigation'
import { changeUrl } from '@/components/ui/url-state.ts'
import { type ListingRequest, listingSchema } from '@/lib/audit/pages.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { formatSelection, parseSelection } from '@/lib/query/selection.ts'

/** Keeps the tab's parameters apart from the dataset's filters, which are named for its columns. */
const PREFIX = 'audit_'
const NAMES = ['flag', 'status', 'order', 'sample', 'page'] as const

/** The listing that the address asks for. Undefined if it is not understood. */
export function useRequest(dataset?: Dataset): ListingRequest | undefined {
  const query = useSearchParams()
  const given = Object.fromEntries(NAMES.map((name) => [name, query.get(PREFIX + name) ?? undefined]))
  const view = dataset && formatSelection({ ...parseSelection(dataset.manifest, query), sort: undefined })
  return listingSchema.safeParse({ ...given, view }).data
}

/** Any change leads to the first page, unless it names another. */
export function changeRequest(changes: Partial<Record<(typeof NAMES)[number], string>>): void {
  const entries = Object.entries({ page: '', ...changes })
  changeUrl(Object.fromEntries(entries.map(([name, value]) => [PREFIX + name, value])))
}

export function queryOf(request: object): string {
  const given = Object.entries(request).filter(([, value]) => value)
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])))
}
