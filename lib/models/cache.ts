import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf } from '../base/errors.ts'
import { counted, formatCount } from '../base/format.ts'
import type { OnProgress } from '../base/progress.ts'
import type { Wait } from './waits.ts'

const CACHE_VERSION = 2

/** What work with a model needs of a task's context. */
export interface ModelContext {
  /** `cache` is the folder for downloaded models and their answers. */
  workspace: { cache: string }
  progress: OnProgress
  /** From `withWaits`. */
  wait?: Wait
}

export function answerCacheFolder({ cache }: ModelContext['workspace']): string {
  return join(cache, 'answers')
}

/** The file that keeps a model's answer to one request. Only the request's hash is stored. */
function cachePath(folder: string, request: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(request)).digest('hex')
  return join(folder, `v${CACHE_VERSION}`, hash.slice(0, 2), hash.slice(2))
}

async function readCached(path: string): Promise<string | undefined> {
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

/** One run's use of the answers on disk. With `refresh`, those of earlier runs are replaced. */
export class AnswerCache {
  /** How many answers were given, and how many of them came from earlier runs. */
  readonly counts = { answers: 0, cached: 0 }
  readonly #folder: string
  readonly #refresh: boolean
  readonly #written = new Set<string>()

  constructor(folder: string, refresh = false) {
    this.#folder = folder
    this.#refresh = refresh
  }

  /** `request` must hold all that the answer depends on. */
  async answer(request: unknown, ask: () => Promise<string>): Promise<string> {
    const path = cachePath(this.#folder, request)
    let answer = this.#refresh && !this.#written.has(path) ? undefined : await readCached(path)
    if (answer === undefined) {
      answer = await ask()
      this.#written.add(path)
      await writeCached(path, answer)
    }
    this.counts.answers++
    if (!this.#written.has(path)) this.counts.cached++
    return answer
  }

  notes(): string[] {
    const { answers, cached } = this.counts
    if (cached === 0) return []
    return [
      `${formatCount(cached)} of ${counted(answers, 'answer')} came from the cache. To ask the model again, use --refresh.`,
    ]
  }
}
