import { createHash } from 'node:crypto'
import { constants, createReadStream, existsSync, statSync } from 'node:fs'
import { mkdir, open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { ListFileEntry } from '@huggingface/hub'
import { diskFaultOf, InputError, isInputError, messageOf } from '../../base/errors.ts'
import type { HubClient } from './client.ts'

/** Counts only the tries that brought nothing. */
const MAX_FAILURES = 3

export interface Download {
  /** At a commit, so that the parts of a file cannot come from two versions. */
  url: string
  file: ListFileEntry
  target: string
}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0

/** The Hub lists a large file's SHA-256, and a small one's id in git. */
async function isIntact(path: string, { lfs, oid, size }: ListFileEntry): Promise<boolean> {
  const hash = lfs ? createHash('sha256') : createHash('sha1').update(`blob ${size}\0`)
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk as Buffer)
  return hash.digest('hex') === (lfs?.oid ?? oid)
}

/** Writes by position, so that a preview and a job that fetch one file at once write the same bytes to one place. */
async function fetchRest(
  client: HubClient,
  { url, file }: Download,
  partial: string,
  onBytes: (done: number) => void,
): Promise<void> {
  const handle = await open(partial, constants.O_WRONLY | constants.O_CREAT)
  try {
    let { size: position } = await handle.stat()
    if (position >= file.size) return
    // The library's `downloadFile` would first ask for an ETag, which not every mirror gives.
    const response = await client.fetch(url, { headers: { Range: `bytes=${position}-` } })
    if (response.status !== 206) position = 0
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      await handle.write(chunk, 0, chunk.length, position)
      onBytes((position += chunk.length))
    }
  } finally {
    await handle.close()
  }
}

/** Goes on from what an earlier try left. The target appears only once its checksum is right. */
export async function download(
  client: HubClient,
  wanted: Download,
  onBytes: (done: number) => void,
): Promise<void> {
  const { file, target } = wanted
  const partial = `${target}.incomplete`
  await mkdir(dirname(target), { recursive: true })
  for (let failures = 0; !existsSync(target);) {
    const before = sizeOf(partial)
    try {
      await fetchRest(client, wanted, partial, onBytes)
      if (existsSync(target)) return
      if (sizeOf(partial) < file.size) throw new Error('cut short')
      if (await isIntact(partial, file)) return await rename(partial, target)
    } catch (error) {
      if (isInputError(error) || diskFaultOf(error)) throw error
      if (sizeOf(partial) > before || ++failures < MAX_FAILURES) continue
      throw new InputError(
        `The download of ${file.path} keeps breaking off (${messageOf(error)}). Import again to go on with it.`,
      )
    }
    await rm(partial, { force: true })
    if (++failures >= MAX_FAILURES)
      throw new InputError(`${file.path} does not have the checksum that the Hub lists for it.`)
  }
}
