import { z } from 'zod'
import { followRename } from '@/lib/evaluation/store.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { strandedByDeleting } from '@/lib/server/stranded.ts'
import { deleteDataset, renameDataset } from '@/lib/workspace/datasets.ts'

export const GET = route<{ name: string }>(({ workspace, params }) => requireDataset(workspace, params.name))

export const PATCH = route<{ name: string }>(async ({ workspace, params, request }) => {
  const { name } = await readBody(request, z.strictObject({ name: z.string() }))
  renameDataset(workspace, params.name, name)
  followRename(workspace, params.name, name)
  return { name }
})

export const DELETE = route<{ name: string }>(async ({ workspace, params }) => {
  const stranded = await strandedByDeleting(workspace, params.name)
  await deleteDataset(workspace, params.name)
  return { stranded }
})
