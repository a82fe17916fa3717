import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { type ApiOptions, callApi } from '@/lib/base/api.ts'

export interface Change extends ApiOptions {
  path: string
}

/** Calls a route, and then has the server draw the page again. */
export function useChange(): UseMutationResult<unknown, Error, Change> {
  const router = useRouter()
  return useMutation({
    mutationFn: ({ path, ...options }) => callApi(path, options),
    onSuccess: () => router.refresh(),
  })
}
