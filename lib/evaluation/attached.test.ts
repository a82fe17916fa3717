import { cpSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openDataset } from '../dataset/open.ts'
import { columnsOf, ParquetFile } from '../dataset/parquet-writer.ts'
import { evaluateTask, evaluationScope, findStrandedOutputs } from '../registry/evaluation.ts'
import { KINDS } from '../registry/kinds.ts'
import { fileWith, scratchFolder } from '../testing/files.ts'
import { openDatabase } from '../workspace/database.ts'
import { runTask } from '../workspace/task.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { attachedSystems } from './attached.ts'
import { exportStranded } from './export.ts'
import { fileOf, followRename, removeSystem } from './store.ts'
import { removeOrphan, strandedSystems } from './stranded.ts'
import { importedRows, smallGloss, testSetRows } from './testing/datasets.ts'

const rows = testSetRows()
  .slice(0, 12)
  .map(({ id, source_en, reference_fr }) => ({ id, source_en, reference_fr }))
const perfect = fileWith('mine.txt', rows.map((row) => row.reference_fr).join('\n'))

const folderOf = (workspace: Workspace, name = 'test-set') => join(workspace.datasets, name)
const evaluate = async (workspace: Workspace, outputs: string[] = [], name?: string) =>
  (await runTask(evaluateTask, { dataset: folderOf(workspace, name), outputs }, { workspace })).data
const systemsOf = async (workspace: Workspace, name?: string) =>
  attachedSystems(await evaluationScope(workspace, await openDataset(folderOf(workspace, name))))
const warning = async (workspace: Workspace, change: 'delete' | 'replace') =>
  (await findStrandedOutputs(await openDataset(folderOf(workspace)), workspace, change)).join()
const exported = async (workspace: Workspace, id: string) =>
  (await exportStranded(workspace, id).text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

async function withMine() {
  const { workspace } = await importedRows(rows)
  await evaluate(workspace, [perfect])
  return workspace
}

/** A workspace with a system as the first release stored it, and these copies of its dataset. */
async function released(folder: string, names: string[], direction: object, outputs: object[]) {
  const workspace = openWorkspace(scratchFolder())
  for (const name of names) cpSync(folder, folderOf(workspace, name), { recursive: true })
  mkdirSync(join(workspace.root, 'outputs'))
  const lists = {
    counts: 'int32[]',
    flags: 'string[]',
    parts: 'int32[]',
    terms: 'string[]',
    dropped: 'string[]',
  } as const
  const file = new ParquetFile(
    fileOf(workspace, 'old'),
    columnsOf({ id: 'string', translation: 'text', ...lists }),
  )
  for (const output of outputs)
    file.append({ ...output, counts: [1], flags: [], parts: [], terms: [], dropped: [] })
  file.close()
  const database = openDatabase(workspace)
  database.run('CREATE TABLE systems (dataset TEXT, target TEXT, name TEXT, record TEXT)')
  database.run(`INSERT INTO versions VALUES ('systems', 1)`)
  const record = JSON.stringify({ id: 'old', name: 'mine', origin: 'mine.csv', checksum: '0', direction })
  const { hash } = (await openDataset(folder)).manifest
  database.run(`INSERT INTO systems VALUES (?, ?2 ->> '$.direction.target.column', 'mine', ?2)`, hash, record)
  return workspace
}

test('after a rebuild, outputs hold where their source is unchanged, and the rest can be exported or restored', async () => {
  const workspace = await withMine()
  expect(await warning(workspace, 'replace')).toMatch(/1 system \(mine\) hold only where the source/)
  const reordered = rows.toReversed().map((row, index) => ({ ...row, id: `p${index + 1}` }))
  await importedRows(
    reordered.with(0, { ...reordered[0]!, source_en: 'Another text is here now.' }),
    workspace.root,
  )
  expect(await evaluate(workspace)).toMatchObject({
    rows: 11,
    chrf: 100,
    missing: 0,
    leftOut: { unassigned: 1 },
  })

  const [stranded] = await strandedSystems(workspace, KINDS)
  expect(stranded).toMatchObject({ name: 'mine', dataset: 'test-set', isGone: false, outputs: 1 })
  expect(await exported(workspace, stranded!.id)).toEqual([
    { id: 'p12', source: rows[11]!.source_en, translation: rows[11]!.reference_fr },
  ])
  await expect(evaluate(workspace, [perfect])).rejects.toThrow('--overwrite')

  await importedRows(rows, workspace.root)
  expect(await evaluate(workspace)).toMatchObject({ rows: 12, chrf: 100 })
  expect([
    await strandedSystems(workspace, KINDS),
    readdirSync(join(workspace.root, 'outputs')).length,
  ]).toEqual([[], 1])
})

test('a changed reference changes the score', async () => {
  const workspace = await withMine()
  await importedRows(
    rows.with(0, { ...rows[0]!, reference_fr: 'Une tout autre phrase se trouve ici.' }),
    workspace.root,
  )
  const { rows: counted, chrf } = await evaluate(workspace)
  expect([counted, chrf! < 100]).toEqual([12, true])
})

test('a deleted dataset’s outputs stay listed, can be exported, and can be removed', async () => {
  const workspace = await withMine()
  expect(await warning(workspace, 'delete')).toContain('will have no dataset')
  rmSync(folderOf(workspace), { recursive: true })
  const [stranded] = await strandedSystems(workspace, KINDS)
  expect(stranded).toMatchObject({ name: 'mine', dataset: 'test-set', isGone: true, outputs: 12 })
  expect(await exported(workspace, stranded!.id)).toHaveLength(12)
  removeOrphan(workspace, stranded!.id)
  expect([await strandedSystems(workspace, KINDS), readdirSync(join(workspace.root, 'outputs'))]).toEqual([
    [],
    [],
  ])
})

test('outputs follow a rename, even one that comes straight after a rebuild', async () => {
  const workspace = await withMine()
  await importedRows(rows.slice(1), workspace.root)
  renameSync(folderOf(workspace), folderOf(workspace, 'renamed'))
  followRename(workspace, 'test-set', 'renamed')
  expect(await systemsOf(workspace, 'renamed')).toMatchObject([{ name: 'mine', outputs: 11, stranded: 1 }])
})

test('what the first release stored opens in every copy, and is removed from one alone', async () => {
  const { folder } = await importedRows(rows)
  const [source, target] = (await openDataset(folder)).manifest.texts
  const outputs = rows.toReversed().map(({ id, reference_fr }) => ({ id, translation: reference_fr }))
  const workspace = await released(folder, ['test-set', 'copy'], { source, target }, outputs)
  removeSystem(workspace, 'copy', (await systemsOf(workspace, 'copy'))[0]!)
  expect(await systemsOf(workspace, 'copy')).toEqual([])

  await warning(workspace, 'replace')
  await importedRows(rows.slice(2), workspace.root)
  expect(await evaluate(workspace)).toMatchObject({ system: 'mine', rows: 10, chrf: 100, bleu: 100 })
  expect(await systemsOf(workspace, 'copy')).toEqual([])
})

test('terms are those of the input that the system was given, whatever split its row moves to', async () => {
  const { folder, rows: chunks } = await smallGloss()
  const [source, target] = (await openDataset(folder)).manifest.texts
  const outputs = chunks
    .filter(({ document }) => document !== 'd')
    .map(({ id, english_dictionary }) => ({ id, translation: english_dictionary }))
  const workspace = await released(folder, ['terms'], { source, target }, outputs)
  expect(await evaluate(workspace, [], 'terms')).toMatchObject({
    splits: { test: { rows: 3 } },
    terms: 5,
    termShare: 1,
  })
  rmSync(folderOf(workspace, 'terms'), { recursive: true })
  await smallGloss(workspace.root, 'terms', ['a', 'b'])
  expect(await evaluate(workspace, [], 'terms')).toMatchObject({
    splits: { train: { rows: 2 } },
    rows: 3,
    terms: 5,
    termShare: 1,
  })
})
