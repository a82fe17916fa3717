import { setTimeout as sleep } from 'node:timers/promises'
import type { Dispatcher } from 'undici'
import { codeOf, InputError, messageOf } from '../base/errors.ts'
import { endpointUrl } from './endpoint.ts'
import type { Wait } from './waits.ts'

export const DEFAULT_TIMEOUT_MS = 120_000
const MAX_WAIT_MS = 60_000
const TRANSIENT_STATUSES = new Set([408, 409, 425, 500, 502, 503, 504, 529])

/** How many tries each kind of trouble gets. Those for a rate limit span three minutes, since quotas are by the minute. */
const TRIES = { lasting: 1, silence: 2, fault: 6, 'rate limit': 10 }

export interface RequestOptions {
  /** The environment variable that holds the key, if the server wants one. */
  keyVariable: string
  /** For each try. */
  timeoutMs?: number
  /** The wait after the first failure, which then doubles. */
  backoffMs?: number
  /** Picks out the error answers that the caller deals with itself, so that they are not tried again. */
  isLasting?: (body: string) => boolean
  wait?: Wait
}

/** A request that has had its tries. `status` and `body` are the server's last answer, if it gave one. */
export class RequestFailure extends InputError {
  readonly status?: number
  readonly body: string

  constructor(message: string, status?: number, body = '') {
    super(message)
    this.status = status
    this.body = body
  }
}

interface Trouble {
  kind: keyof typeof TRIES
  problem: string
  status?: number
  body?: string
  waitMs?: number
}

let agent: Promise<Dispatcher> | undefined

/** Follows HTTP_PROXY, HTTPS_PROXY and NO_PROXY, except to this machine, which a proxy cannot reach. */
export function proxyAgent(): Promise<Dispatcher> {
  const exempt = process.env.no_proxy ?? process.env.NO_PROXY ?? ''
  return (agent ??= import('undici').then(
    ({ EnvHttpProxyAgent }) =>
      new EnvHttpProxyAgent({
        noProxy: exempt === '*' ? exempt : `${exempt},localhost,127.0.0.1,0.0.0.0,[::1]`,
        // Many proxies tunnel only to port 443.
        proxyTunnel: false,
      }),
  ))
}

/** Retry-After holds either seconds or a date. */
function requestedWait(header: string): number | undefined {
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return wait >= 0 ? wait : undefined
}

function kindOf(status: number, body: string, { isLasting }: RequestOptions): Trouble['kind'] {
  // OpenAI also answers 429 when an account is out of credit, which no wait mends.
  if (status === 429) return body.includes('insufficient_quota') ? 'lasting' : 'rate limit'
  return TRANSIENT_STATUSES.has(status) && !isLasting?.(body) ? 'fault' : 'lasting'
}

async function attempt(
  { origin, pathname: path }: URL,
  json: unknown,
  key: string | undefined,
  options: RequestOptions,
): Promise<{ json: unknown } | Trouble> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = options
  const dispatcher = await proxyAgent()
  const signal = AbortSignal.timeout(timeoutMs)
  try {
    const response = await dispatcher.request({
      origin,
      path,
      method: json === undefined ? 'GET' : 'POST',
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(json),
      signal,
      // The default is five minutes, and a long translation can take more.
      headersTimeout: 0,
      bodyTimeout: 0,
    })
    const { statusCode: status, headers } = response
    const text = await response.body.text()
    if (status < 300) return { json: JSON.parse(text) }
    const body = key ? text.replaceAll(key, '[key]') : text
    const waitMs = requestedWait(String(headers['retry-after']))
    return { kind: kindOf(status, body, options), problem: `answered ${status}`, status, body, waitMs }
  } catch (error) {
    if (signal.aborted) return { kind: 'silence', problem: `did not answer within ${timeoutMs / 1000} s` }
    if (error instanceof SyntaxError) return { kind: 'fault', problem: 'did not answer in JSON' }
    return { kind: 'fault', problem: `cannot be reached: ${codeOf(error) ?? messageOf(error)}` }
  }
}

/** POSTs `json`, or GETs without it. Retries whatever may pass: time-outs, rate limits and server faults. */
export async function requestJson(url: string, json: unknown, options: RequestOptions): Promise<unknown> {
  const { keyVariable, backoffMs = 500, wait = (work) => work } = options
  const checked = endpointUrl.safeParse(url)
  if (!checked.success) throw new InputError(`For the server, ${checked.error.issues[0]!.message}.`)
  const address = new URL(url)
  const key = process.env[keyVariable]?.trim()
  const troubles: Trouble[] = []

  async function persist(): Promise<unknown> {
    for (;;) {
      const outcome = await attempt(address, json, key, options)
      if ('json' in outcome) return outcome.json
      const { kind, problem, status, body } = outcome
      if (status === 401 || status === 403) {
        // The server's own words are left out: some quote part of the key.
        const advice = key ? `Check the key in ${keyVariable}.` : `Put its key in ${keyVariable}.`
        throw new RequestFailure(`${url} refused the request (${status}). ${advice}`, status)
      }
      troubles.push(outcome)
      const tries = troubles.filter((trouble) => trouble.kind === kind).length
      if (tries >= TRIES[kind]) {
        const detail = `${body ? `: ${body.slice(0, 400)}` : ''}${tries > 1 ? ` (tried ${tries} times)` : ''}`
        throw new RequestFailure(`${url} ${problem}${detail}`, status, body)
      }
      await sleep(Math.min(outcome.waitMs ?? backoffMs * 2 ** (tries - 1), MAX_WAIT_MS))
    }
  }

  return wait(persist(), (seconds) => {
    const last = troubles.at(-1)
    const cause = last?.kind === 'rate limit' ? 'is limiting the rate of requests (429)' : last?.problem
    return `Waiting ${seconds} s so far for ${address.host}, which ${cause ?? 'has not answered'}.`
  })
}
