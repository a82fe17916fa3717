import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { callApi } from '@/lib/base/api.ts'
import { isActive, type Job, jobPage } from '@/lib/server/jobs/job.ts'

export const POLL_MS = 400

/** Follows a job until it ends. It keeps asking while the server is away, and so learns of a restart. */
export function useJob(id: string, initialData?: Job): UseQueryResult<Job> {
  return useQuery({
    queryKey: ['job', id],
    queryFn: () => callApi<Job>(`/api/jobs/${id}`),
    initialData,
    refetchInterval: ({ state }) => (state.data && isActive(state.data) ? POLL_MS : false),
  })
}

/** Starts a job. Unless `onStarted` is given, goes to its page. */
export function useStartJob(
  onStarted?: (job: Job) => void,
): UseMutationResult<Job, Error, Pick<Job, 'command' | 'options'>> {
  const router = useRouter()
  return useMutation({
    mutationFn: ({ command, options }) => callApi<Job>('/api/jobs', { body: { command, options } }),
    onSuccess: (job) => (onStarted ? onStarted(job) : router.push(jobPage(job.id))),
  })
}
