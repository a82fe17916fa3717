import { z } from 'zod'
import { studyViews } from '@/lib/mirror/background.ts'
import { designOptions } from '@/lib/mirror/design-options.ts'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { checkRequest } from '@/lib/server/jobs/offered.ts'
import { readBody, route } from '@/lib/server/route.ts'

const order = z.strictObject({
  command: z.enum(['mirror design', 'mirror amend']),
  options: z.record(z.string(), z.unknown()),
})

/** What that job would commit. Nothing is stored. */
export const POST = route<{ name: string }>(async ({ request, params, workspace }) => {
  const { command, options: given } = await readBody(request, order)
  const options = { ...given, study: params.name }
  checkRequest(command, options, jobQueue().readable)
  return studyViews.previewDesign(workspace, designOptions.strip().parse(options))
})
