import { useEffect, useEffectEvent, useState } from 'react'
import { callApi } from '@/lib/base/api.ts'
import { sum } from '@/lib/base/collections.ts'
import { datasetApi } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { sharedEngine } from '@/lib/query/engine.ts'
import { type Hit, type SearchStep, searchStep } from '@/lib/query/search.ts'
import { parseView } from '@/lib/query/selection.ts'

/** A search rests after this many more hits, so that a common word does not read the whole dataset unasked. */
const HITS_BEFORE_REST = 200

/** A larger dataset is searched where it lies, since searching it here would download all of it. */
const MAX_BYTES_SEARCHED_HERE = 8_000_000

export interface SearchState {
  status: 'running' | 'resting' | 'cancelled' | 'done'
  hits: Hit[]
  searched: number
  error?: Error
}

export interface RunningSearch extends SearchState {
  cancel(): void
  resume(): void
}

function nextStep(dataset: Dataset, asked: string, from: number): Promise<SearchStep> {
  const { manifest } = dataset
  const { hasIndex, query } = sharedEngine(dataset)
  const { selection, search } = parseView(manifest, asked)
  return hasIndex && sum(manifest.shards, ({ bytes }) => bytes) <= MAX_BYTES_SEARCHED_HERE
    ? searchStep({ query, manifest, fileOf: (path) => path }, { selection, search: search! }, from)
    : callApi(`${datasetApi(dataset.name, 'search')}?from=${from}&${asked}`)
}

/** Runs the search that a query string asks for, for as long as the component lasts. */
export function useSearch(dataset: Dataset, asked: string): RunningSearch {
  const [state, setState] = useState<SearchState>({ status: 'running', hits: [], searched: 0 })
  const [restAt, setRestAt] = useState(HITS_BEFORE_REST)

  const advance = useEffectEvent(async () => {
    try {
      const { hits: found, searched } = await nextStep(dataset, asked, state.searched)
      setState((before) => {
        // Continuing before a cancelled step has answered asks for that step twice.
        if (before.searched !== state.searched) return before
        const hits = [...before.hits, ...found]
        if (searched === dataset.manifest.rows) return { status: 'done', hits, searched }
        const rests = before.status === 'running' && hits.length >= restAt
        return { status: rests ? 'resting' : before.status, hits, searched }
      })
    } catch (error) {
      setState((before) => ({ ...before, status: 'done', error: error as Error }))
    }
  })
  // Each step's result asks for the next, so the search stops as soon as the page is left.
  useEffect(() => {
    if (state.status === 'running') void advance()
  }, [state.status, state.searched])

  return {
    ...state,
    cancel: () => setState((before) => ({ ...before, status: 'cancelled' })),
    resume() {
      setRestAt(state.hits.length + HITS_BEFORE_REST)
      setState((before) => ({ ...before, status: 'running' }))
    },
  }
}
