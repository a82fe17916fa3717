import { ApiError, callApi } from '@/lib/base/api.ts'
import { sum } from '@/lib/base/collections.ts'
import { datasetApi, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { type Engine, sharedEngine } from '@/lib/query/engine.ts'

/** A larger dataset's text is searched and listed where it lies, since doing so here would download much of it. */
const SMALL_BYTES = 8_000_000
const RETRY_DELAYS_MS = [200, 1000]

/** One question about a dataset, as the browser's engine answers it and as the server does. */
interface Question<Result> {
  /** What the engine must have in order to answer at once: itself, the index, or that and little text to read. */
  needs: 'engine' | 'index' | 'text'
  here(engine: Engine): Promise<Result>
  route: string
  query: string | URLSearchParams
}

function isReady({ isRunning, hasIndex, manifest }: Engine, needs: Question<unknown>['needs']): boolean {
  if (needs === 'engine') return isRunning
  return hasIndex && (needs === 'index' || sum(manifest.shards, ({ bytes }) => bytes) <= SMALL_BYTES)
}

async function callPatiently<Result>(path: string): Promise<Result> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await callApi(path)
    } catch (error) {
      if (error instanceof ApiError) throw error
      await new Promise((resolve) => setTimeout(resolve, delay))
    }
  }
  return callApi(path)
}

/** Until the engine is ready the server answers, so that nobody waits for it. */
export function ask<Result>(
  dataset: Dataset,
  { needs, here, route, query }: Question<Result>,
): Promise<Result> {
  const engine = sharedEngine(dataset)
  const askServer = (): Promise<Result> => callPatiently(withQuery(datasetApi(dataset.name, route), query))
  // The engine cannot tell a dropped request from a damaged file, and the server can.
  return isReady(engine, needs) ? here(engine).catch(askServer) : askServer()
}
