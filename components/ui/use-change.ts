import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useRef, useTransition } from 'react'
import { type ApiOptions, callApi } from '@/lib/base/api.ts'

export interface Change extends ApiOptions {
  path: string
}

type Mutation = UseMutationResult<unknown, Error, Change>

export interface Changing extends Pick<Mutation, 'mutate' | 'reset' | 'error' | 'isSuccess'> {
  /** True until the page shows the change. */
  isPending: boolean
}

/** Calls a route, and then has the server draw the page again. A call that repeats one under way is dropped. */
export function useChange(): Changing {
  const router = useRouter()
  const [isDrawing, startDrawing] = useTransition()
  const underWay = useRef(new Set<string>())
  const { mutate, reset, error, isSuccess, isPending } = useMutation({
    mutationFn: ({ path, ...options }: Change) => callApi(path, options),
    onSuccess: () => startDrawing(() => router.refresh()),
    onSettled: (_result, _error, change) => underWay.current.delete(JSON.stringify(change)),
  })
  return {
    mutate: (change, options) => {
      if (underWay.current.has(JSON.stringify(change))) return
      underWay.current.add(JSON.stringify(change))
      mutate(change, options)
    },
    reset,
    error,
    isSuccess,
    isPending: isPending || isDrawing,
  }
}
