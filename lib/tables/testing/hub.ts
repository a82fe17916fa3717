import { hash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { parse } from 'yaml'

export const TOKEN = 'hf_mockToken'
const PAGE = 3

export interface MockRepo {
  /** Each revision's files. */
  revisions: Record<string, Record<string, string>>
  access?: 'gated' | 'private'
}

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const stop = () => server.close().closeAllConnections()
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop }
}

/** The Hub's API as its docs give it. Every file but the card is a large file, which a second origin serves. */
export async function startHub(repos: Record<string, MockRepo>) {
  const stored: { path: string; range?: string; authorization?: string }[] = []
  /** `cutAt` drops each answer at that byte of its file. */
  const faults: { cutAt?: number; corrupt?: boolean } = {}
  const blobs = new Map<string, string>()

  function sendRange({ headers }: IncomingMessage, response: ServerResponse, text: string, cutAt?: number) {
    const bytes = Buffer.from(text)
    const [start = 0, end = bytes.length - 1] = headers.range?.match(/\d+/g)?.map(Number) ?? []
    response.writeHead(headers.range ? 206 : 200, {
      ETag: `"${hash('sha1', text)}"`,
      'Content-Length': end + 1 - start,
      ...(headers.range && { 'Content-Range': `bytes ${start}-${end}/${bytes.length}` }),
    })
    if (cutAt === undefined || end < cutAt) return void response.end(bytes.subarray(start, end + 1))
    response.write(bytes.subarray(start, cutAt))
    setTimeout(() => response.destroy(), 50)
  }

  const storage = await listen((request, response) => {
    const { range, authorization } = request.headers
    stored.push({ path: request.url!, range, authorization })
    const text = blobs.get(request.url!)!
    sendRange(request, response, faults.corrupt ? text.toUpperCase() : text, faults.cutAt)
  })

  const hub = await listen((request, response) => {
    const url = new URL(request.url!, hub.origin)
    const [, name, action, revision, path] = (
      /^(?:\/api)?\/datasets\/([^/]+\/[^/]+)\/(revision|tree|resolve)\/([^/]+)\/?(.*)$/.exec(url.pathname) ??
      []
    ).map(decodeURIComponent)
    const refuse = (status: number, code: string) =>
      void response.writeHead(status, { 'X-Error-Code': code }).end()
    const json = (body: unknown, headers = {}) =>
      void response
        .writeHead(200, { 'Content-Type': 'application/json', ...headers })
        .end(JSON.stringify(body))
    const [repo, { authorization }] = [repos[name!], request.headers]
    const isAllowed = authorization === `Bearer ${TOKEN}`
    if (!repo || (repo.access === 'private' && !isAllowed))
      return refuse(authorization ? 404 : 401, 'RepoNotFound')
    const [branch, files] =
      Object.entries(repo.revisions).find(([key]) => [key, hash('sha1', key)].includes(revision!)) ?? []
    if (!files) return refuse(404, 'RevisionNotFound')
    if (action === 'revision') {
      const cardData = parse(/^---\n(.*?)\n---/s.exec(files['README.md'] ?? '')?.[1] ?? '')
      return json({ id: name, sha: hash('sha1', branch!), cardData })
    }
    if (action === 'tree') {
      const entries = Object.entries(files).map(([path, text]) => {
        const size = Buffer.byteLength(text)
        const lfs = path === 'README.md' ? undefined : { oid: hash('sha256', text), size }
        return { type: 'file', path, size, oid: hash('sha1', `blob ${size}\0${text}`), lfs }
      })
      const from = Number(url.searchParams.get('cursor'))
      url.searchParams.set('cursor', String(from + PAGE))
      return json(
        entries.slice(from, from + PAGE),
        from + PAGE < entries.length && { Link: `<${url}>; rel="next"` },
      )
    }
    if (path === 'README.md') return sendRange(request, response, files[path]!)
    if (repo.access === 'gated' && !isAllowed) return refuse(authorization ? 403 : 401, 'GatedRepo')
    blobs.set(url.pathname, files[path!]!)
    response.writeHead(302, { Location: storage.origin + url.pathname }).end()
  })
  return { origin: hub.origin, stored, faults, stop: () => [hub, storage].forEach(({ stop }) => stop()) }
}

export const pairs = (language: string, ...texts: string[]) =>
  texts
    .map((text) => `${JSON.stringify({ translation: { en: `English of ${text}`, [language]: text } })}\n`)
    .join('')

/** Two subsets, in files whose names tell no split. */
export const SAYINGS: MockRepo['revisions'][string] = {
  'README.md': `---
pretty_name: Sayings
license: [cc-by-4.0, mit]
configs:
- config_name: cs-en
  data_files:
  - { split: train, path: cs-en/part-* }
  - { split: holdout, path: [cs-en/extra.jsonl] }
- config_name: de-en
  data_dir: de-en
---
Not for sale.
`,
  '.gitattributes': '*.jsonl filter=lfs',
  'cs-en/part-1.jsonl': pairs('cs', 'jedna', 'dva'),
  'cs-en/part-2.jsonl': pairs('cs', 'tři'),
  'cs-en/extra.jsonl': pairs('cs', 'čtyři'),
  'de-en/train.jsonl': pairs('de', 'eins'),
  'de-en/dev.jsonl': pairs('de', 'zwei'),
}
