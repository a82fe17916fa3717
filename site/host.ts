import { formatBytes } from '@/lib/base/format.ts'
import { type Dataset, type Manifest, MANIFEST_FILE, storedFiles } from '@/lib/dataset/manifest.ts'
import { published } from './catalogue.ts'
import { MAX_WHOLE_BYTES } from './limits.ts'

async function request(address: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, init).catch(() => {
    throw new Error(
      `${address} cannot be reached. Its host may be down, or may not allow requests from this site (CORS).`,
    )
  })
  if (response.ok) return response
  throw new Error(
    `The host answered ${response.status} for ${address}. The data may be private, or may have been moved.`,
  )
}

async function check({ name, folder, manifest }: Dataset): Promise<void> {
  if (published(name).isRemote) {
    const hosted: Partial<Manifest> = await (
      await request(folder + MANIFEST_FILE, { cache: 'no-cache' })
    ).json()
    if (hosted.hash !== manifest.hash || hosted.index?.xxh3 !== manifest.index.xxh3)
      throw new Error(
        `${folder} holds another build of ${name} than this site was published for. Publish the site again.`,
      )
  }
  const largest = storedFiles(manifest).reduce((one, other) => (other.bytes > one.bytes ? other : one))
  const answer = await request(folder + largest.path, { headers: { Range: 'bytes=0-3' }, cache: 'no-store' })
  await answer.body?.cancel()
  if (answer.status !== 206 && largest.bytes > MAX_WHOLE_BYTES)
    throw new Error(
      `The host does not answer range requests, so reading one row of ${name} could download ${formatBytes(largest.bytes)}. ` +
        'Serve it from one that does, such as nginx, S3, GitHub Pages or the Hugging Face Hub.',
    )
}

const checked = new Set<string>()

/** Names what is wrong with a dataset's host, where the engine could only say that a file does not open. */
export async function checkHost(dataset: Dataset): Promise<void> {
  if (!checked.has(dataset.name)) await check(dataset)
  checked.add(dataset.name)
}
