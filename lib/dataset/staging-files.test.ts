import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { EXAMPLE, documentsFile } from '../gloss/testing/corpus.ts'
import { buildGloss, importFiles, openWorkspace, verify } from '../index.ts'
import { hexapla } from '../testing/command.ts'
import { fileWith, scratchFolder, writeFiles } from '../testing/files.ts'
import { nameFrom } from './options.ts'
import { recoverInterruptedBuilds, writeWholeFile } from './staging.ts'

const table = fileWith('table.csv', 'en\nOne.\n')
const MINE = { 'data/raw.csv': 'en\nOne.\nTwo.\n', 'mine.parquet': 'mine', 'notes/a.txt': 'notes' }
const gloss = { files: [documentsFile([EXAMPLE])], tokenizer: 'words' }

async function newDataset() {
  return (await importFiles({ files: [table], out: join(scratchFolder(), 'out') })).data
}

function expectMineIn(folder: string) {
  for (const [path, text] of Object.entries(MINE)) expect(readFileSync(join(folder, path), 'utf8')).toBe(text)
}

test('a rebuild replaces what the manifest lists, and keeps its input and all else', async () => {
  const out = join(scratchFolder(), 'out')
  await buildGloss({ ...gloss, out })
  const [raw] = writeFiles(MINE, out)
  await importFiles({ files: [raw], out, overwrite: true })
  expect((await verify({ folder: out })).data.manifest.rows).toBe(2)
  expectMineIn(out)
  expect(readdirSync(out)).not.toContain('terms.parquet')
  expect(readdirSync(dirname(out))).toEqual(['out'])
})

test('a build that was killed just after the swap has the files handed over by the next', async () => {
  const { folder } = await newDataset()
  const staging = join(dirname(folder), `.out.building-${spawnSync(process.execPath, ['-v']).pid}-abc`)
  cpSync(folder, join(staging, 'earlier'), { recursive: true })
  writeFiles(MINE, join(staging, 'earlier'))
  recoverInterruptedBuilds(dirname(folder))
  expectMineIn(folder)
  expect(readdirSync(dirname(folder))).toEqual(['out'])
})

test('a rebuild refuses to write over a file of the user’s, or to guess which those are', async () => {
  const { folder: out } = await newDataset()
  const terms = fileWith('terms.parquet', 'mine', out)
  await expect(buildGloss({ ...gloss, out, overwrite: true })).rejects.toThrow('your terms.parquet')
  fileWith('manifest.json', '{', out)
  await expect(buildGloss({ ...gloss, out, overwrite: true })).rejects.toThrow('cannot be told from yours')
  expect(readFileSync(terms, 'utf8')).toBe('mine')
})

test('a rebuild refuses to replace its own input, by whatever path', async () => {
  const { folder: out, manifest } = await newDataset()
  const link = join(scratchFolder(), 'link')
  symlinkSync(out, link)
  for (const input of [out, join(out, 'data'), join(link, manifest.shards[0].path)])
    await expect(importFiles({ files: [input], out, overwrite: true })).rejects.toThrow('its own input')
})

test('no file is written into a dataset, by whatever path', async () => {
  const out = join(scratchFolder(), 'out')
  await buildGloss({ ...gloss, out })
  const refused = hexapla(
    'gloss',
    'export',
    out,
    '--as',
    'glossary',
    '--out',
    join(out, 'terms.parquet'),
    '--overwrite',
  )
  expect(refused.stderr).toContain('inside the dataset')
  const link = join(scratchFolder(), 'link')
  symlinkSync(join(out, 'data'), link)
  for (const path of [join(out, 'new/deep/a.csv'), join(link, 'train-9.parquet')])
    await expect(writeWholeFile(path, expect.unreachable)).rejects.toThrow('inside the dataset')
  await verify({ folder: out })
})

test('a name may be in any script, and one too long for the disk is refused or shortened', async () => {
  const context = { workspace: openWorkspace(scratchFolder()) }
  for (const name of ['हिंदी', 'தமிழ்', 'می\u200cخواهم', '语'.repeat(66)])
    expect((await importFiles({ files: [table], name }, context)).data.name).toBe(name)
  await expect(importFiles({ files: [table], name: '语'.repeat(90) }, context)).rejects.toThrow(
    'shorter name',
  )
  await expect(importFiles({ files: [table], out: join(scratchFolder(), '语'.repeat(84)) })).rejects.toThrow(
    'too long',
  )
  expect(['हिंदी पाठ', '语'.repeat(84), '\u0301.'].map(nameFrom)).toEqual([
    'हिंदी-पाठ',
    '语'.repeat(66),
    'dataset',
  ])
})

test('what people wrote is text on the card', async () => {
  const title = '<img src=x> [a](b) *c*\n# d'
  const files = [fileWith('<i>.csv', 'en,<b>note\nOne.,x\n')]
  const { data } = await importFiles({
    files,
    title,
    attribution: '<script>',
    out: join(scratchFolder(), 'out'),
  })
  const body = readFileSync(join(data.folder, 'README.md'), 'utf8').split('\n---\n')[1]
  expect(body).toContain('# &lt;img src=x> \\[a\\](b) \\*c\\* # d\n')
  expect(body).not.toMatch(/<\w/)
  expect(data.manifest.title).toBe(title)
})
