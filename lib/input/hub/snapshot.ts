import { join } from 'node:path'
import { datasetInfo, type ListFileEntry, listFiles } from '@huggingface/hub'
import pLimit from 'p-limit'
import { sum } from '../../base/collections.ts'
import { InputError, isInputError, messageOf } from '../../base/errors.ts'
import { isWithin } from '../../base/files.ts'
import { formatBytes, formatCount } from '../../base/format.ts'
import type { OnProgress } from '../../base/progress.ts'
import type { HubAddress } from './address.ts'
import type { HubClient } from './client.ts'
import { download } from './download.ts'

const MAX_FILES = 100_000
const PARALLEL_DOWNLOADS = 4

/** A dataset's repository at one commit. */
export interface Snapshot {
  commit: string
  /** As the card's header has them. */
  configs: unknown
  paths: string[]
  bytesOf(paths: readonly string[]): number
  /** Where a file is once it has been downloaded. */
  localPath(path: string): string
  download(paths: readonly string[], progress?: OnProgress): Promise<void>
}

async function describe(
  client: HubClient,
  { repo: name, revision = 'main' }: HubAddress,
): Promise<{ commit: string; configs: unknown; files: Map<string, ListFileEntry> }> {
  const { sha: commit, cardData } = await datasetInfo({
    ...client,
    name,
    revision,
    additionalFields: ['sha', 'cardData'],
  })
  if (!/^[0-9a-f]{40}$/.test(commit)) throw new Error('It names no commit.')
  const files = new Map<string, ListFileEntry>()
  for await (const file of listFiles({
    ...client,
    repo: { type: 'dataset', name },
    revision: commit,
    recursive: true,
  })) {
    if (file.type === 'file') files.set(file.path, file)
    if (files.size > MAX_FILES)
      throw new InputError(`${name} holds more than the limit of ${formatCount(MAX_FILES)} files.`)
  }
  return { commit, configs: (cardData as { configs?: unknown } | undefined)?.configs, files }
}

/** Lists the files, and downloads none. They are kept in `cache`, in a folder for each commit. */
export async function openSnapshot(client: HubClient, address: HubAddress, cache: string): Promise<Snapshot> {
  const { commit, configs, files } = await describe(client, address).catch((error: unknown) => {
    if (isInputError(error)) throw error
    throw new InputError(`${client.hubUrl} does not answer as the Hub does: ${messageOf(error)}`)
  })
  const { repo } = address
  const folder = join(cache, 'hub', repo, commit)
  const bytesOf = (paths: readonly string[]): number => sum(paths, (path) => files.get(path)!.size)
  function localPath(path: string): string {
    const local = join(folder, path)
    if (!isWithin(local, folder)) throw new InputError(`${repo} lists a file outside itself: ${path}.`)
    return local
  }
  return {
    commit,
    configs,
    paths: [...files.keys()].sort(new Intl.Collator('en', { numeric: true }).compare),
    bytesOf,
    localPath,
    async download(paths, progress) {
      const total = bytesOf(paths)
      const stage = `Downloading ${formatBytes(total)}`
      const limit = pLimit(PARALLEL_DOWNLOADS)
      let done = 0
      async function fetchOne(path: string): Promise<void> {
        const file = files.get(path)!
        let counted = 0
        const onBytes = (bytes: number): void => {
          done += bytes - counted
          counted = bytes
          progress?.({ stage, done, total })
        }
        const url = `${client.hubUrl}/datasets/${repo}/resolve/${commit}/${path.split('/').map(encodeURIComponent).join('/')}`
        await download(client, { url, file, target: localPath(path) }, onBytes)
        onBytes(file.size)
      }
      await limit.map(paths, fetchOne).finally(() => limit.clearQueue())
    },
  }
}
