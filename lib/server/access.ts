import { hash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { parseCookie, stringifySetCookie } from 'cookie'
import { findLink, type Link, ROLE_SECTIONS } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Rule, ruleFor } from './access-rules.ts'
import { READER_HEADER, readersOf } from './reader-rules.ts'
import { refuse } from './refusal-page.ts'
import { isFromAnotherSite, isOwnHost } from './same-site.ts'

const COOKIE_SECONDS = 180 * 24 * 60 * 60

export interface Gate {
  workspace: Workspace
  ownerToken: string
  /** The names, beside localhost and addresses, by which this server is known. */
  hostNames: readonly string[]
  publicUrl?: URL
}

/** What opens a part of the app, and where a browser keeps it. */
interface Lock {
  token: string | undefined
  revoked?: boolean
  cookie: string
  paths: string[]
  /** The id of the link, if it is a reader's. */
  reader?: string
}

const ADVICE = {
  owner: 'This needs the owner’s link, which “hexapla serve” prints when it starts.',
  dataset:
    'This needs a reader’s link to this dataset, which its owner makes with Share, or the owner’s own link.',
  link: 'This needs your personal link. Open the whole link that you were sent, or ask for a new one.',
}

/** A reader uses the owner's addresses, and may hold several links. */
function readerLock({ id, token, revokedAt }: Link): Lock {
  return { token, revoked: revokedAt !== null, cookie: `hexapla-reader-${id}`, paths: ['/'], reader: id }
}

function lockFor(rule: Exclude<Rule, { who: 'anyone' }>, { workspace, ownerToken }: Gate): Lock {
  if (rule.who === 'owner') {
    return {
      token: ownerToken,
      // Cookies ignore ports, so two workspaces on one machine need two names.
      cookie: `hexapla-owner-${hash('sha256', ownerToken).slice(0, 8)}`,
      paths: ['/'],
    }
  }
  const link = findLink(workspace, rule.link)
  if (rule.who === 'reader' && link?.role === 'reader') return readerLock(link)
  const page = `/${ROLE_SECTIONS[rule.who]}/${rule.link}`
  return {
    token: link?.role === rule.who ? link.token : undefined,
    revoked: link?.revokedAt != null,
    cookie: 'hexapla-link',
    paths: [page, `/api${page}`],
  }
}

function opens({ token }: Lock, given: string | null | undefined): boolean {
  if (!token || !given) return false
  return timingSafeEqual(hash('sha256', token, 'buffer'), hash('sha256', given, 'buffer'))
}

/** Moves the token from the address bar into a cookie that scripts cannot read. */
function exchange(lock: Lock, url: URL, secure: boolean, response: ServerResponse): void {
  const cookie = { name: lock.cookie, value: lock.token, maxAge: COOKIE_SECONDS, httpOnly: true, secure }
  url.searchParams.delete('token')
  response.writeHead(303, {
    'Set-Cookie': lock.paths.map((path) => stringifySetCookie({ ...cookie, path, sameSite: 'lax' })),
    'Cache-Control': 'no-store',
    Location: url.pathname + url.search,
  })
  response.end()
}

/** Says whether the request may go on. If not, it has been answered. */
export function admit(gate: Gate, url: URL, request: IncomingMessage, response: ServerResponse): boolean {
  const deny = (status: number, message: string): false => {
    refuse(url, response, status, message)
    return false
  }
  if (!isOwnHost(request, gate.hostNames)) {
    return deny(
      403,
      'This server does not answer to that host name. Its owner can name it with --public-url.',
    )
  }
  if (isFromAnotherSite(request, gate.publicUrl)) return deny(403, 'Requests from another site are refused.')
  Reflect.deleteProperty(request.headers, READER_HEADER)
  const rule = ruleFor(url.pathname)
  if (!rule) return deny(404, 'There is no such page.')
  if (rule.who === 'anyone') return true

  const { authorization = '', cookie = '', 'x-forwarded-proto': protocol } = request.headers
  const inAddress = request.method === 'GET' ? url.searchParams.get('token') : null
  const [bearer, cookies] = [/^Bearer (.+)$/i.exec(authorization)?.[1], parseCookie(cookie)]
  const isOpened = (lock: Lock): boolean =>
    [inAddress, bearer, cookies[lock.cookie]].some((token) => opens(lock, token))
  const own = lockFor(rule, gate)
  const opened = isOpened(own)
    ? [own]
    : readersOf(gate.workspace, request.method, url.pathname).map(readerLock).filter(isOpened)
  if (opened.length === 0)
    return deny(
      401,
      ADVICE[rule.who !== 'owner' ? 'link' : url.pathname.startsWith('/datasets/') ? 'dataset' : 'owner'],
    )
  const valid = opened.filter(({ revoked }) => !revoked)
  const lock = valid.find((candidate) => opens(candidate, inAddress)) ?? valid[0]
  if (!lock) return deny(403, 'This link has been revoked. Ask whoever sent it for a new one.')
  if (lock.reader) request.headers[READER_HEADER] = lock.reader
  if (inAddress === null) return true
  const atPublicUrl = request.headers.host === gate.publicUrl?.host
  exchange(
    lock,
    url,
    protocol === 'https' || (atPublicUrl && gate.publicUrl?.protocol === 'https:'),
    response,
  )
  return false
}
