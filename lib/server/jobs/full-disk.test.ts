import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, rmSync, statfsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { randomCorpus, SMALL_TIERS, writeCorpus } from '../../chains/testing/corpus.ts'
import { startServerUnder } from '../../testing/command.ts'
import { scratchFolder } from '../../testing/files.ts'
import { clientOf } from './testing/client.ts'

const [workspace, prefix] = [scratchFolder(), writeCorpus(randomCorpus(6000))]
/** Gives one process, and its children, a small disk of its own in the workspace's place. */
const ON_SMALL_DISK = [
  'unshare',
  '-rm',
  'sh',
  '-c',
  'mount -t tmpfs -o size=210000k tmpfs "$0" && exec "$@"',
  workspace,
]
const canMount = spawnSync(ON_SMALL_DISK[0], [...ON_SMALL_DISK.slice(1), 'true']).status === 0

describe.runIf(canMount)('when the disk fills', () => {
  let server: Awaited<ReturnType<typeof startServerUnder>>
  const { call, submit, ended } = clientOf(() => server)
  const onDisk = (path: string) => join(`/proc/${server.pid}/root`, workspace, path)
  function leaveFree(bytes: number) {
    const { bavail, bsize } = statfsSync(onDisk('.'))
    execFileSync('fallocate', ['--length', String(bavail * bsize - bytes), onDisk('ballast')])
  }
  beforeAll(async () => {
    server = await startServerUnder(ON_SMALL_DISK, workspace, '--no-demo', '--allow', join(prefix, '..'))
  })
  afterEach(() => rmSync(onDisk('ballast'), { force: true }))
  afterAll(() => server.stop())

  test.each([
    ['import', { files: [`${prefix}.en`, `${prefix}.ru`] }],
    ['build chains', { prefix, ...SMALL_TIERS }],
  ])('%s says so, and the dataset that it was to replace stays', async (command, inputs) => {
    const options = { ...inputs, name: 'kept', overwrite: true }
    const { result } = await ended(await submit(options, command))
    leaveFree(200_000)
    expect(await ended(await submit(options, command))).toMatchObject({
      state: 'failed',
      error: expect.stringContaining('the disk is full'),
    })
    expect(readdirSync(onDisk('datasets'))).toEqual(['kept'])
    rmSync(onDisk('ballast'))
    expect((await ended(await submit({ folder: 'datasets/kept' }, 'verify'))).result.data).toEqual(
      result.data,
    )
  })

  test('an upload is refused, whether or not it states its size, and leaves nothing', async () => {
    const text = 'x'.repeat(30_000_000)
    for (const body of [text, new Blob([text]).stream()]) {
      expect(await call('PUT', 'uploads/large/a.csv', body)).toMatchObject({
        status: 507,
        error: expect.stringContaining('disk is too full'),
      })
    }
    expect(readdirSync(onDisk('uploads'), { recursive: true })).toEqual(['large'])
  })

  test('a job is refused while not even its record fits, and the server lives on', async () => {
    const options = { files: [`${prefix}.en`], name: 'later' }
    leaveFree(0)
    // A small record could fit into room that the database's log has used before.
    const large = { ...options, title: 'x'.repeat(3_000_000) }
    expect(await submit(large)).toMatchObject({ status: 507, error: expect.stringContaining('full') })
    rmSync(onDisk('ballast'))
    expect((await ended(await submit(options))).state).toBe('done')
  })
})
