import { type InfiniteData, useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import { useEffect, useState } from 'react'
import { ask } from '@/components/dataset/ask.ts'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { sum } from '@/lib/base/collections.ts'
import { messageOf } from '@/lib/base/errors.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { datasetKey } from '@/lib/query/engine.ts'
import { parseSearch } from '@/lib/query/search-parameters.ts'
import { countStep, type SearchCounts, type SearchStep, searchStep } from '@/lib/query/search.ts'
import { formatFilters, parseView, type View } from '@/lib/query/selection.ts'

/** So many lines are listed at a time. The rest are only counted, until the reader wants them. */
const LISTED_LINES = 400
/** Long enough to read what a hit leads to, and come back. */
const KEEP_MS = 60 * 60_000

/** The search in the URL with its filters, as a query string. */
export function useAskedSearch(dataset: Dataset): { asked?: string; problem?: string } {
  const [parameters, { selection }] = [useSearchParams(), useSelection(dataset)]
  try {
    const search = parseSearch(parameters)
    return { asked: search && formatFilters({ selection, search }) }
  } catch (error) {
    return { problem: messageOf(error) }
  }
}

type Steps<Step> = UseInfiniteQueryResult<InfiniteData<Step>>

/** The steps of a search from some row on. They are kept, so that Back finds them. */
function useSteps<Step extends SearchCounts>(
  dataset: Dataset,
  asked: string,
  format: 'hits' | 'counts',
  start?: number,
): Steps<Step> {
  const { manifest } = dataset
  const step = format === 'hits' ? searchStep : countStep
  return useInfiniteQuery({
    queryKey: [datasetKey(dataset), 'search', asked, format, start],
    queryFn: ({ pageParam: from }) =>
      ask(dataset, {
        needs: 'text',
        here: (engine) => step(engine, parseView(manifest, asked) as Required<View>, from) as Promise<Step>,
        route: 'search',
        query: `from=${from}&format=${format}&${asked}`,
      }),
    initialPageParam: start ?? 0,
    getNextPageParam: ({ searched }) => (searched < manifest.rows ? searched : undefined),
    enabled: start !== undefined,
    // A step that failed is asked for again by itself, and not with all those before it.
    refetchOnMount: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: KEEP_MS,
  })
}

interface SearchTotals extends SearchCounts {
  isComplete: boolean
  listing: Steps<SearchStep>
  counting: Steps<SearchCounts>
}

/** What a search has found so far. `useSearch` is what drives it. */
export function useSearchTotals(dataset: Dataset, asked: string): SearchTotals {
  const listing = useSteps<SearchStep>(dataset, asked, 'hits', 0)
  const listed = listing.data?.pages ?? []
  const first: SearchCounts[] = []
  for (const step of listed) if (sum(first, ({ lines }) => lines) < LISTED_LINES) first.push(step)
  const needsCount = listing.hasNextPage && sum(first, ({ lines }) => lines) >= LISTED_LINES
  const counting = useSteps(dataset, asked, 'counts', needsCount ? first.at(-1)!.searched : undefined)

  const reach = (steps: SearchCounts[]): number => steps.at(-1)?.searched ?? 0
  const counted = [...first, ...(counting.data?.pages ?? [])]
  const steps = reach(counted) > reach(listed) ? counted : listed
  const [lines, rows] = [sum(steps, (step) => step.lines), sum(steps, (step) => step.rows)]
  const isComplete = steps.length > 0 && reach(steps) === dataset.manifest.rows
  return { lines, rows, searched: reach(steps), isComplete, listing, counting }
}

export interface RunningSearch extends SearchCounts {
  status: 'running' | 'stopped' | 'done'
  steps: SearchStep[]
  error: Error | null
  cancel(): void
  /** Goes on after a cancel or a failure. */
  resume(): void
  /** Absent unless there are more lines to list than have been asked for. */
  listMore?: () => void
}

/** Each step's result asks for the next, so a search stops as soon as its page is left. */
function useStepping(
  { data, hasNextPage, isFetching, isError, fetchNextPage }: Steps<unknown>,
  isWanted: boolean,
): void {
  useEffect(() => {
    if (isWanted && hasNextPage && !isFetching && !isError) void fetchNextPage({ cancelRefetch: false })
  }, [data, isWanted, hasNextPage, isFetching, isError, fetchNextPage])
}

/** Runs the search that a query string asks for, for as long as the component lasts. */
export function useSearch(dataset: Dataset, asked: string): RunningSearch {
  const { listing, counting, isComplete, ...totals } = useSearchTotals(dataset, asked)
  const [isCancelled, setCancelled] = useState(false)
  const [wanted, setWanted] = useState(LISTED_LINES)
  const steps = listing.data?.pages ?? []
  const listed = sum(steps, ({ lines }) => lines)
  useStepping(listing, !isCancelled && listed < wanted && !(isComplete && listed === totals.lines))
  useStepping(counting, !isCancelled)

  const failed = [listing, counting].filter(({ isError, isFetching }) => isError && !isFetching)
  function listMore(): void {
    setWanted(listed + LISTED_LINES)
    setCancelled(false)
  }
  return {
    ...totals,
    status: isComplete ? 'done' : isCancelled || failed.length > 0 ? 'stopped' : 'running',
    steps,
    error: failed[0]?.error ?? null,
    cancel: () => setCancelled(true),
    resume() {
      setCancelled(false)
      for (const { fetchNextPage } of failed) void fetchNextPage()
    },
    listMore: listed >= wanted && listed < totals.lines ? listMore : undefined,
  }
}
