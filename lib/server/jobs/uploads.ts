import { randomUUID } from 'node:crypto'
import { createWriteStream, existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { mkdir, rename, rm, statfs } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { codeOf, InputError, Refusal } from '../../base/errors.ts'
import { formatBytes } from '../../base/format.ts'
import { pinnedFiles } from '../../mirror/store.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { Job } from './job.ts'

const UPLOADS = 'uploads'
const PARTIAL = '.partial-'
const ABANDONED_AFTER_MS = 7 * 24 * 3600 * 1000
/** An upload never takes the room that ratings need. */
const SPARE_BYTES = 200_000_000
const CHECK_EVERY_BYTES = 4_000_000

export interface Upload {
  /** Relative to the workspace, as a job's options take it. */
  path: string
  bytes: number
}

async function requireRoom(workspace: Workspace, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(workspace.root)
  const room = bavail * bsize - SPARE_BYTES
  if (bytes <= room) return
  const free = `${formatBytes(bavail * bsize)} is free, of which ${formatBytes(SPARE_BYTES)} is kept for ratings`
  throw new Refusal(507, `The server’s disk is too full for this file: ${free}.`)
}

/** A body need not state its size, and something else may be filling the disk meanwhile. */
async function* whileThereIsRoom(
  workspace: Workspace,
  body: AsyncIterable<Uint8Array> | Uint8Array[],
): AsyncGenerator<Uint8Array> {
  let unchecked = 0
  for await (const chunk of body) {
    yield chunk
    if ((unchecked += chunk.length) < CHECK_EVERY_BYTES) continue
    unchecked = 0
    await requireRoom(workspace, 0)
  }
}

/** Streams a request's body to `uploads/BATCH/…`, where it appears only once it is whole. */
export async function saveUpload(
  workspace: Workspace,
  parts: readonly string[],
  request: Request,
): Promise<Upload> {
  const isName = (part: string): boolean =>
    /^(?!\.\.?$)[^/\\\p{Cc}]+$/u.test(part) && Buffer.byteLength(part) <= 255
  if (parts.length < 2 || parts.length > 20 || !parts.every(isName))
    throw new InputError('Upload to /api/uploads/BATCH/NAME, where both are plain names of up to 255 bytes.')
  const path = [UPLOADS, ...parts].join('/')
  const target = join(workspace.root, path)
  const partial = join(workspace.root, UPLOADS, PARTIAL + randomUUID())
  try {
    await mkdir(dirname(target), { recursive: true })
    const size = Number(request.headers.get('content-length'))
    await requireRoom(workspace, size)
    const file = createWriteStream(partial)
    await pipeline(whileThereIsRoom(workspace, request.body ?? []), file)
    if (file.bytesWritten < size) throw new InputError('The upload was cut short.')
    await rename(partial, target)
    return { path, bytes: file.bytesWritten }
  } catch (error) {
    if (existsSync(partial)) await rm(partial)
    const clashes = ['EEXIST', 'EISDIR', 'ENOTDIR'].includes(codeOf(error) ?? '')
    throw clashes ? new Refusal(409, `${path} would be both a file and a folder.`) : error
  }
}

function batchesOf(workspace: Workspace): string[] {
  const folder = join(workspace.root, UPLOADS)
  return existsSync(folder) ? readdirSync(folder) : []
}

const pathsOf = ({ options }: Job): unknown[] => Object.values(options).flat()

function namesBatch(paths: readonly unknown[], batch: string): boolean {
  return paths.some((path) => `/${String(path).replaceAll('\\', '/')}/`.includes(`/${UPLOADS}/${batch}/`))
}

/** A study goes on using an uploaded model after the job that brought it has been removed. */
function unnamed(workspace: Workspace, batches: readonly string[], jobs: readonly Job[]): string[] {
  if (batches.length === 0) return []
  const inUse = [...jobs.flatMap(pathsOf), ...pinnedFiles(workspace)]
  return batches.filter((batch) => !namesBatch(inUse, batch))
}

function removeBatches(workspace: Workspace, batches: readonly string[]): void {
  for (const batch of batches) rmSync(join(workspace.root, UPLOADS, batch), { recursive: true, force: true })
}

function batchesOnlyOf(workspace: Workspace, job: Job, jobs: readonly Job[]): string[] {
  const batches = batchesOf(workspace).filter((batch) => namesBatch(pathsOf(job), batch))
  return unnamed(
    workspace,
    batches,
    jobs.filter(({ id }) => id !== job.id),
  )
}

/** The files that were uploaded for a job, and that no other job or study names. */
export function uploadsOf(workspace: Workspace, job: Job, jobs: readonly Job[]): Upload[] {
  return batchesOnlyOf(workspace, job, jobs).flatMap((batch) =>
    readdirSync(join(workspace.root, UPLOADS, batch), { recursive: true, encoding: 'utf8' }).flatMap(
      (name) => {
        const path = [UPLOADS, batch, ...name.split(sep)].join('/')
        const stats = statSync(join(workspace.root, path))
        return stats.isFile() ? { path, bytes: stats.size } : []
      },
    ),
  )
}

export function removeUploadsOf(workspace: Workspace, job: Job, jobs: readonly Job[]): void {
  removeBatches(workspace, batchesOnlyOf(workspace, job, jobs))
}

/** Clears what a killed server was receiving, and what was uploaded to a form that nobody sent. */
export function clearAbandonedUploads(workspace: Workspace, jobs: readonly Job[]): void {
  const age = (batch: string): number => Date.now() - statSync(join(workspace.root, UPLOADS, batch)).mtimeMs
  const old = batchesOf(workspace).filter(
    (batch) => batch.startsWith(PARTIAL) || age(batch) > ABANDONED_AFTER_MS,
  )
  removeBatches(workspace, unnamed(workspace, old, jobs))
}
