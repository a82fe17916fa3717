import { inBackground } from '@/lib/workspace/background/call.ts'

export const reports = inBackground<typeof import('@/lib/registry/evaluation-reports.ts')>(
  'registry/evaluation-reports',
)
