import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { randomCorpus, SMALL_TIERS, writeCorpus } from '../chains/testing/corpus.ts'
import { EXAMPLE, documentsFile } from '../gloss/testing/corpus.ts'
import { importFiles, runTask, TASKS, verify } from '../index.ts'
import { COMMAND } from '../testing/command.ts'
import { scratchFolder, writeFiles } from '../testing/files.ts'
import { clearLeftovers } from '../workspace/datasets.ts'
import { openWorkspace } from '../workspace/workspace.ts'

const [small, large] = writeFiles({ 'small.csv': 'en\nOne.\n', 'large.csv': `en\n${'Two.\n'.repeat(9000)}` })
const rowsIn = async (folder: string) => (await verify({ folder })).data.manifest.rows

/** Runs a task in a process that is killed outright, as soon as it is writing. */
function runUntilKilled(command: string, options: object) {
  const script = `
    import { runTask, TASKS } from '${pathToFileURL(join(COMMAND, '../../index.js'))}'
    const [command, options] = JSON.parse(process.argv[1])
    const progress = ({ stage, done }) => /^Writing/.test(stage) && done > 0 && process.kill(process.pid, 'SIGKILL')
    await runTask(TASKS.find((task) => task.command === command), options, { progress })`
  return spawnSync(process.execPath, [
    '--input-type=module',
    '-e',
    script,
    JSON.stringify([command, options]),
  ])
}

test.each([
  ['import', { files: [large] }],
  ['build chains', { prefix: writeCorpus(randomCorpus(600)), threads: 1, ...SMALL_TIERS }],
  ['build gloss', { files: [documentsFile([EXAMPLE])], tokenizer: 'words' }],
])('a killed %s leaves the earlier dataset whole, and the next run clears up', async (command, inputs) => {
  const out = join(scratchFolder(), 'out')
  await importFiles({ files: [small], out })
  const options = { ...inputs, out, overwrite: true }
  expect(runUntilKilled(command, options).signal).toBe('SIGKILL')
  expect([await rowsIn(out), readdirSync(dirname(out)).length]).toEqual([1, 2])

  await runTask(
    TASKS.find((task) => task.command === command)!,
    options,
  )
  await verify({ folder: out })
  expect(readdirSync(dirname(out))).toEqual(['out'])
})

test('the server puts back a dataset that a killed build had moved aside, and ends a deletion', async () => {
  const workspace = openWorkspace(scratchFolder())
  const { data } = await importFiles({ files: [small] }, { workspace })
  const staging = join(workspace.datasets, `.small.building-${spawnSync(process.execPath, ['-v']).pid}-abc`)
  for (const folder of [staging, join(workspace.datasets, '.deleted-1')]) mkdirSync(folder)
  renameSync(data.folder, join(staging, 'earlier'))
  clearLeftovers(workspace)
  expect([readdirSync(workspace.datasets), await rowsIn(data.folder)]).toEqual([['small'], 1])
})

describe('of two builds onto one name', () => {
  const race = (out: string, overwrite: boolean) =>
    Promise.allSettled([large, large].map((file) => importFiles({ files: [file], out, overwrite })))

  test('the later is told that it lost', async () => {
    const out = join(scratchFolder(), 'out')
    const lost = (await race(out, false)).filter((outcome) => outcome.status === 'rejected')
    expect(lost.map(({ reason }) => reason.message)).toEqual([expect.stringContaining('another build')])
    expect([await rowsIn(out), readdirSync(dirname(out))]).toEqual([9000, ['out']])
  })

  test('with --overwrite, one whole dataset remains', async () => {
    const out = join(scratchFolder(), 'out')
    await importFiles({ files: [small], out })
    expect((await race(out, true)).map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled'])
    expect([await rowsIn(out), readdirSync(dirname(out))]).toEqual([9000, ['out']])
  })
})
