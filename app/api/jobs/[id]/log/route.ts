import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { logFile } from '@/lib/server/jobs/log.ts'
import { route } from '@/lib/server/route.ts'

export const GET = route<{ id: string }>(async ({ workspace, params }) => {
  const file = logFile(workspace, jobQueue().get(params.id))
  return { log: existsSync(file) ? await readFile(file, 'utf8') : '' }
})
