import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { callApi } from '@/lib/base/api.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { evaluationApi } from '@/lib/evaluation/pages.ts'
import type { Choice } from './use-choice.ts'

export const EVALUATION_QUERIES = ['evaluation']

/** Asks the server about the chosen comparison. While an answer loads, it is the one before. */
export function useAnswer<Answer>(
  { name, manifest }: Dataset,
  { request, systems }: Choice,
  action: 'report' | 'pair' | 'flagged',
  further: object = {},
): UseQueryResult<Answer> {
  const body = { ...request, ...further }
  return useQuery({
    queryKey: [...EVALUATION_QUERIES, name, manifest.hash, action, body, systems],
    queryFn: () => callApi<Answer>(evaluationApi(name, action), { body }),
    placeholderData: keepPreviousData,
    // Ratings and outside scores may have come since.
    staleTime: 0,
    refetchOnWindowFocus: false,
  })
}
