import type { BackgroundPool } from './pool.ts'

// The app and the server each load their own copy of this module, and must share one pool.
const shared = globalThis as { hexaplaBackground?: BackgroundPool }

export function setBackgroundPool(pool: BackgroundPool): void {
  shared.hexaplaBackground = pool
}

type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never
}

/**
 * The functions of a module of the library, run in another process, so that no report or export holds up those who
 * are answering. `file` is its path in `lib`, without the ending:
 *
 *     const reports = inBackground<typeof import('@/lib/ratings/reports.ts')>('ratings/reports')
 *     await reports.campaignReport(workspace, id)
 *
 * Arguments and results are copied as by `structuredClone`, but a Response is streamed. An error keeps its name,
 * message, code and status.
 */
export function inBackground<Module>(file: string): Remote<Module> {
  const call = async (name: string, args: unknown[]): Promise<unknown> => {
    if (!shared.hexaplaBackground) throw new Error('Background work runs only under `hexapla serve`.')
    return shared.hexaplaBackground.call({ file, name, args })
  }
  return new Proxy({} as Remote<Module>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        call(name, args),
  })
}
