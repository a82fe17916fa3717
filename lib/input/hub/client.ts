import { setTimeout as sleep } from 'node:timers/promises'
import { type Dispatcher, fetch as undiciFetch } from 'undici'
import { codeOf, InputError, messageOf } from '../../base/errors.ts'
import type { HubAddress } from './address.ts'

const RETRY_DELAYS_MS = [250, 1000, 3000]

/** The parameters that every call of `@huggingface/hub` takes. */
export interface HubClient {
  hubUrl: string
  fetch: typeof fetch
}

const isTransient = (status: number): boolean => status === 429 || status >= 500

/** The Hub answers alike for a private dataset and for none, and names other causes in X-Error-Code. */
function refusalOf(
  { status, headers }: Response,
  { repo, revision }: HubAddress,
  hubUrl: string,
  hasToken: boolean,
): string {
  const code = headers.get('X-Error-Code')
  if (code === 'GatedRepo') {
    const advice = hasToken
      ? 'with the account of the token in HF_TOKEN, which must be allowed to read gated repositories'
      : 'and put a token of that account in HF_TOKEN'
    return `${repo} is gated. Ask for access at ${hubUrl}/datasets/${repo}, ${advice}.`
  }
  if (code === 'RevisionNotFound') return `${repo} has no branch, tag or commit "${revision ?? 'main'}".`
  if (status === 401 && hasToken && code !== 'RepoNotFound')
    return 'The Hub refused the token in HF_TOKEN. It may have expired.'
  if (code === 'RepoNotFound' || status === 401 || (status === 404 && !code)) {
    const advice = hasToken ? 'the token in HF_TOKEN cannot read it' : 'put your token in HF_TOKEN'
    return `There is no dataset ${repo} at ${hubUrl}. Check its name. If it is private, ${advice}.`
  }
  if (status === 429) return 'The Hub is limiting the rate of requests. Try again in five minutes.'
  const said = headers.get('X-Error-Message')
  return `${hubUrl} answered ${status} for ${repo}${said ? `: ${said}` : '.'}`
}

/**
 * The library is never given the token, since it would send it to any address that an answer names. It is added here,
 * for the Hub's own origin, and `fetch` drops it at a redirect to another.
 */
export function hubClient(address: HubAddress, hubUrl: string, dispatcher?: Dispatcher): HubClient {
  const token = process.env.HF_TOKEN?.trim()
  // The error for a bad header would quote it.
  if (token && !/^[!-~]+$/.test(token)) throw new InputError('HF_TOKEN holds characters that no token has.')

  async function request(input: Parameters<typeof fetch>[0], init?: RequestInit): Promise<Response> {
    const url = new URL(String(input))
    const headers = Object.fromEntries(new Headers(init?.headers))
    if (token && url.origin === new URL(hubUrl).origin) headers.authorization = `Bearer ${token}`
    for (let tries = 0; ; tries++) {
      const delay = RETRY_DELAYS_MS[tries]
      const response = (await undiciFetch(url, { headers, dispatcher }).catch((error: Error) => {
        if (delay) return undefined
        const cause = codeOf(error.cause) ?? messageOf(error.cause ?? error)
        throw new InputError(`${url.origin} cannot be reached: ${cause}.`)
      })) as Response | undefined
      if (response?.ok) return response
      await response?.body?.cancel()
      if (response && !(delay && isTransient(response.status)))
        throw new InputError(refusalOf(response, address, hubUrl, Boolean(token)))
      await sleep(delay)
    }
  }
  return { hubUrl, fetch: request }
}
