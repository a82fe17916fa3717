import { execFile } from 'node:child_process'
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { listCampaigns } from '../ratings/store.ts'
import { answer, makeCampaign, postAnswer } from '../ratings/testing/campaigns.ts'
import { COMMAND, hexapla, startServer } from '../testing/command.ts'
import { scratchFolder } from '../testing/files.ts'
import { backUp } from './backup.ts'
import { openWorkspace } from './workspace.ts'

test('a backup made while people rate restores the datasets, the links and every rating acknowledged before it', async () => {
  const workspace = openWorkspace(scratchFolder())
  const folder = join(scratchFolder(), 'backup')
  const server = await startServer(workspace.root)
  const { people, items } = await makeCampaign(workspace)
  const rate = async (some: typeof items) => {
    for (const { key } of some)
      expect((await postAnswer(server.origin, people[0]!, answer(key, { score: 4 }))).ok).toBe(true)
  }
  try {
    await rate(items.slice(0, 20))
    let isCopying = true
    const backup = promisify(execFile)(process.execPath, [
      COMMAND,
      'backup',
      folder,
      '--data',
      workspace.root,
    ])
    const keepRating = async () => {
      while (isCopying) await rate(items.slice(20, 25))
    }
    await Promise.all([keepRating(), backup.finally(() => (isCopying = false))])
  } finally {
    await server.stop()
  }

  const names = readdirSync(workspace.datasets)
  expect(readdirSync(join(folder, 'datasets'))).toEqual(names)
  expect(hexapla('verify', join(folder, 'datasets', names[0]!)).status).toBe(0)
  expect(readdirSync(folder)).not.toContain('owner-token')
  const restored = await startServer(folder)
  try {
    const { answers } = await (
      await postAnswer(restored.origin, people[0]!, answer(items[49]!.key, { score: 1 }))
    ).json()
    const keys = [...items.slice(0, 20), items[49]!].map(({ key }) => key)
    expect(answers.map(({ key }: { key: string }) => key)).toEqual(expect.arrayContaining(keys))
  } finally {
    await restored.stop()
  }
})

test('once the server has stopped, the database file alone holds everything', async () => {
  const [workspace, copy] = [openWorkspace(scratchFolder()), openWorkspace(scratchFolder())]
  await (await startServer(workspace.root)).stop()
  copyFileSync(workspace.database, copy.database)
  expect(listCampaigns(copy)).toHaveLength(1)
})

test('a backup overwrites nothing, and needs a workspace', async () => {
  const workspace = openWorkspace(scratchFolder())
  const options = { folder: scratchFolder(), datasets: false }
  await expect(backUp(workspace, options)).rejects.toThrow(/not a workspace/)
  await makeCampaign(workspace)
  await expect(backUp(workspace, { ...options, folder: join(workspace.root, 'copy') })).rejects.toThrow(
    /outside/,
  )
  await backUp(workspace, options)
  await expect(backUp(workspace, options)).rejects.toThrow(/not an empty folder/)
})
