import { extname } from 'node:path'
import type { Piscina } from 'piscina'
import { codeOf, InputError, isInputError, messageOf } from './errors.ts'

type Functions = Record<string, (input: never) => unknown>
type Reply = { value: unknown } | { failure: { message: string; code?: string; ofInput: boolean } }

/** Calls one of a worker file's functions on a free thread. The `moved` parts of the input go there without a copy. */
export type Call<Served extends Functions> = <Name extends keyof Served>(
  name: Name,
  input: Parameters<Served[Name]>[0],
  moved?: ArrayBuffer[],
) => Promise<Awaited<ReturnType<Served[Name]>>>

/** A worker file's default export. Errors go back as data, since a thrown one loses its name and code. */
export function serveCalls(functions: Functions): (call: { name: string; input: never }) => Promise<Reply> {
  return async ({ name, input }) => {
    try {
      return { value: await functions[name]!(input) }
    } catch (error) {
      return { failure: { message: messageOf(error), code: codeOf(error), ofInput: isInputError(error) } }
    }
  }
}

async function startPool(
  file: URL,
  threads: number,
  youngMegabytes: number,
): Promise<Piscina<unknown, Reply>> {
  const { Piscina } = await import('piscina')
  return new Piscina<unknown, Reply>({
    filename: file.href + extname(import.meta.url),
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: youngMegabytes },
  })
}

/**
 * Runs `work` with a pool of threads, which starts at the first call. `file` has no extension: it is `.ts` in the
 * source and `.js` once built.
 */
export async function withWorkers<Caller, Result>(
  file: URL,
  threads: number,
  work: (call: Caller) => Promise<Result>,
  // Frequent minor collections free spent buffers before their weight sets off a full one.
  youngMegabytes = 3,
): Promise<Result> {
  let pool: Promise<Piscina<unknown, Reply>> | undefined
  const call = async (name: unknown, input: unknown, transferList?: ArrayBuffer[]): Promise<unknown> => {
    pool ??= startPool(file, threads, youngMegabytes)
    const reply = await (await pool).run({ name, input }, { transferList })
    if ('value' in reply) return reply.value
    const { message, code, ofInput } = reply.failure
    throw ofInput ? new InputError(message) : Object.assign(new Error(message), { code })
  }
  try {
    return await work(call as Caller)
  } finally {
    // After a failure a reply may still be on its way, and the stopped pool would raise it as an uncaught error.
    await (await pool)?.on('error', () => {}).destroy()
  }
}
