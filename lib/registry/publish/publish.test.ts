import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openDataset } from '../../dataset/open.ts'
import { receiveRatings } from '../../ratings/annotator.ts'
import { createDatasetCampaign } from '../../ratings/from-dataset.ts'
import { readItems } from '../../ratings/store.ts'
import { answer } from '../../ratings/testing/campaigns.ts'
import { hexapla } from '../../testing/command.ts'
import { scratchFolder } from '../../testing/files.ts'
import { listLinks } from '../../workspace/links.ts'
import { runTask } from '../../workspace/task.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { folderAddress } from './address.ts'
import { publishTask } from './task.ts'

const root = scratchFolder()
const workspace = openWorkspace(join(root, 'workspace'))
const rows = Array.from({ length: 12 }, (_, row) => ({
  en: `This is the sentence of row ${row}.`,
  fr: `Voici la phrase de la ligne ${row}.`,
}))
writeFileSync(join(root, 'rows.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'))
hexapla('import', join(root, 'rows.jsonl'), '--name', 'pairs', '--data', workspace.root)
const folder = join(workspace.datasets, 'pairs')
const publish = (options: object) => runTask(publishTask, { folders: [folder], ...options }, { workspace })
const siteIn = (out: string) => JSON.parse(readFileSync(join(out, 'site.json'), 'utf8'))

test('reports are added only when asked for, and no file holds a token, name, comment or path', async () => {
  const output = join(root, 'terse.txt')
  writeFileSync(output, rows.map(({ fr }) => fr.slice(6)).join('\n'))
  expect(hexapla('evaluate', folder, output, '--data', workspace.root).status).toBe(0)
  const campaign = await createDatasetCampaign(workspace, await openDataset(folder), { size: 6 })
  const links = listLinks(workspace, 'annotator', campaign.id)
  for (const [person, { id }] of links.entries()) {
    const answers = readItems(workspace, campaign.id).map(({ key }, item) =>
      answer(key, { score: 1 + ((person + item) % 5), comment: 'A private remark' }),
    )
    await receiveRatings(workspace, id, { answers, since: 0 })
  }
  expect((await publish({})).data.datasets[0]!.reports).toEqual([])

  const { data } = await publish({ evaluation: true, ratings: true, overwrite: true })
  const [scores, ratings] = siteIn(data.folder).datasets[0].reports
  expect(JSON.stringify(scores.tables[0])).toContain('terse')
  expect(ratings.tables[0].rows).toContainEqual(['Ratings', 6 * links.length])
  const secrets = [
    root,
    process.cwd(),
    'A private remark',
    ...links.flatMap(({ id, name, token }) => [id, name, token]),
  ]
  for (const entry of readdirSync(data.folder, { recursive: true, withFileTypes: true })) {
    const bytes = entry.isFile() ? readFileSync(join(entry.parentPath, entry.name)) : Buffer.alloc(0)
    expect(
      secrets.filter((secret) => bytes.includes(secret)),
      entry.name,
    ).toEqual([])
  }
})

test('publishing again replaces only the site’s own files, and nothing if it fails', async () => {
  const out = scratchFolder()
  writeFileSync(join(out, 'README.md'), 'Mine')
  await publish({ out, title: 'First' })
  await expect(publish({ out })).rejects.toThrow('already holds a site')

  const damaged = join(root, 'damaged')
  hexapla('import', join(root, 'rows.jsonl'), '--out', damaged)
  appendFileSync(join(damaged, 'index.parquet'), 'more')
  const before = readdirSync(out, { recursive: true })
  await expect(publish({ out, overwrite: true, folders: [damaged] })).rejects.toThrow('damaged')
  expect([readdirSync(out, { recursive: true }), siteIn(out).title]).toEqual([before, 'First'])

  await publish({ out, overwrite: true, dataUrl: ['hf://datasets/owner/pairs'] })
  expect(existsSync(join(out, 'files'))).toBe(false)
  expect(readFileSync(join(out, 'README.md'), 'utf8')).toBe('Mine')
})

test('what would lose files or mislead is refused', async () => {
  const out = scratchFolder()
  mkdirSync(join(out, 'assets'))
  await expect(publish({ out, overwrite: true })).rejects.toThrow('which Hexapla did not write')
  await expect(publish({ out: folder })).rejects.toThrow('inside the dataset')
  await expect(publish({ folders: [folder, folder] })).rejects.toThrow('Two of the datasets')
  await expect(publish({ dataUrl: ['hf://datasets/a/b', 'hf://datasets/a/c'] })).rejects.toThrow(
    'one address for each',
  )
})

test('a data address leads to files, and holds no secret', () => {
  const hub = 'https://huggingface.co/datasets/owner/name'
  for (const given of ['hf://datasets/owner/name', hub, `${hub}/tree/main`, `${hub}/resolve/main`])
    expect(folderAddress(given)).toBe(`${hub}/resolve/main/`)
  expect(folderAddress('hf://datasets/owner/name@v2/part')).toBe(`${hub}/resolve/v2/part/`)
  for (const given of [
    'https://me:secret@example.org/',
    'https://example.org/?token=1',
    '/srv/data',
    'hf://name',
  ])
    expect(() => folderAddress(given)).toThrow('--data-url')
})
