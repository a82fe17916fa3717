import { z } from 'zod'
import type { Readers } from '@/components/workspace/reader-links.tsx'
import { sharedOrigin } from '@/lib/server/address.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { personName, showLink } from '@/lib/workspace/links.ts'
import { createReader, listReaders, share, sharedWith, unshare } from '@/lib/workspace/readers.ts'

/** Lists the readers of other datasets too, so that this one can be added to their links. */
export const GET = route(({ workspace }): Readers => ({
  origin: sharedOrigin(),
  readers: listReaders(workspace).map((link) => ({
    ...showLink(link),
    token: link.token,
    datasets: sharedWith(workspace, link.id),
  })),
}))

export const POST = route<{ name: string }>(async ({ request, params, workspace }) => {
  const { name } = await readBody(request, z.strictObject({ name: personName }))
  return showLink(createReader(workspace, name, (await requireDataset(workspace, params.name)).name))
})

export const PATCH = route<{ name: string }>(async ({ request, params, workspace }) => {
  const { id, reads } = await readBody(request, z.strictObject({ id: z.string(), reads: z.boolean() }))
  const { name } = await requireDataset(workspace, params.name)
  if (reads) share(workspace, id, name)
  else unshare(workspace, name, id)
})
