import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { fileUrl } from '../../dataset/links.ts'
import { hexapla, startServer } from '../../testing/command.ts'
import { scratchFolder, writeFiles } from '../../testing/files.ts'
import { clientOf, PATIENT } from './testing/client.ts'

const PAIRS = 'en,fr\nGood morning.,Bonjour.\n'
/** A thousand million rows in a small file: no test waits for it to end. */
const ENDLESS = Buffer.concat(Array(1000).fill(gzipSync('en,fr\n'.repeat(1_000_000))))

const [workspace, allowed] = [scratchFolder(), scratchFolder()]
const [pairs, endless] = writeFiles({ 'pairs.csv': PAIRS, 'endless.csv.gz': ENDLESS }, allowed)
const start = () => startServer(workspace, '--no-demo', '--allow', allowed)
let server: Awaited<ReturnType<typeof start>>
beforeAll(async () => void (server = await start()))
afterAll(() => server.stop())

const { call, submit, jobOf, ended } = clientOf(() => server)

test('an upload of over 10 MB arrives whole, and gives the dataset that the command gives', async () => {
  const text = `id,en\n${Array.from({ length: 3000 }, (_, id) => `${id},${'word '.repeat(800)}\n`).join('')}`
  const { path, bytes } = await call('PUT', `uploads/one/${encodeURIComponent('ɛ 100%.csv')}`, text)
  expect([path, bytes]).toEqual(['uploads/one/ɛ 100%.csv', text.length])

  const job = await ended(await submit({ files: [path], name: 'big' }))
  const direct = hexapla('import', join(workspace, path), '--out', join(scratchFolder(), 'out'), '--json')
  expect(job.result).toMatchObject({
    page: '/datasets/big',
    data: { manifest: JSON.parse(direct.stdout).manifest },
  })
  expect((await call('GET', `jobs/${job.id}/log`)).log).toMatch(
    /Started.*Z (Reading|Writing)\n.*Ended: done/s,
  )

  await call('DELETE', `jobs/${job.id}`)
  expect([existsSync(join(workspace, path)), (await jobOf(job)).status]).toEqual([false, 404])
  expect((await call('GET', 'datasets/big')).manifest.rows).toBe(3000)
})

test('bad options are refused at once, and bad files end in their cause', async () => {
  expect(await submit({ files: [pairs], name: 'a/b' })).toMatchObject({
    status: 400,
    error: expect.stringMatching(/^Name: /),
  })
  expect((await submit({}, 'launch')).status).toBe(400)
  const [ragged] = writeFiles({ 'ragged.csv': `${PAIRS}a,b,c\nd,e\n` }, allowed)
  expect(await ended(await submit({ files: [ragged] }))).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('line 3'),
  })
})

test('jobs queue, show the time left, and can be cancelled', async () => {
  const [first, second, third] = [
    await submit({ files: [endless] }),
    await submit({ files: [endless] }),
    await submit({ files: [pairs] }),
  ]
  expect([first.state, second.state, third.state]).toEqual(['running', 'queued', 'queued'])
  await expect.poll(async () => (await jobOf(first)).progress?.secondsLeft, PATIENT).toBeGreaterThan(0)
  expect((await call('DELETE', `jobs/${first.id}`)).status).toBe(409)
  for (const { id } of [second, first]) await call('POST', `jobs/${id}/cancel`)
  expect((await Promise.all([first, second, third].map(ended))).map(({ state }) => state)).toEqual([
    'cancelled',
    'cancelled',
    'done',
  ])
})

test('a second server on the workspace is refused, and leaves the first’s uploads and jobs alone', async () => {
  const running = await submit({ files: [endless] })
  const [arriving] = writeFiles({ 'uploads/.partial-1': 'en' }, workspace)
  for (const port of ['0', new URL(server.origin).port]) {
    const { status, stderr } = hexapla('serve', '--data', workspace, '--port', port)
    expect([status, stderr]).toEqual([1, expect.stringContaining('Another server is already running')])
  }
  expect([existsSync(arriving), (await jobOf(running)).state]).toEqual([true, 'running'])
  await call('POST', `jobs/${running.id}/cancel`)
  await ended(running)
})

test('after a crash, jobs show as interrupted and can be run again', async () => {
  const [running, waiting] = [
    await submit({ files: [endless] }),
    await submit({ files: [pairs], name: 'again' }),
  ]
  await server.stop('SIGKILL')
  server = await start()
  expect([(await jobOf(running)).state, (await jobOf(waiting)).state]).toEqual(['interrupted', 'interrupted'])
  expect((await ended(await submit((await jobOf(waiting)).options))).state).toBe('done')
})

test.runIf(process.platform === 'linux')(
  'a job that the system kills says so, and the next one runs',
  async () => {
    const [doomed, next] = [
      await submit({ files: [endless] }),
      await submit({ files: [pairs], name: 'next' }),
    ]
    await expect.poll(async () => (await jobOf(doomed)).progress?.done, PATIENT).toBeGreaterThan(0)
    const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, 'utf8').trim().split(' ')
    const worker = children.find((pid) =>
      readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('jobs/worker'),
    )
    process.kill(Number(worker), 'SIGKILL')
    expect(await ended(doomed)).toMatchObject({ state: 'failed', error: expect.stringContaining('killed') })
    expect((await ended(next)).state).toBe('done')
    expect(readdirSync(join(workspace, 'datasets')).filter((name) => name.startsWith('.'))).toEqual([])
  },
)

describe('the app keeps to its folders', () => {
  const [outside] = writeFiles({ 'outside.csv': PAIRS })

  test('when it reads', async () => {
    const [inside] = writeFiles({ 'linked/corpus.en': 'a' }, allowed)
    symlinkSync(outside, join(dirname(inside), 'corpus.fr'))
    const paths = [
      outside,
      `${allowed}/../x.csv`,
      `${allowed}-other/x.csv`,
      dirname(inside),
      join(dirname(inside), 'corpus.fr'),
    ]
    for (const path of paths) expect((await submit({ files: [path] })).status, path).toBe(403)
    for (const prefix of [join(dirname(inside), 'corpus'), inside])
      expect((await submit({ prefix }, 'build chains')).status, prefix).toBe(403)
    expect((await call('GET', `folders?path=${dirname(outside)}`)).status).toBe(403)
    expect((await call('GET', `folders?path=${dirname(inside)}`)).entries).toMatchObject([
      { name: 'corpus.en' },
    ])
  })

  test('and away from the owner’s token and the database', async () => {
    symlinkSync(join(workspace, 'owner-token'), join(allowed, 'token.txt'))
    for (const path of [
      'owner-token',
      'hexapla.sqlite',
      'hexapla.sqlite-wal',
      '.',
      join(allowed, 'token.txt'),
    ])
      expect(await submit({ files: [path] }), path).toMatchObject({
        status: 403,
        error: expect.stringContaining('secret'),
      })
    expect(JSON.stringify(await call('GET', `folders?path=${workspace}`))).not.toMatch(/owner-token|sqlite/)
  })

  test('when an import looks for a card', async () => {
    const [card] = writeFiles({ 'README.md': '---\nlicense: mit\n---\n' })
    const [table] = writeFiles({ 'carded/carded.csv': PAIRS }, allowed)
    symlinkSync(card, join(dirname(table), 'README.md'))
    expect((await ended(await submit({ files: [table] }))).result.data.manifest.license).toBe('unspecified')
  })

  test('when it writes', async () => {
    expect((await submit({ files: [pairs], out: join(allowed, 'out') })).status).toBe(403)
    expect((await call('PUT', 'uploads/one/..%2F..%2Fstray.csv', 'x')).status).toBe(400)
    expect(existsSync(join(workspace, 'stray.csv'))).toBe(false)
  })
})

test('a dataset can be renamed, but not over another, and deleted', async () => {
  for (const name of ['first', 'second']) await ended(await submit({ files: [pairs], name }))
  const manifest = readFileSync(join(workspace, 'datasets/first/manifest.json'))
  expect((await call('PATCH', 'datasets/first', { name: 'second' })).status).toBe(409)
  expect((await call('PATCH', 'datasets/first', { name: '../first' })).status).toBe(400)
  expect((await call('PATCH', 'datasets/first', { name: '语'.repeat(100) })).status).toBe(400)
  await call('PATCH', 'datasets/first', { name: 'ɔdɔ' })
  expect(readFileSync(join(workspace, 'datasets/ɔdɔ/manifest.json'))).toEqual(manifest)
  await call('DELETE', 'datasets/ɔdɔ')
  expect(
    readdirSync(join(workspace, 'datasets')).filter((name) => /^\.|first|ɔdɔ|second/.test(name)),
  ).toEqual(['second'])
})

test.each(['50%', 'a%20b'])('a folder named %s is served', async (name) => {
  const { result } = await ended(await submit({ files: [pairs], name: 'percent' }))
  renameSync(result.data.folder, join(workspace, 'datasets', name))
  const dataset = await call('GET', `datasets/${encodeURIComponent(name)}`)
  const headers = { Authorization: `Bearer ${new URL(server.link).searchParams.get('token')}` }
  const file = await fetch(server.origin + fileUrl(name, dataset.manifest.index), { headers })
  expect([dataset.name, (await file.arrayBuffer()).byteLength]).toEqual([name, dataset.manifest.index.bytes])
})
