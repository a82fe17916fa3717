import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { importFiles } from '../index.ts'
import { parseAddress } from '../input/hub/address.ts'
import { chooseSubset, PARQUET_BRANCH } from '../input/hub/subsets.ts'
import { scratchFolder } from '../testing/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { pairs, SAYINGS, startHub, TOKEN } from './testing/hub.ts'
import { importPaths, splitsOf } from './testing/tables.ts'

const plain = { 'train.jsonl': pairs('fr', 'un', 'deux', 'trois') }
const hub = await startHub({
  'org/sayings': { revisions: { main: SAYINGS, v1: plain } },
  'org/plain': { revisions: { main: plain } },
  'org/gated': { access: 'gated', revisions: { main: plain } },
  'org/private': { access: 'private', revisions: { main: plain } },
  'org/pictures': { revisions: { main: { 'a.png': 'x' } } },
  'org/aligned': { revisions: { main: { 'test.en': 'One.\n', 'test.fr': 'Un.\n' } } },
  'org/scripted': {
    revisions: {
      main: {
        'scripted.py': 'import datasets',
        'dataset_infos.json': '{}',
        'README.md': '---\nlicense: mit\n---\n',
      },
    },
  },
})
afterAll(() => hub.stop())
beforeEach(() => {
  vi.stubEnv('HF_ENDPOINT', `${hub.origin}/`).stubEnv('HF_TOKEN', '')
  Object.assign(hub.faults, { cutAt: undefined, corrupt: false })
  hub.stored.length = 0
})

const fromHub = (name: string, options = {}, workspace = openWorkspace(scratchFolder())) =>
  importPaths([`hf://datasets/org/${name}`], options, workspace)

test.each([
  ['hf://datasets/a/b/', {}],
  ['hf://datasets/a/b@v1.0/x/y.csv', { revision: 'v1.0', path: 'x/y.csv' }],
  ['hf://datasets/a/b@refs/convert/parquet/x', { revision: 'refs/convert/parquet', path: 'x' }],
  [' huggingface.co/datasets/a/b?row=3 ', {}],
  ['https://hf.co/datasets/a/b/viewer/cs-en/test?p=2', { config: 'cs-en', split: 'test' }],
  [
    'https://huggingface.co/datasets/a/b/blob/refs%2Fpr%2F1/a%20b.csv',
    { revision: 'refs/pr/1', path: 'a b.csv' },
  ],
  ['https://mirror.example/datasets/a/b/tree/main', { revision: 'main' }],
])('%s is an address', (address, parts) => {
  expect(parseAddress(address, 'https://mirror.example')).toEqual({ repo: 'a/b', ...parts })
})

test.each(['hf://a/b', 'hf://datasets/../b', 'https://elsewhere.example/datasets/a/b'])(
  '%s is not',
  (address) => {
    expect(() => parseAddress(address, 'https://mirror.example')).toThrow('not the address of a dataset')
  },
)

test('a subset comes with the card’s splits, licence and terms, and no other subset is downloaded', async () => {
  const { dataset, manifest } = await fromHub('sayings', { config: 'cs-en' })
  expect([dataset.name, splitsOf(manifest)]).toEqual(['sayings-cs-en', { train: 3, holdout: 1 }])
  expect(manifest).toMatchObject({ title: 'Sayings', license: 'cc-by-4.0, mit' })
  expect(readFileSync(join(dataset.folder, 'README.md'), 'utf8')).toMatch(
    /license:\n {2}- cc-by-4.0\n {2}- mit\n.*> Not for sale/s,
  )
  expect(hub.stored.filter(({ path }) => path.includes('de-en'))).toEqual([])
  const again = await importPaths([String(manifest.options.hub)], { config: manifest.options.config })
  expect(again.manifest.hash).toBe(manifest.hash)
})

test.each([
  ['sayings', { pair: 'en-de' }, { train: 1, validation: 1 }],
  ['sayings', { config: 'cs-en', split: 'holdout' }, { holdout: 1 }],
  ['sayings', { revision: 'v1' }, { train: 3 }],
  ['sayings/cs-en', {}, { train: 3, holdout: 1 }],
  ['sayings/cs-en/extra.jsonl', { split: 'test' }, { test: 1 }],
  ['aligned', {}, { test: 1 }],
])('%s with %j has the splits %j', async (name, options, splits) => {
  expect(splitsOf((await fromHub(name, options)).manifest)).toEqual(splits)
})

test.each([
  ['absent', {}, /There is no dataset org\/absent.*HF_TOKEN/],
  ['private', {}, /If it is private, put your token in HF_TOKEN/],
  ['gated', {}, /org\/gated is gated\. Ask for access/],
  ['scripted', {}, /made by a script, scripted\.py/],
  ['pictures', {}, /holds no tables or text files/],
  ['sayings', {}, /has the subsets cs-en, de-en\. Choose one with --config/],
  ['sayings', { config: 'fr-en' }, /no subset "fr-en"/],
  ['plain', { split: 'test' }, /no split "test", but train/],
  ['plain@v9', {}, /no branch, tag or commit "v9"/],
  ['plain@v1', { revision: 'v2' }, /The address says "v1"/],
  ['plain/none.csv', {}, /no file or folder none\.csv/],
])('%s with %j is refused with the cause', async (name, options, message) => {
  await expect(fromHub(name, options)).rejects.toThrow(message)
})

test.each(['gated', 'private'])(
  'the token opens a %s dataset, goes to no other host, and is not stored',
  async (name) => {
    vi.stubEnv('HF_TOKEN', `${TOKEN}\n`)
    const workspace = openWorkspace(scratchFolder())
    expect((await fromHub(name, {}, workspace)).rows).toHaveLength(3)
    expect(new Set(hub.stored.map(({ authorization }) => authorization))).toEqual(new Set([undefined]))
    const files = readdirSync(workspace.root, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )
    expect(files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes(TOKEN))).toEqual([])
  },
)

test('a broken download goes on from where it stopped, and a finished one is not made again', async () => {
  const workspace = openWorkspace(scratchFolder())
  hub.faults.cutAt = 60
  await expect(fromHub('plain', {}, workspace)).rejects.toThrow('keeps breaking off')
  hub.faults.cutAt = undefined
  const progress = vi.fn()
  await importFiles({ files: ['hf://datasets/org/plain'] }, { workspace, progress })
  const total = plain['train.jsonl'].length
  expect(hub.stored.at(-1)!.range).toBe('bytes=60-')
  expect(progress).toHaveBeenCalledWith({ stage: expect.stringMatching(/^Downloading/), done: total, total })
  hub.stored.length = 0
  expect((await fromHub('plain', { overwrite: true }, workspace)).rows).toHaveLength(3)
  expect(hub.stored).toEqual([])
})

test('a file that arrives changed is refused', async () => {
  hub.faults.corrupt = true
  await expect(fromHub('plain')).rejects.toThrow('does not have the checksum')
})

test('the folders of the Hub’s Parquet copy are its subsets and splits', () => {
  const paths = [
    'a/train-part0/0000.parquet',
    'a/train-part1/0000.parquet',
    'a/test/0000.parquet',
    'b/test/0000.parquet',
  ]
  const { files } = chooseSubset(paths, undefined, { repo: 'org/x', revision: PARQUET_BRANCH, config: 'a' })
  expect(files.map(({ split }) => split)).toEqual(['train', 'train', 'test'])
})
