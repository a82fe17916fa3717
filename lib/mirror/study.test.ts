import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { openDataset } from '../dataset/open.ts'
import { readRows } from '../dataset/read.ts'
import { drawSample } from '../metrics/sample.ts'
import { chatReply, startJsonServer } from '../models/testing/json-server.ts'
import { receiveRatings } from '../ratings/annotator.ts'
import { readItems } from '../ratings/store.ts'
import { answer } from '../ratings/testing/campaigns.ts'
import { verifyDataset } from '../registry/verify.ts'
import { collect } from '../testing/collect.ts'
import { COMMAND, hexapla } from '../testing/command.ts'
import { fileOf, scratchFolder, writeFiles } from '../testing/files.ts'
import { listLinks } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { browseItems, itemQuery } from './browse.ts'
import { studyStatus } from './status.ts'
import { getStudy, readSet, studyDatabase } from './store.ts'
import {
  amendTask,
  auditTask,
  designTask,
  dropTask,
  itemsTask,
  rateTask,
  reportTask,
  scoreTask,
  segmentsTask,
  translateTask,
} from './tasks.ts'
import { plantedItems } from './testing/planted.ts'
import { draftStudy, IMPORTED, startPlantedModel, translatedStudy } from './testing/studies.ts'

const statusOf = (workspace: Workspace) => studyStatus(workspace, getStudy(workspace, 's'))
const browse = (workspace: Workspace, query: object) =>
  browseItems(workspace, getStudy(workspace, 's'), itemQuery.parse(query))

test('a study finds the gap that was planted in a model, through its taste for A', async () => {
  const { run, workspace } = await translatedStudy(60, { twin: 'yes' })
  const servers = [await startPlantedModel(), await startPlantedModel()]
  await run(scoreTask, { server: servers.map(({ url }) => url) })
  for (const { requests } of servers) expect(requests.length).toBeGreaterThan(100)

  const { data, summary } = await run(reportTask)
  const [model] = data.models
  expect(model).toMatchObject({
    gap: 0.5,
    missing: 0,
    pooled: { signTest: { pivotBetter: 30, nativeBetter: 0 } },
  })
  expect(model!.pooled!.twin!.recovered!.value).toBe(1)
  expect(model!.verdict).toBe('model')
  expect(model!.audit[1]).toMatchObject({
    side: 'pivot',
    ensemble: 1,
    choiceChanges: 1,
    byPosition: [1, 0, 0, 0, 0, 0],
  })
  expect(model!.audit[1]!.single).toBeLessThan(0.5)
  expect(summary).toContain('**Verdict: model. The gap is in the model.**')

  expect(browse(workspace, { set: 'native', answers: 'disagree', page: 9 })).toMatchObject({
    total: 30,
    page: 2,
  })
  expect(browse(workspace, { answers: 'native-only' }).total).toBe(0)
})

test('the paired items are a dataset', async () => {
  const { workspace } = await translatedStudy()
  const folder = join(workspace.datasets, 's')
  await verifyDataset(folder, { workspace, progress() {} })
  const rows = await collect(readRows(await openDataset(folder)))
  expect(rows).toHaveLength(12)
  expect(rows[5]).toMatchObject({
    id: 'native:5',
    answer: 'B',
    options_pl: ['gorzej 0', 'dobrze 1'],
    question_en: 'Task 5?',
  })
})

test('items are drawn by SEED:items:ID', async () => {
  const { run, workspace } = await draftStudy()
  const items = plantedItems(40, 100)
  const { data } = await run(itemsTask, { file: fileOf('more.jsonl', items), size: 5, seed: 7 })
  const expected = drawSample(items, { size: 5, seed: '7:items', idOf: ({ id }) => String(id) })
  expect(readSet(workspace, data).map(({ id }) => Number(id))).toEqual(expected.map(({ id }) => id))
})

test('steps refuse to run before the design, or against it', async () => {
  const { run, file } = await draftStudy()
  await expect(run(translateTask, { import: file })).rejects.toThrow('no committed design')
  await run(designTask, IMPORTED)
  await expect(run(designTask, IMPORTED)).rejects.toThrow('committed already')
  await expect(run(scoreTask)).rejects.toThrow('Nothing in s is translated')
  await expect(run(rateTask)).rejects.toThrow('only 0 of 12 items')
  await expect(run(translateTask)).rejects.toThrow('commits to importing')
  await expect(run(translateTask, { import: file, part: 'pl' })).rejects.toThrow('holds the originals')
  await run(translateTask, { import: file })
  await expect(run(scoreTask, { model: 'other' })).rejects.toThrow('not in the committed design')
  await expect(run(reportTask, { seed: 1 })).rejects.toThrow('follows its committed design')
  await expect(run(dropTask, { set: 'suite' })).rejects.toThrow('say why with --reason')
  const [first] = plantedItems(1)
  const corrected = fileOf('better.jsonl', [{ ...first, en: { ...first!.en, question: 'Better?' } }])
  await expect(run(translateTask, { import: corrected })).rejects.toThrow('Translation is one pass')
  const shorter = fileOf('short.jsonl', [{ id: 1, en: first!.en }])
  await expect(run(translateTask, { import: shorter })).rejects.toThrow(
    '3 options, but its translation has 2',
  )
})

test('a model file, or a design, that was changed after the commitment is refused', async () => {
  const modelFile = writeFiles({ 'model.gguf': 'weights' })
  const { run, workspace } = await translatedStudy(2, { model: undefined, modelFile })
  writeFileSync(modelFile[0]!, 'other weights')
  await expect(run(scoreTask)).rejects.toThrow('not the file that the design committed to')
  studyDatabase(workspace).run(`UPDATE study_revisions SET revision = replace(revision, '0.25', '0.45')`)
  await expect(run(reportTask)).rejects.toThrow('no longer matches its hash')
})

test('an amendment is dated in the report, and retires only the scores that it touches', async () => {
  const { run } = await translatedStudy(4)
  const server = [(await startPlantedModel()).url]
  await run(scoreTask, { server })
  await run(amendTask, { reason: 'A *shorter* cue', pivotPrompt: '{question}\\n{options}\\nKey:' })
  expect((await run(scoreTask, { server })).data).toEqual([{ model: 'planted', scored: 8, earlier: 8 }])
  const { summary } = await run(reportTask)
  expect(summary).toMatch(
    /Amended \d{4}-\d\d-\d\d .* with 16 scores already made .*: A \\\*shorter\\\* cue\n {2}- English prompt:/,
  )
})

test('the audit before the design scores the reference suites alone, and the study keeps those scores', async () => {
  const { run, file } = await draftStudy(4)
  const { url, requests } = await startPlantedModel()
  const { data } = await run(auditTask, { model: ['planted'], server: [url] })
  expect(data[0]!.audit.map(({ suite }) => suite)).toEqual(['suite', 'suite'])
  expect(JSON.stringify(requests)).not.toMatch(/Zadanie \d\?/)
  await run(designTask, { ...IMPORTED, model: undefined, measure: 'probability' })
  await run(translateTask, { import: file })
  expect((await run(scoreTask, { server: [url] })).data).toMatchObject([{ scored: 8, earlier: 8 }])
})

test('items that are too long, untranslated or cross-referring are counted, and never taken for wrong', async () => {
  const { run } = await draftStudy(1)
  const [long, untranslated, referring, sound] = plantedItems(4, 10)
  long!.pl.question += ' długie'.repeat(50)
  referring!.pl.options[1] = 'wszystkie wymienione'
  const file = fileOf('odd.jsonl', [long!, { ...untranslated, en: undefined }, referring!, sound!])
  await run(dropTask, { set: 'native' })
  await run(itemsTask, { file })
  await run(designTask, IMPORTED)
  await run(translateTask, { import: file })
  const { url } = await startPlantedModel({ contextSize: 200 })
  await expect(run(scoreTask, { server: [url] })).rejects.toThrow(/Refused 1 item as too long.*odd:10/s)
  const { models, notes } = (await run(reportTask)).data
  expect(models[0]).toMatchObject({ missing: 2, pooled: { items: 1, pivot: { value: 1 } } })
  expect(notes).toContain('Left out, since an option refers to other options: 1 item of odd.')
})

test('segments go out as a spreadsheet and come back, there and back again', async () => {
  const { run, workspace } = await draftStudy(1)
  await run(itemsTask, {
    file: fileOf('sums.jsonl', [{ id: 1, question: 'Wynik?', options: ['-5', '5'], answer: 'A' }]),
  })
  await run(designTask, IMPORTED)
  for (const [option, from, to] of [
    ['import', 'Wynik', 'Result'],
    ['importBack', 'Result', 'Rezultat'],
  ] as const) {
    const out = join(scratchFolder(), 'segments.csv')
    await run(segmentsTask, { out, back: option === 'importBack' })
    const filled = readFileSync(out, 'utf8').replace(
      /^(\w+:.+),(.+),\r/gm,
      (_, id, text) => `${id},${text},${text.replace(from, to)}\r`,
    )
    writeFileSync(out, filled)
    await run(translateTask, { [option]: out })
  }
  const [worst, best] = browse(workspace, { order: 'chrf' }).items
  expect(worst).toMatchObject({
    pivot: { question: 'Result?', options: ['-5', '5'] },
    roundTrip: { question: 'Rezultat?' },
  })
  expect([worst!.chrf! < 50, best!.chrf]).toEqual([true, 100])
})

test('one call sets up 50 items for rating, and the report sets the gap against the ratings', async () => {
  const { run, workspace } = await translatedStudy(60)
  await run(scoreTask, { server: [(await startPlantedModel()).url] })
  const { id, size } = (await run(rateTask)).data
  expect([size, (await run(rateTask)).data.id]).toEqual([50, id])
  const answers = readItems(workspace, id).map((item) =>
    answer(item.key, { score: /[02468]$/.test(item.id) ? 5 : 1 }),
  )
  receiveRatings(workspace, listLinks(workspace, 'annotator', id)[0]!.id, { answers, since: 0 })
  const { ratings, models } = (await run(reportTask)).data
  expect(ratings).toMatchObject({ drawn: 50, rated: 50 })
  expect(models[0]!.byAdequacy!.slope!.value).toBeCloseTo(-1 / 4, 10)
})

test('the campaign credits the items’ source, so that its exports do', async () => {
  const { run, file } = await draftStudy()
  const credited = fileOf('credited.jsonl', plantedItems(2, 500))
  await run(itemsTask, { file: credited, license: 'cc-by-4.0', attribution: 'An exam board' })
  await run(designTask, IMPORTED)
  for (const translations of [file, credited]) await run(translateTask, { import: translations })
  const { dataset } = (await run(rateTask)).data
  expect(dataset).toMatchObject({ license: 'cc-by-4.0', attribution: 'An exam board' })
})

/** Runs the command, and kills it outright when the server calls `kill`. */
function killable(workspace: Workspace) {
  let kill = () => {}
  return {
    kill: () => kill(),
    async run(...args: string[]) {
      const child = spawn(process.execPath, [COMMAND, 'mirror', ...args, '--data', workspace.root])
      kill = () => void child.kill('SIGKILL')
      expect(await once(child, 'exit')).toEqual([null, 'SIGKILL'])
    },
  }
}

test('scoring that is killed keeps what it had done, and resumes to the same report', async () => {
  const [broken, whole] = [await translatedStudy(30), await translatedStudy(30)]
  const command = killable(broken.workspace)
  const { url } = await startPlantedModel({ intercept: (count) => void (count === 300 && command.kill()) })
  await command.run('score', 's', '--server', url)
  const { scored, earlier } = (await broken.run(scoreTask, { server: [url] })).data[0]!
  // 300 rotations are about 75 scores, of which 16 are in flight.
  expect(earlier).toBeGreaterThan(50)
  expect(scored + earlier).toBe(120)
  await whole.run(scoreTask, { server: [url] })
  expect((await broken.run(reportTask)).data.models).toEqual((await whole.run(reportTask)).data.models)
})

test('translation that is killed asks again only for what was in flight', async () => {
  const { run, workspace } = await draftStudy(10)
  const command = killable(workspace)
  const { url, requests } = await startJsonServer(({ body }, count) => {
    if (count === 30) command.kill()
    return chatReply(`${body.messages[1].content}!`)
  })
  await run(designTask, { ...IMPORTED, translatorUrl: `${url}/v1` })
  await command.run('translate', 's', '--concurrency', '2')
  expect(statusOf(workspace).translation.translated).toBeGreaterThan(2)
  expect((await run(translateTask)).data).toMatchObject({ translated: 10, roundTrips: 10 })
  const segments = 2 * (10 + 40)
  expect(requests.length - segments).toBeLessThanOrEqual(2)
  expect(browse(workspace, {}).items[0]!.roundTrip).toEqual({
    question: 'Zadanie 0?!!',
    options: ['dobrze 0!!', 'gorzej 1!!'],
  })
})

test('without node-llama-cpp, a local model says what to install', async ({ skip }) => {
  skip(existsSync('node_modules/node-llama-cpp'), 'it is installed')
  const { workspace } = await translatedStudy(2, {
    model: undefined,
    modelFile: writeFiles({ 'm.gguf': 'x' }),
  })
  vi.stubEnv('NODE_PATH', '')
  const { status, stderr } = hexapla('mirror', 'score', 's', '--data', workspace.root)
  vi.unstubAllEnvs()
  expect([status, stderr]).toEqual([1, expect.stringContaining('npm install --no-save node-llama-cpp')])
})
