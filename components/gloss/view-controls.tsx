import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { changedQuery, changeUrl } from '@/components/ui/url-state.ts'
import { callApi } from '@/lib/base/api.ts'
import { formatCount } from '@/lib/base/format.ts'
import { datasetApi, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { pageNumberIn } from '@/lib/gloss/paging.ts'

/** What one of the dataset's routes answers to `filters`, with the page's number and some of its own parameters. */
export function useView<Result>(
  { name, manifest }: Dataset,
  action: string,
  parameters: readonly string[],
  filters = '',
): UseQueryResult<Result> {
  const query = useSearchParams()
  const own = Object.fromEntries([...parameters, 'page'].map((key) => [key, query.getAll(key)]))
  const path = withQuery(datasetApi(name, action), changedQuery(filters, own))
  return useQuery({
    queryKey: [manifest.hash, path],
    queryFn: ({ signal }) => callApi<Result>(path, { signal }),
    placeholderData: keepPreviousData,
    // Reviewers may have judged more since.
    staleTime: 0,
  })
}

interface ChoiceProps {
  label: string
  parameter: string
  /** Each value with its label. The first is what holds without the parameter. */
  options: [string, string][]
}

/** A filter that lives in the URL. */
export function Choice({ label, parameter, options }: ChoiceProps): ReactNode {
  const value = useSearchParams().getAll(parameter).join(', ')
  // Another tab's filters can ask for something that this list does not offer.
  const offered = options.some(([option]) => option === value) ? options : [...options, [value, value]]
  return (
    <label className="flex gap-x-1.5 max-sm:min-w-0 max-sm:grow max-sm:basis-1/5 max-sm:flex-col sm:items-center">
      <span className="text-muted max-sm:text-xs">{label}</span>
      <select
        className="control max-sm:px-1"
        value={value}
        onChange={(event) => changeUrl({ [parameter]: event.target.value, page: '' })}
      >
        {offered.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  )
}

export function SplitChoice({ dataset }: { dataset: Dataset }): ReactNode {
  const splits = [...new Set(dataset.manifest.shards.map(({ split }) => split))]
  return (
    <Choice
      label="Split"
      parameter="split"
      options={[['', 'All'], ...splits.map((split): [string, string] => [split, split])]}
    />
  )
}

export function Pager({ pages }: { pages: number }): ReactNode {
  const page = pageNumberIn(useSearchParams())
  if (pages <= 1) return null
  const button = (label: string, to: number): ReactNode => (
    <Button
      disabled={to < 1 || to > pages}
      onClick={({ currentTarget }) => {
        changeUrl({ page: to > 1 ? String(to) : '' })
        currentTarget.closest('[data-view]')?.scrollIntoView()
      }}
    >
      {label}
    </Button>
  )
  return (
    <nav aria-label="Pages" className="flex items-center justify-center gap-3 py-4">
      {button('Previous', page - 1)}
      <span className="text-muted tabular-nums">
        Page {formatCount(page)} of {formatCount(pages)}
      </span>
      {button('Next', page + 1)}
    </nav>
  )
}
