import type { Dataset, StoredFile } from '@/lib/dataset/manifest.ts'
import { ASSET_FOLDER, PACKED_ENGINE } from '@/lib/registry/publish/site.ts'
import { MAX_WHOLE_BYTES } from '../limits.ts'

/** Less than a row group, so that ranges would save nothing. */
const SMALL_SHARD_BYTES = 1_000_000

export const WORKER_ADDRESS = `${ASSET_FOLDER}/worker.js`

async function unpackEngine(): Promise<string> {
  const { ok, status, body } = await fetch(`${ASSET_FOLDER}/${PACKED_ENGINE}`)
  if (!ok) throw new Error(`The host answered ${status} for ${PACKED_ENGINE}.`)
  const headers = { 'Content-Type': 'application/wasm' }
  return URL.createObjectURL(
    await new Response(body!.pipeThrough(new DecompressionStream('gzip')), { headers }).blob(),
  )
}

let unpacked: Promise<string> | undefined

export const moduleAddress = (): Promise<string> => (unpacked ??= unpackEngine())

/** The fragment is for site/worker.ts. The index and a kind's tables are read whole in any case. */
export function fileAddress({ folder }: Dataset, file: StoredFile): string {
  const isWhole = file.bytes <= ('split' in file ? SMALL_SHARD_BYTES : MAX_WHOLE_BYTES)
  return `${folder}${file.path}#${file.bytes}${isWhole ? ',whole' : ''}`
}
