import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { unpack } from '../input/archive.ts'
import { COMMAND, startServer } from '../testing/command.ts'
import { scratchFolder } from '../testing/files.ts'
import { clientOf, contentsOf } from '../testing/releases/contents.ts'

const RELEASES = join(import.meta.dirname, '../testing/releases')

test.each(readdirSync(RELEASES).filter((name) => name.endsWith('.zip')))(
  'the workspace in %s opens whole',
  async (name) => {
    const folder = scratchFolder()
    await unpack(join(RELEASES, name), folder)
    const workspace = join(folder, 'workspace')
    const server = await startServer(workspace)
    onTestFinished(() => server.stop())
    const recorded = JSON.parse(readFileSync(join(folder, 'contents.json'), 'utf8'))
    expect(new Set(recorded.datasets.map(({ kind }) => kind))).toEqual(
      new Set(['chains', 'gloss', 'mirror', 'table']),
    )
    expect(await contentsOf(clientOf(COMMAND, server.origin, workspace), workspace)).toMatchObject(recorded)
  },
)
