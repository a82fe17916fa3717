import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { openLocalScorer } from '../models/local-scorer.ts'
import { bareModelName, openServerScorer } from '../models/server-scorer.ts'
import { HUB_NAME, modelFile, startLlamaServer, threads } from '../models/testing/real-model.ts'
import { hexapla } from '../testing/command.ts'
import { python, realPath, scratchFolder } from '../testing/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import type { Item } from './item.ts'
import { readPairs } from './pairs.ts'
import { defaultPrompt, rotationPrompts } from './prompts.ts'
import { letterProbabilities } from './steps/score.ts'
import { getStudy } from './store.ts'

const DRIVING = realPath('data/mcq/driving/items.jsonl')
const EXAMS = realPath('data/mcq/exams/dev_pl.jsonl')

const server = await startLlamaServer()
afterAll(() => server.stop())

describe('letter probabilities are within 0.01 of transformers', () => {
  const { pl, en_official: en } = JSON.parse(readFileSync(DRIVING, 'utf8').split('\n')[0]!)
  const templates = { native: defaultPrompt('pl', 'native'), pivot: defaultPrompt('en', 'pivot') }
  const promptsOf = (item: object, side: 'native' | 'pivot') =>
    rotationPrompts(item as Item, side, templates)!
  const items = [
    promptsOf({ native: pl }, 'native'),
    promptsOf({ native: pl, pivot: en }, 'pivot'),
    promptsOf({ native: { question: 'Czy 0,5 < ⅔?', options: ['Tak', 'Nie'] } }, 'native'),
    promptsOf({ native: { question: '2 + 3?', options: [...'345678'] } }, 'native'),
  ]
  let expected: number[]
  beforeAll(() => {
    const oracle = join(import.meta.dirname, '../models/testing/letters.py')
    expected = JSON.parse(python([oracle, HUB_NAME], JSON.stringify(items))).flat(2)
  }, 600_000)

  const scorers = {
    locally: (reusePrefix: boolean) => openLocalScorer(modelFile(), { reusePrefix, threads }),
    'through the server': (reusePrefix: boolean) =>
      openServerScorer(server.url, bareModelName(modelFile()), { reusePrefix }),
  }
  for (const [where, open] of Object.entries(scorers)) {
    test.for([true, false])(`${where}, reusing the prefix: %s`, async (reusePrefix, { annotate }) => {
      const scorer = await open(reusePrefix)
      const found: number[] = []
      for (const prompts of items) found.push(...(await letterProbabilities(scorer, prompts)).flat())
      await scorer.close()
      const largest = Math.max(...expected.map((value, index) => Math.abs(value - found[index]!)))
      await annotate(`The largest of ${expected.length} differences is ${largest.toFixed(4)}.`)
      expect(largest).toBeLessThan(0.01)
    })
  }
})

function commandsOf(study: string) {
  const workspace = openWorkspace(scratchFolder())
  function run(step: string, ...args: (string | number)[]) {
    const { status, stdout, stderr } = hexapla(
      'mirror',
      step,
      study,
      ...args.map(String),
      '--data',
      workspace.root,
      '--json',
    )
    expect(status, stderr).toBe(0)
    return JSON.parse(stdout)
  }
  return { run, pairs: () => readPairs(workspace, getStudy(workspace, study)) }
}

test('a small study of the driving test goes from design to verdict', () => {
  const { run } = commandsOf('driving')
  run('items', DRIVING, '--size', 6)
  run(
    'reference',
    DRIVING,
    '--set',
    'official',
    '--part',
    'en_official',
    '--translated',
    'professionally',
    '--size',
    3,
  )
  run(
    'design',
    '--model-file',
    modelFile(),
    '--translator',
    'unnamed',
    '--translator-version',
    'as published',
  )
  const { translated } = run('translate', '--import', DRIVING, '--part', 'en_mt')
  if (translated < 6) run('accept', 'translations', '--reason', 'The published data lacks them')
  run('score', '--threads', threads)
  const {
    models: [model],
    notes,
  } = run('report')
  expect(model).toMatchObject({
    verdict: expect.any(String),
    missing: 6 - translated,
    pooled: { items: translated },
    runners: ['node-llama-cpp'],
  })
  expect(notes).toContainEqual(expect.stringContaining('official shares 3 items'))
  expect(model.audit).toHaveLength(4)
})

test.each([
  ['a local model', ['--translator-file', modelFile()]],
  [
    'an endpoint',
    ['--translator', 'smol', '--translator-version', '1', '--translator-url', `${server.url}/v1`],
  ],
])('%s takes an exam item through the translate step', (_, translator) => {
  const { run, pairs } = commandsOf('exams')
  run('items', EXAMS, '--where', 'id=5ffb445b-7726-11ea-9116-54bef70b159e')
  run('design', '--model-file', modelFile(), ...translator)
  // A model this small cannot translate Polish, and runs on when it translates back. Its output is kept as it is.
  expect(run('translate', '--threads', threads)).toMatchObject({ translated: 1 })
  const { pivot } = pairs()[0]!
  expect(pivot!.question).toMatch(/typogra/)
  expect(pivot!.options).toEqual(Array(4).fill(expect.stringMatching(/\S/)))
})
