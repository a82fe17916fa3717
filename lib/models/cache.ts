import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf } from '../base/errors.ts'
import type { OnProgress } from '../base/progress.ts'

const CACHE_VERSION = 1

/** What work with a model needs of a task's context. */
export interface ModelContext {
  /** `cache` is the folder for downloaded models and their answers. */
  workspace: { cache: string }
  progress: OnProgress
}

export function answerCacheFolder({ cache }: ModelContext['workspace']): string {
  return join(cache, 'answers')
}

/** The file that keeps a model's answer to one request. Only the request's hash is stored. */
export function cachePath(folder: string, request: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(request)).digest('hex')
  return join(folder, `v${CACHE_VERSION}`, hash.slice(0, 2), hash.slice(2))
}

export async function readCached(path: string): Promise<string | undefined> {
  try {
    return await readFile(path, 'utf8')
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error
  }
}

/** Renames into place, so that a crash leaves no half of an answer. */
export async function writeCached(path: string, answer: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`
  await mkdir(dirname(path), { recursive: true })
  await writeFile(draft, answer, { flush: true })
  await rename(draft, path)
}
