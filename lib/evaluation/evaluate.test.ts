import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openDataset } from '../dataset/open.ts'
import { CHRF } from '../metrics/chrf.ts'
import { countAll, scoreOfRows } from '../metrics/metric.ts'
import { evaluateTask, evaluationScope } from '../registry/evaluation.ts'
import { hexapla } from '../testing/command.ts'
import { scratchFolder } from '../testing/files.ts'
import { runTask } from '../workspace/task.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { attachedSystems } from './attached.ts'
import { exportOutputs } from './export.ts'
import { outputsFor } from './row-outputs.ts'
import { removeSystem } from './store.ts'
import { smallChains, smallGloss } from './testing/datasets.ts'
import { garbled, type TextRow, writeSystem } from './testing/systems.ts'

const chains = await smallChains()
const inRange = chains.rows.filter(
  (row) => Number(row.word_count_en) >= (row.difficulty === 'easy' ? 80 : 200),
)
const good = (row: TextRow) => garbled(row.fr!, 8)
const poor = (row: TextRow) => garbled(row.fr!, 2)
const write = (name: string, translate: Parameters<typeof writeSystem>[3]) =>
  writeSystem(scratchFolder(), name, chains.rows, translate)
function corpusChrf(rows: TextRow[], translate: (row: TextRow, index: number) => string, column = 'fr') {
  const segments = rows.map((row, index) => ({
    references: [row[column]!],
    outputs: [translate(row, index)],
    language: '',
  }))
  return scoreOfRows(CHRF, Float64Array.from(countAll([CHRF], segments)[0]!), rows.keys())
}

/** Evaluates on a copy of the chains, in a workspace of its own. */
function session() {
  const workspace = openWorkspace(scratchFolder())
  const dataset = join(workspace.datasets, 'chains')
  cpSync(chains.folder, dataset, { recursive: true })
  const run = async (outputs: string[], options = {}) =>
    (await runTask(evaluateTask, { dataset, outputs, target: 'fr', ...options }, { workspace })).data
  const scopeAt = async (folder = dataset) => evaluationScope(workspace, await openDataset(folder))
  const names = async () => (await attachedSystems(await scopeAt())).map(({ name }) => name)
  return { workspace, dataset, run, names, scopeAt }
}

describe('chains', () => {
  test('each tier gets the corpus chrF of its chains in range, unless all are asked for', async () => {
    const { run } = session()
    const report = await run([write('good', good)])
    expect(inRange.length).toBeLessThan(chains.rows.length)
    for (const tier of ['easy', 'hard']) {
      const own = inRange.filter((row) => row.difficulty === tier)
      const { rows, chrf, interval } = report.tiers![tier]!
      expect([rows, chrf]).toEqual([own.length, corpusChrf(own, good)])
      expect(interval![0]).toBeLessThan(chrf!)
      expect(interval![1]).toBeGreaterThan(chrf!)
    }
    expect(report.leftOut.outOfRange).toBe(chains.rows.length - inRange.length)
    expect((await run([], { outOfRange: true })).chrf).toBe(corpusChrf(chains.rows, good))
    expect((await run([], { view: 'difficulty=hard' })).tiers!.easy).toMatchObject({ rows: 0, chrf: null })
  })

  test('a missing or blank output is named, and scored as an empty text', async () => {
    const [absent, blank] = inRange
    const partial = (row: TextRow) => (row === absent ? undefined : row === blank ? ' ' : good(row))
    const report = await session().run([write('partial', partial)])
    expect(report.flagged.missing).toEqual([absent!.id, blank!.id])
    expect(report.chrf).toBe(corpusChrf(inRange, (row) => partial(row) ?? ''))
    expect(report.notes[0]).toContain(`no output for 2 of ${inRange.length} chains`)
  })

  test('differences are paired: a twin differs by exactly nothing', async () => {
    const { differences, systems } = await session().run([
      write('a', good),
      write('twin', good),
      write('b', poor),
    ])
    expect(differences[0]).toMatchObject({ first: 'a', second: 'twin', chrf: 0, interval: [0, 0] })
    expect(differences[1]!.chrf).toBe(systems[0]!.chrf! - systems[2]!.chrf!)
    expect(differences[1]!.tiers!.easy!.interval![0]).toBeGreaterThan(0)
  })

  test('systems are compared on the same rows', async () => {
    const { run } = session()
    const first = (count: number) =>
      write(`first-${count}`, (row) => (inRange.slice(0, count).includes(row) ? good(row) : undefined))
    const together = await run([first(2), first(3)], { subset: true })
    expect(together.systems.map(({ rows, missing }) => [rows, missing])).toEqual([
      [3, 1],
      [3, 0],
    ])
    await run([write('whole', poor)])
    const all = await run([])
    expect(all.systems[2]!.chrf).toBe(corpusChrf(inRange.slice(0, 3), poor))
    expect(all.leftOut.unshared).toBe(chains.rows.length - 3)
  })

  test('unaligned outputs count in chrF, but not by position', async () => {
    const hard = inRange.filter((row) => row.difficulty === 'hard')
    const flat = (row: TextRow) => good(row).replaceAll('\n', ' ')
    const sometimes = write('sometimes', (row) =>
      row === hard[0] ? flat(row) : good(row).replaceAll('\n', '\r\n'),
    )
    const report = await session().run([
      sometimes,
      write('always', (row) => row.fr),
      write('never', (row) => `Voici :\n${row.fr}`),
    ])
    expect(report.chrf).toBe(corpusChrf(inRange, good))
    expect(report.flagged.unaligned).toEqual([hard[0]!.id])
    expect(report.byPosition).toMatchObject({
      systems: ['sometimes', 'always'],
      rows: { hard: hard.length - 1 },
    })
    expect(report.byLength.rows).toHaveLength(3 * inRange.length)
  })
})

describe('outputs', () => {
  const [one, other] = chains.rows.map(({ id }) => id)
  test.each([
    [
      `id,translation\n${one},a\nnope,b\n${other},c\n${other},d`,
      `1 unknown id: nope.*\n.*1 repeated id: ${other}`,
    ],
    [`id,text\n${one},a`, 'no column "translation"'],
    [`id,translation\n${one},a\n,b`, 'line 3 has no id'],
    ['id,translation\n', 'has no outputs'],
  ])('%j is refused, and nothing is attached', async (content, message) => {
    const { run, names } = session()
    const path = join(scratchFolder(), 'bad.csv')
    writeFileSync(path, content)
    await expect(run([write('good', good), path])).rejects.toThrow(new RegExp(message))
    expect(await names()).toEqual([])
  })

  test('a spreadsheet’s CSV, in another order, scores the same', async () => {
    const path = join(scratchFolder(), 'saved.csv')
    const lines = chains.rows.toReversed().map((row) => `"${good(row).replaceAll('"', '""')}"; ${row.id}`)
    writeFileSync(path, ['\uFEFFMy system', '', 'Translation;ID', ...lines].join('\r\n'))
    expect((await session().run([path], { target: 'French' })).chrf).toBe(corpusChrf(inRange, good))
  })

  test('an unknown language is refused with the choices', async () => {
    await expect(session().run([], { target: 'de' })).rejects.toThrow('Choose from: fr, zh, en')
  })
})

describe('attaching', () => {
  test('other outputs replace a system only when asked to', async () => {
    const { run, names, workspace } = session()
    await run([write('mine', good)])
    await run([write('mine', good)])
    await expect(run([write('mine', poor)])).rejects.toThrow('already attached as "mine"')
    expect((await run([])).chrf).toBe(corpusChrf(inRange, good))
    await run([write('mine', poor)], { overwrite: true })
    expect((await run([])).chrf).toBe(corpusChrf(inRange, poor))
    expect(await names()).toEqual(['mine'])
    expect(readdirSync(join(workspace.root, 'outputs'))).toHaveLength(1)
  })

  test('a system follows a renamed dataset, can be exported and read again, and can be removed', async () => {
    const { run, workspace, dataset, scopeAt } = session()
    const before = readdirSync(dataset, { recursive: true })
    const { chrf } = await run([write('mine', good)])
    expect(readdirSync(dataset, { recursive: true })).toEqual(before)
    renameSync(dataset, `${dataset}-2`)
    const renamed = await scopeAt(`${dataset}-2`)
    const [system] = await attachedSystems(renamed)
    const exported = join(scratchFolder(), 'exported.jsonl')
    writeFileSync(exported, await (await exportOutputs(renamed, system!.id)).text())
    removeSystem(workspace, 'chains-2', system!)
    expect([await attachedSystems(renamed), readdirSync(join(workspace.root, 'outputs'))]).toEqual([[], []])
    expect((await run([exported], { dataset: renamed.dataset.folder })).chrf).toBe(chrf)
  })

  test('what a killed run left behind is cleared by the next', async () => {
    const { run, workspace } = session()
    const folder = join(workspace.root, 'outputs')
    const killed = spawnSync(process.execPath, [
      '--import=tsx',
      '--input-type=module',
      '--eval',
      `import { writeOutputFile } from ${JSON.stringify(new URL('output-file.ts', import.meta.url))}
       const outputs = { [Symbol.asyncIterator]: () => process.kill(process.pid, 'SIGKILL') }
       await writeOutputFile({ scope: ${JSON.stringify({ workspace })} }, {}, outputs)`,
    ])
    expect([killed.signal, readdirSync(folder).length]).toEqual(['SIGKILL', 1])
    expect((await run([write('mine', good)])).systems).toHaveLength(1)
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.parquet$/)])
  })

  test('a damaged system is named, leaves the others readable, and is mended by attaching it again', async () => {
    const { run, workspace, scopeAt } = session()
    const { chrf } = await run([write('mine', good), write('other', poor)])
    const opened = await scopeAt()
    writeFileSync(
      join(workspace.root, 'outputs', `${(await attachedSystems(opened))[0]!.id}.parquet`),
      'PAR1',
    )
    rmSync(workspace.cache, { recursive: true })
    await expect(run([])).rejects.toThrow('The outputs of "mine" cannot be read')
    expect(await outputsFor(opened, [inRange[0]!.id])).toMatchObject({
      found: [{ system: { name: 'other' } }],
      failures: [expect.stringContaining('"mine"')],
    })
    await run([write('mine', good)])
    expect((await run([])).chrf).toBe(chrf)
  })

  test('the command stores nothing for a dataset outside the workspace', () => {
    const data = join(scratchFolder(), 'unused')
    const { stdout } = hexapla(
      'evaluate',
      chains.folder,
      write('mine', (row) => row.zh),
      '--target',
      'zh',
      '--json',
      '--data',
      data,
    )
    expect(JSON.parse(stdout).tiers.hard.chrf).toBe(100)
    expect(existsSync(data)).toBe(false)
  })
})

test('glossary chunks are scored without brackets, on the splits that were translated', async () => {
  const { folder, rows, scratch, context } = await smallGloss()
  const outputs: Record<string, string> = {
    a: '<Ɔbarima> no dɔ <ɔman no.',
    b: '<Ɔman> no boa kuro no.',
    c: '<Mmara> no yɛ dada (x\\<5).',
  }
  const file = writeSystem(scratch, 'model', rows, (row) => outputs[row.document!])
  const { data, summary } = await runTask(
    evaluateTask,
    { dataset: folder, outputs: [file], target: 'twi' },
    context,
  )
  const plain = ['Ɔbarima no dɔ ɔman no.', 'Ɔman no boa kuro no.', 'Mmara no yɛ dada (x<5).']
  const tested = rows.filter((row) => row.document !== 'd')
  expect(data.chrf).toBe(corpusChrf(tested, (_, index) => plain[index]!, 'twi'))
  expect(data).toMatchObject({
    rows: 3,
    missing: 0,
    terms: 5,
    carried: 4,
    termShare: 0.8,
    leftOut: { unassigned: 1 },
  })
  expect(data.droppedTerms).toEqual([{ term: 'ɔman', given: 3, dropped: 1, examples: [tested[1]!.id] }])
  expect(summary).toMatch(/ɔman +\| +model \| +1 of 3/)
})
