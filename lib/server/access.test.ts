import { cpSync, readdirSync } from 'node:fs'
import { type IncomingHttpHeaders, request } from 'node:http'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { fileUrl } from '../dataset/links.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { ENGINE_FILES, ENGINE_PATH } from '../query/engine-files.ts'
import { makeCampaign } from '../ratings/testing/campaigns.ts'
import { startServer } from '../testing/command.ts'
import { scratchFolder } from '../testing/files.ts'
import { deleteDataset, renameDataset } from '../workspace/datasets.ts'
import { createLink, getLink, renewLink, revokeLink } from '../workspace/links.ts'
import { createReader } from '../workspace/readers.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { ruleFor } from './access-rules.ts'
import { listDatasets } from './datasets.ts'
import { READER_HEADER } from './reader-rules.ts'

const workspace = openWorkspace(scratchFolder())
const server = await startServer(workspace.root, '--public-url', 'https://rate.example.org')
afterAll(() => server.stop())

const campaign = await makeCampaign(workspace, undefined, { annotators: 3 })
const [annotator, colleague, leaver] = campaign.people
const reviewer = createLink(workspace, 'reviewer', 'a-review')
const visitor = createLink(workspace, 'visitor', campaign.id)
const [dataset] = (await listDatasets(workspace)) as Dataset[]
const reader = createReader(workspace, 'Ama', dataset!.name)
const otherReader = createReader(workspace, 'Kofi', 'another-dataset')
const TOKENS = {
  owner: new URL(server.link).searchParams.get('token')!,
  annotator: annotator!.token,
  colleague: colleague!.token,
  reviewer: reviewer.token,
  visitor: visitor.token,
  reader: reader.token,
  otherReader: otherReader.token,
  stranger: undefined,
}

/** Always to the test's own server. Unlike fetch, it sends the path and the Host header as given. */
function call(path: string, token?: string, headers: Record<string, string> = {}, method = 'GET') {
  const { hostname, port } = new URL(server.origin)
  const options = {
    hostname,
    port,
    path,
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  }
  return new Promise<{ status: number; headers: IncomingHttpHeaders }>((resolve, reject) => {
    request(options, (response) =>
      resolve({ status: response.destroy().statusCode!, headers: response.headers }),
    )
      .on('error', reject)
      .end()
  })
}

const status = async (...given: Parameters<typeof call>) => (await call(...given)).status

/** Every page and route in app/, with the parameters filled in. */
const appPaths = readdirSync('app', { recursive: true, encoding: 'utf8' })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => /\/(page|route)\.[jt]sx?$/.test(file))
  .map((file) => file.replace(/\/\(.*?\)/g, '').replace(/\/[^/]+$/, '') || '/')
  .map((path) =>
    path
      .replace('/rate/[link]', `/rate/${annotator!.id}`)
      .replace('/review/[link]', `/review/${reviewer.id}`)
      .replace('/join/[link]', `/join/${visitor.id}`)
      .replace('/read/[link]', `/read/${reader.id}`)
      .replace('/datasets/[name]', `/datasets/${dataset!.name}`),
  )
  .map((path) => path.replace(/\[+.*?\]+/g, campaign.id))

const filePaths = [
  fileUrl(dataset!.name, dataset!.manifest.index),
  `${ENGINE_PATH}/${Object.values(ENGINE_FILES)[0]}`,
]

const readable = [
  ...filePaths,
  `/datasets/${dataset!.name}`,
  `/datasets/${dataset!.name}/${campaign.id}`,
  ...['document', 'export', 'glossary', 'row', 'samples', 'search', 'terms', 'texts'].map(
    (route) => `/api/datasets/${dataset!.name}/${route}`,
  ),
]

test('the walk finds the app’s routes', () => {
  expect(appPaths).toEqual(expect.arrayContaining(['/', '/api/campaigns', `/rate/${annotator!.id}`]))
})

test.each([...appPaths, ...filePaths])(
  'route %# has a rule, and lets in only those whom it is for',
  async (path) => {
    const holder =
      [annotator!, reviewer, visitor, reader].find(({ id }) => path.includes(id))?.role ?? 'owner'
    expect(ruleFor(path)?.who, `${path} needs a rule in access-rules.ts`).toBe(holder)
    for (const [who, token] of Object.entries(TOKENS)) {
      const reads =
        who === 'reader' ? readable.includes(path) : who === 'otherReader' && path.startsWith(ENGINE_PATH)
      if (who === holder || reads)
        expect([401, 403], `${who} at ${path}`).not.toContain(await status(path, token))
      if (who !== holder)
        for (const method of [...(reads ? [] : ['GET']), 'POST', 'DELETE'])
          expect(await status(path, token, {}, method), `${who} at ${path}`).toBe(401)
    }
  },
)

test('a path without a rule is closed to everyone, and a path is judged where it leads', async () => {
  expect(await status('/api/new-thing', TOKENS.owner)).toBe(404)
  expect(await status('/_next/image?url=/icon.svg')).toBe(404)
  expect(await status(`/rate/${annotator!.id}/../../campaigns`, TOKENS.annotator)).toBe(401)
  expect(await status('/_next/static/%2e%2e/%2e%2e/campaigns')).toBe(401)
  expect(await status('/_next/static/..%2f..%2fcampaigns')).toBeGreaterThanOrEqual(400)
  expect(await status(`/rate/${reviewer.id}`, TOKENS.reviewer)).toBe(401)
})

test('a link’s token moves into a cookie, which is secure behind HTTPS', async () => {
  const { status: code, headers } = await call(annotator!.path)
  expect([code, headers.location]).toEqual([303, `/rate/${annotator!.id}`])
  const [cookie] = headers['set-cookie']!
  expect(cookie).toMatch(/; HttpOnly; SameSite=Lax$/)
  expect(await status(headers.location!, undefined, { Cookie: cookie!.split(';')[0]! })).toBe(200)
  const proxied = await call(annotator!.path, undefined, { Host: 'rate.example.org' })
  expect(proxied.headers['set-cookie']![0]).toContain('; Secure')
})

test('a revoked link stops at once, and a renewed one takes its place', async () => {
  const path = `/api/rate/${leaver!.id}`
  revokeLink(workspace, leaver!.id)
  expect(await status(path, leaver!.token)).toBe(403)
  renewLink(workspace, leaver!.id)
  expect([
    await status(path, leaver!.token),
    await status(path, getLink(workspace, leaver!.id).token),
  ]).toEqual([401, 200])
})

test.each([
  [{ Host: 'elsewhere.example' }, 403],
  [{ Origin: 'https://elsewhere.example' }, 403],
  [{ Origin: 'null' }, 403],
  [{ 'Sec-Fetch-Site': 'same-site' }, 403],
  [{ 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'iframe' }, 403],
  [{ 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'document' }, 200],
  [{ Origin: 'https://rate.example.org' }, 200],
  [{ Host: 'localhost:3000', Origin: 'http://localhost:3000' }, 200],
])('a request with %j gets %i', async (headers, expected) => {
  expect(await status('/api/campaigns', TOKENS.owner, headers)).toBe(expected)
})

test('a reader’s dataset is theirs through a rename, but a new one under a deleted one’s name is not', async () => {
  const { folder } = dataset!
  cpSync(folder, join(workspace.datasets, 'shared'), { recursive: true })
  const { id, token } = createReader(workspace, 'Esi', 'shared')
  const reads = (name: string) => status(`/api/datasets/${name}/samples`, token)
  expect([await reads('shared'), await reads(dataset!.name)]).toEqual([200, 401])
  expect(await status(`/datasets/shared/../${dataset!.name}`, token)).toBe(401)
  expect(await status('/datasets/shared', undefined, { [READER_HEADER]: id })).toBe(401)
  renameDataset(workspace, 'shared', 'renamed')
  expect(await reads('renamed')).toBe(200)
  await deleteDataset(workspace, 'renamed')
  cpSync(folder, join(workspace.datasets, 'renamed'), { recursive: true })
  expect(await reads('renamed')).toBe(401)
})
