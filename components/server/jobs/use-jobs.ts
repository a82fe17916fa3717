import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useRef, useTransition } from 'react'
import { callApi } from '@/lib/base/api.ts'
import { isActive, type Job, jobPage, type JobRequest } from '@/lib/server/jobs/job.ts'
import { linkSentForm } from './sent-form.ts'

export const POLL_MS = 400

/** Follows a job until it ends. It keeps asking while the server is away, and so learns of a restart. */
export function useJob(id: string | undefined, initialData?: Job): UseQueryResult<Job> {
  return useQuery({
    queryKey: ['job', id],
    queryFn: () => callApi<Job>(`/api/jobs/${id}`),
    enabled: id !== undefined,
    initialData,
    refetchInterval: ({ state }) => (state.data && isActive(state.data) ? POLL_MS : false),
  })
}

interface JobStarter {
  /** Does nothing while an earlier call is under way. */
  mutate: (request: JobRequest) => void
  isPending: boolean
  error: Error | null
}

/** Starts a job. Unless `onStarted` is given, goes to its page. */
export function useStartJob(onStarted?: (job: Job) => void): JobStarter {
  const router = useRouter()
  const [isLeaving, startLeaving] = useTransition()
  // A second press can come before the button is drawn as disabled.
  const isSending = useRef(false)
  const { mutate, isPending, error } = useMutation({
    mutationFn: ({ command, options, askFirst = true }: JobRequest) =>
      callApi<Job>('/api/jobs', { body: { command, options, askFirst } }),
    onSuccess(job) {
      linkSentForm(job)
      if (onStarted) onStarted(job)
      else startLeaving(() => router.push(jobPage(job.id)))
    },
    onSettled: () => void (isSending.current = false),
  })
  return {
    mutate(request) {
      if (isSending.current || isLeaving) return
      isSending.current = true
      mutate(request)
    },
    isPending: isPending || isLeaving,
    error,
  }
}
