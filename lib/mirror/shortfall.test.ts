import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chatReply, startJsonServer } from '../models/testing/json-server.ts'
import { fileOf, scratchFolder } from '../testing/files.ts'
import { readPairs } from './pairs.ts'
import { studyStatus } from './status.ts'
import { getStudy } from './store.ts'
import {
  acceptTask,
  amendTask,
  designTask,
  itemsTask,
  reportTask,
  scoreTask,
  segmentsTask,
  translateTask,
} from './tasks.ts'
import { plantedItems } from './testing/planted.ts'
import { draftStudy, IMPORTED, startPlantedModel, translatedStudy } from './testing/studies.ts'

type Fixture = Awaited<ReturnType<typeof draftStudy>>
type Segment = { id: string; text: string; translation: string }

const statusOf = ({ workspace }: Fixture) => studyStatus(workspace, getStudy(workspace, 's'))
const verdictOf = async ({ run }: Fixture) => (await run(reportTask)).data.models[0]!.verdict

async function segments({ run }: Fixture, options = {}): Promise<Segment[]> {
  const out = join(scratchFolder(), 'segments.jsonl')
  await run(segmentsTask, { out, ...options })
  return readFileSync(out, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}

const sheet = (rows: Segment[], translate: (row: Segment) => string) =>
  fileOf(
    'sheet.jsonl',
    rows.map((row) => ({ ...row, translation: translate(row) })),
  )

test('scoring that fails part-way gives no verdict until it is finished, or accepted as it stands', async () => {
  const study = await translatedStudy(30)
  const accept = () => study.run(acceptTask, { missing: 'scores', reason: 'The server is gone' })
  async function scoreUpTo(requests: number) {
    const intercept = (count: number) => (count > requests ? new Response('No', { status: 400 }) : undefined)
    await expect(
      study.run(scoreTask, { server: [(await startPlantedModel({ intercept })).url] }),
    ).rejects.toThrow('400')
  }
  await expect(accept()).rejects.toThrow('planted has no scores yet')
  await scoreUpTo(330)
  const { data, summary } = await study.run(reportTask)
  expect(data.models[0]).toMatchObject({ verdict: null, unfinished: true, comparison: expect.anything() })
  expect(summary).toMatch(/No verdict.*not finished, with \d+ items without a score/)

  await accept()
  expect(await verdictOf(study)).not.toBeNull()
  expect((await study.run(reportTask)).summary).toMatch(
    /Accepted .* without a score from planted .*The server is gone/,
  )
  await scoreUpTo(90)
  expect(await verdictOf(study)).toBeNull()
  await study.run(scoreTask, { server: [(await startPlantedModel()).url] })
  expect(await verdictOf(study)).not.toBeNull()
})

test('untranslated items are named, offered alone, and can be gone without, but not those added later', async () => {
  const study = await draftStudy(6)
  const { run } = study
  const server = [(await startPlantedModel()).url]
  await run(designTask, IMPORTED)
  await expect(run(acceptTask, { missing: 'translations', reason: 'Why not' })).rejects.toThrow(
    'is translated yet',
  )
  const { summary } = await run(translateTask, { import: fileOf('some.jsonl', plantedItems(4)) })
  expect(summary).toContain('2 items without a translation (native:4, native:5)')
  await run(scoreTask, { server })
  expect([await verdictOf(study), statusOf(study).scoring[0]]).toMatchObject([null, { done: 10, total: 12 }])

  const missing = await segments(study)
  expect([...new Set(missing.map(({ id }) => id.split(':')[1]))]).toEqual(['4', '5'])
  await run(acceptTask, { missing: 'translations', reason: 'The system gave none' })
  expect(await verdictOf(study)).not.toBeNull()
  expect(statusOf(study).scoring[0]).toMatchObject({ done: 10, total: 10 })

  await run(itemsTask, { file: fileOf('more.jsonl', plantedItems(2, 50)), reason: 'More power' })
  expect([await verdictOf(study), statusOf(study).scoring[0]]).toMatchObject([null, { done: 10, total: 14 }])
  expect(
    (await run(translateTask, { import: sheet(missing, ({ text }) => `${text}!`) })).data.translated,
  ).toBe(6)
})

test('a sheet that stops within an item locks in no blanks', async () => {
  const study = await draftStudy(3)
  await study.run(designTask, IMPORTED)
  const rows = await segments(study)
  const stopped = sheet(rows, (row) => (rows.indexOf(row) < 5 ? `${row.text}!` : ''))
  const { data, summary } = await study.run(translateTask, { import: stopped })
  expect([data.translated, summary]).toEqual([1, expect.stringContaining('filled in: 1 item (native:1)')])
  const finished = await study.run(translateTask, { import: sheet(rows, ({ text }) => `${text}!`) })
  expect(finished.data).toMatchObject({ translated: 3, shortfalls: [], flags: { empty: 0 } })
})

test('a blank that was stored can be filled, and its round trip is then made again', async () => {
  const { run } = await draftStudy(1)
  const [item] = plantedItems(1)
  await run(designTask, IMPORTED)
  const blank = fileOf('blank.jsonl', [{ ...item, en: { ...item!.en, options: ['right 0', ''] } }])
  expect((await run(translateTask, { import: blank, importBack: blank })).data).toMatchObject({
    roundTrips: 1,
    flags: { empty: 1 },
  })
  const { data } = await run(translateTask, { import: fileOf('whole.jsonl', [item!]) })
  expect(data).toMatchObject({ roundTrips: 0, flags: { empty: 0 } })
})

test('the forward file is no translation back, and a wrong one can be replaced on the record', async () => {
  const study = await draftStudy(3)
  const { run, file, workspace } = study
  await run(designTask, IMPORTED)
  const forward = sheet(await segments(study), ({ text }) => `${text}!`)
  await run(translateTask, { import: forward })
  await expect(run(translateTask, { importBack: forward })).rejects.toThrow(
    'holds the translations themselves',
  )
  await expect(run(translateTask, { importBack: file })).rejects.toThrow('holds the originals')
  await run(translateTask, { importBack: file, part: 'en' })

  await expect(segments(study, { back: true })).rejects.toThrow('translated already')
  const importBack = sheet(await segments(study, { back: true, all: true }), ({ text }) => text.slice(0, -1))
  await expect(run(translateTask, { importBack })).rejects.toThrow('--replace-back')
  expect((await run(translateTask, { importBack, replaceBack: true })).data.meanChrf).toBe(100)
  expect(getStudy(workspace, 's').replacements).toMatchObject([{ items: 3 }])
})

test('a failure on the way back is named with its reason, stays open, and is asked for again', async () => {
  const study = await draftStudy(2)
  let filters = true
  const { url } = await startJsonServer(({ body: { messages } }) =>
    filters && messages[1].content === 'Zadanie 1?!'
      ? chatReply(null, 'content_filter')
      : chatReply(`${messages[1].content}!`),
  )
  await study.run(designTask, { ...IMPORTED, translatorUrl: url })
  expect((await study.run(translateTask)).summary).toContain('Refused or filtered: 1 item (native:1 back)')
  expect(statusOf(study).shortfalls[0]).toMatchObject({
    lacks: 'translation back',
    items: ['native:1'],
    accepted: false,
  })
  filters = false
  expect((await study.run(translateTask)).data).toMatchObject({ roundTrips: 2, shortfalls: [] })
})

test('an amended endpoint or parameter translates afresh, and any other amendment does not', async () => {
  const { run, workspace } = await draftStudy(1)
  const serverThatAdds = (mark: string) =>
    startJsonServer(({ body }) => chatReply(body.messages[1].content + mark + (body.seed ?? '')))
  const [first, second] = [await serverThatAdds('!'), await serverThatAdds('#')]
  const question = () => readPairs(workspace, getStudy(workspace, 's'))[0]!.pivot?.question
  await run(designTask, { ...IMPORTED, translatorUrl: first.url })
  await run(translateTask)
  await run(amendTask, { reason: 'r', twin: 'yes' })
  expect(question()).toBe('Zadanie 0?!')
  for (const [change, expected] of [
    [{ translatorUrl: second.url }, 'Zadanie 0?#'],
    [{ translatorParameter: ['seed=7'] }, 'Zadanie 0?#7'],
  ] as const) {
    expect((await run(amendTask, { reason: 'r', ...change })).summary).toContain(
      '1 item must be translated again',
    )
    await run(translateTask)
    expect(question()).toBe(expected)
  }
})
