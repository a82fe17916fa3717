import { route } from '@/lib/server/route.ts'
import { strandedByDeleting } from '@/lib/server/stranded.ts'

export const GET = route<{ name: string }>(async ({ workspace, params }) => ({
  stranded: await strandedByDeleting(workspace, params.name),
}))
