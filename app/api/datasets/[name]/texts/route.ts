import { z } from 'zod'
import { nativeSource } from '@/lib/query/native.ts'
import { LISTED_LENGTH, LISTED_ROWS, textsAt } from '@/lib/query/texts.ts'
import { readQuery, route } from '@/lib/server/route.ts'
import { requireBuild } from '../same-build.ts'

const LOCATIONS = new RegExp(String.raw`^\d{1,9}-\d{1,9}(\.\d{1,9}-\d{1,9}){0,${LISTED_ROWS - 1}}$`)
const options = z.object({
  at: z.string().regex(LOCATIONS, `give up to ${LISTED_ROWS} of SHARD-ROW, with dots between`),
  column: z.string(),
})

/** The beginnings of some rows' texts, for the list. `column` is given once for each text. */
export const GET = route<{ name: string }>(async (call) => {
  const { at } = readQuery(call.request, options)
  const locations = at.split('.').map((location) => {
    const [shard, row] = location.split('-')
    return { _shard: Number(shard), _row: Number(row) }
  })
  const columns = new URL(call.request.url).searchParams.getAll('column')
  return textsAt(nativeSource(await requireBuild(call)), locations, columns, LISTED_LENGTH)
})
