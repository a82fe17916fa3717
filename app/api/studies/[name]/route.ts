import { Refusal } from '@/lib/base/errors.ts'
import { deleteStudy, getStudy } from '@/lib/mirror/store.ts'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { isActive } from '@/lib/server/jobs/job.ts'
import { route } from '@/lib/server/route.ts'

export const DELETE = route<{ name: string }>(({ params, workspace }) => {
  const { name } = getStudy(workspace, params.name)
  const job = jobQueue()
    .list()
    .find((job) => job.options.study === name && isActive(job))
  if (job) throw new Refusal(409, `The job “${job.title}” is at work on ${name}. Cancel it first.`)
  deleteStudy(workspace, name)
})
