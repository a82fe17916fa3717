import type { z } from 'zod'
import {
  diskFaultOf,
  InputError,
  isDamagedDatabase,
  isInputError,
  messageOf,
  Refusal,
} from '../base/errors.ts'
import { formatBytes } from '../base/format.ts'
import { parseOptions } from '../workspace/task.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'

const MAX_BODY_BYTES = 4_000_000

export interface RouteCall<Params> {
  request: Request
  params: Params
  workspace: Workspace
}

export type RouteHandler<Params> = (
  request: Request,
  context: { params: Promise<Params> },
) => Promise<Response>

/** The request's JSON, checked against a schema. */
export async function readBody<Schema extends z.ZodObject>(
  request: { body: AsyncIterable<Uint8Array> | null },
  schema: Schema,
): Promise<z.output<Schema>> {
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length
    if (bytes > MAX_BODY_BYTES) throw new Refusal(413, `The body is over ${formatBytes(MAX_BODY_BYTES)}.`)
    chunks.push(chunk)
  }
  let json: unknown
  try {
    json = JSON.parse(Buffer.concat(chunks).toString())
  } catch (error) {
    throw new InputError(`The body is not JSON: ${messageOf(error)}`)
  }
  return parseOptions(schema, json)
}

/** The request's query string, checked against a schema. */
export function readQuery<Schema extends z.ZodObject>(request: Request, schema: Schema): z.output<Schema> {
  return parseOptions(schema, Object.fromEntries(new URL(request.url).searchParams))
}

export function failure(error: unknown): Response {
  const answer = (status: number, message: string): Response => Response.json({ error: message }, { status })
  if (isInputError(error)) return answer((error as Partial<Refusal>).status ?? 400, error.message)
  console.error(`hexapla: ${messageOf(error)}`)
  if (isDamagedDatabase(error)) return answer(500, messageOf(error))
  const diskFault = diskFaultOf(error)
  return diskFault
    ? answer(507, `The server’s disk ${diskFault}.`)
    : answer(500, 'The server failed. Its log has the cause.')
}

/** Few errors name a flag or a command, so the list of tasks is loaded only for those. */
async function reworded(error: unknown): Promise<unknown> {
  if (!isInputError(error) || !/--|hexapla /.test(error.message)) return error
  const { inFormWords } = await import('./jobs/form-words.ts')
  return new Refusal((error as Partial<Refusal>).status ?? 400, inFormWords(error.message))
}

/**
 * Makes a route handler, for a request that the gate has already let in. What `handle` returns is sent as JSON,
 * unless it is a Response. What it throws is sent as `{ error }`.
 */
export function route<Params = object>(handle: (call: RouteCall<Params>) => unknown): RouteHandler<Params> {
  return async (request, context) => {
    try {
      const result = await handle({ request, params: await context.params, workspace: openWorkspace() })
      if (result instanceof Response) return result
      return Response.json(result ?? {}, { headers: { 'Cache-Control': 'no-store' } })
    } catch (error) {
      return failure(await reworded(error))
    }
  }
}
