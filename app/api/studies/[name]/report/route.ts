import { z } from 'zod'
import { studyViews } from '@/lib/mirror/background.ts'
import { reportMarkdown } from '@/lib/mirror/report/markdown.ts'
import { getStudy } from '@/lib/mirror/store.ts'
import { readQuery, route } from '@/lib/server/route.ts'

const query = z.object({ format: z.enum(['json', 'markdown']).default('json') })

export const GET = route<{ name: string }>(async ({ request, params, workspace }) => {
  const { format } = readQuery(request, query)
  const report = await studyViews.studyReport(workspace, getStudy(workspace, params.name))
  if (format === 'json') return report
  return new Response(reportMarkdown(report), { headers: { 'Content-Type': 'text/markdown; charset=utf-8' } })
})
