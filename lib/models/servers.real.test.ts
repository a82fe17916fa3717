import { expect, onTestFinished, test } from 'vitest'
import { smallChains } from '../evaluation/testing/datasets.ts'
import { build, documentsFile, EXAMPLE } from '../gloss/testing/corpus.ts'
import { designTask, translateTask } from '../mirror/tasks.ts'
import { draftStudy, IMPORTED } from '../mirror/testing/studies.ts'
import { hexapla } from '../testing/command.ts'
import { scratchFolder } from '../testing/files.ts'
import { modelFile, startLlamaServer, startOllama, threads } from './testing/real-model.ts'
import { translateAll } from './translate-all.ts'
import type { TranslatorSettings } from './translator.ts'

const SHORT = 'Good morning.'
/** Each digit and each space is a token. */
const numbers = (count: number, first = 100) =>
  Array.from({ length: count }, (_, index) => first + index).join(' ')

async function translate(texts: Record<string, string>, settings: TranslatorSettings) {
  const sources = Object.entries(texts).map(([id, text]) => ({ id, text }))
  const outputs: Record<string, string> = {}
  const save = (id: string, text: string) => (outputs[id] = text)
  const { failures, notes } = await translateAll(
    { sources, total: sources.length, from: 'en', to: 'fr', save },
    { prompt: 'Translate into {to}.', ...settings },
    { workspace: { cache: scratchFolder() }, progress() {} },
  )
  return { outputs, notes, failures: Object.fromEntries(failures.map((failure) => [failure.id, failure])) }
}

function endpoint({ url, stop }: { url: string; stop: () => unknown }) {
  onTestFinished(async () => void (await stop()))
  return { translator: 'smol', translatorUrl: `${url}/v1` }
}

test('llama-server: a shared context that overflows, a text past it, and the output cap', async () => {
  const server = endpoint(await startLlamaServer({ 'ctx-size': 256, predict: 12 }))
  const crowd = { a: numbers(20, 100), b: numbers(20, 200), c: numbers(20, 300) }
  const { outputs, failures, notes } = await translate({ ...crowd, long: numbers(80), short: SHORT }, server)
  expect(notes).toEqual([expect.stringContaining('one at a time')])
  expect(failures).toMatchObject({
    a: { reason: 'cut' },
    b: { reason: 'cut' },
    c: { reason: 'cut' },
    long: { reason: 'too-long', message: expect.stringContaining('256 tokens') },
  })
  expect(Object.keys(outputs)).toEqual(['short'])
})

test('a local model says what llama-server says', async () => {
  const texts = { short: SHORT, repetitive: 'The cat sees the cat.' }
  const served = await translate(texts, endpoint(await startLlamaServer()))
  const local = await translate(texts, { translatorFile: modelFile(), threads })
  expect(Object.keys(served.outputs)).toEqual(Object.keys(texts))
  expect(local.outputs).toEqual(served.outputs)
})

test('Ollama: a prompt that it cuts, at once or as the reply grows, is refused with the setting’s name', async () => {
  const server = endpoint(await startOllama(scratchFolder(), 96, 24))
  const { outputs, failures } = await translate(
    { long: numbers(40), tight: numbers(18), short: SHORT },
    server,
  )
  expect(failures.long!.message).toMatch(/cut the prompt to 96 tokens.*OLLAMA_CONTEXT_LENGTH/)
  expect(failures.tight!.message).toMatch(/outgrew its context of 96 tokens.*num_ctx/)
  expect(Object.keys(outputs)).toEqual(['short'])
})

test.each([
  ['Ollama', () => startOllama(scratchFolder(), 32, 2), /Too long for the context.*OLLAMA_CONTEXT_LENGTH/],
  [
    'llama-server',
    () => startLlamaServer({ 'ctx-size': 256, predict: 2 }),
    /Cut off by the output cap|Too long/,
  ],
])('each command says why it takes nothing from a starved %s', async (_, start, reason) => {
  const { translator, translatorUrl } = endpoint(await start())
  const { folder, context } = await smallChains()
  const flags = [
    '--translator',
    translator,
    '--translator-url',
    translatorUrl,
    '--data',
    context.workspace.root,
  ]
  const { status, stderr } = hexapla('translate', folder, '--target', 'fr', '--size', '1', ...flags)
  expect([status, stderr]).toEqual([1, expect.stringMatching(reason)])

  const { run } = await draftStudy(1)
  await run(designTask, { ...IMPORTED, translator, translatorUrl })
  await expect(run(translateTask)).rejects.toThrow(reason)

  const aligner = { aligner: 'model', endpoint: translatorUrl, model: translator } as const
  await expect(build([documentsFile([EXAMPLE])], aligner)).rejects.toThrow(reason)
})
