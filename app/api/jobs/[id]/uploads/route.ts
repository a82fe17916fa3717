import { jobQueue } from '@/lib/server/jobs/current.ts'
import { route } from '@/lib/server/route.ts'

export const GET = route<{ id: string }>(({ params }) => ({ uploads: jobQueue().uploadsOf(params.id) }))
