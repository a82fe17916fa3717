import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { text as readText } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, InputError, messageOf } from '../base/errors.ts'
import { endpointUrl } from './endpoint.ts'

export const DEFAULT_TIMEOUT_MS = 120_000
const MAX_WAIT_MS = 60_000
const TRANSIENT_STATUSES = new Set([408, 409, 425, 429, 500, 502, 503, 504, 529])

export interface RequestOptions {
  /** The environment variable that holds the key, if the server wants one. */
  keyVariable: string
  /** For each attempt. */
  timeoutMs?: number
  attempts?: number
  /** The wait after the first failure, which then doubles. */
  backoffMs?: number
}

type Outcome = { json: unknown } | { problem: string; status?: number; transient: boolean; waitMs?: number }

/** Retry-After holds either seconds or a date. */
function requestedWait(header = ''): number | undefined {
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return wait >= 0 ? wait : undefined
}

/** Not `fetch`, which gives up after five minutes: a long translation can take more. */
function send(
  url: string,
  body: unknown,
  key: string | undefined,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) }
  return new Promise((resolve, reject) => {
    const client = new URL(url).protocol === 'https:' ? https : http
    client
      .request(url, { method: body === undefined ? 'GET' : 'POST', headers, signal }, resolve)
      .on('error', reject)
      .end(JSON.stringify(body))
  })
}

async function attempt(
  url: string,
  body: unknown,
  key: string | undefined,
  timeoutMs: number,
): Promise<Outcome> {
  const signal = AbortSignal.timeout(timeoutMs)
  try {
    const response = await send(url, body, key, signal)
    const { statusCode: status = 0, headers } = response
    const text = await readText(response)
    if (status < 300) return { json: JSON.parse(text) }
    const waitMs = requestedWait(headers['retry-after'])
    return {
      problem: `answered ${status}: ${text}`,
      status,
      transient: TRANSIENT_STATUSES.has(status),
      waitMs,
    }
  } catch (error) {
    if (signal.aborted) return { problem: `did not answer within ${timeoutMs / 1000} s`, transient: true }
    if (error instanceof SyntaxError) return { problem: 'did not answer in JSON', transient: true }
    return { problem: `cannot be reached: ${codeOf(error) ?? messageOf(error)}`, transient: true }
  }
}

/** POSTs `body`, or GETs without one. Retries whatever may pass: time-outs, rate limits and server faults. */
export async function requestJson(url: string, body: unknown, options: RequestOptions): Promise<unknown> {
  const { keyVariable, timeoutMs = DEFAULT_TIMEOUT_MS, attempts = 6, backoffMs = 500 } = options
  const address = endpointUrl.safeParse(url)
  if (!address.success) throw new InputError(`For the server, ${address.error.issues[0]!.message}.`)
  const key = process.env[keyVariable]?.trim()
  for (let tried = 1; ; tried++) {
    const outcome = await attempt(url, body, key, timeoutMs)
    if ('json' in outcome) return outcome.json
    const { problem, status, transient, waitMs = backoffMs * 2 ** (tried - 1) } = outcome
    if (status === 401 || status === 403) {
      // The server's own words are left out: some quote part of the key.
      const advice = key ? `Check the key in ${keyVariable}.` : `Put its key in ${keyVariable}.`
      throw new InputError(`${url} refused the request (${status}). ${advice}`)
    }
    if (!transient || tried >= attempts) {
      const shown = (key ? problem.replaceAll(key, '[key]') : problem).slice(0, 400)
      throw new InputError(`${url} ${shown}${tried > 1 ? ` (tried ${tried} times)` : ''}`)
    }
    await sleep(Math.min(waitMs, MAX_WAIT_MS))
  }
}
