import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { startJsonServer } from '../models/testing/json-server.ts'
import { fileWith, scratchFolder } from '../testing/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { joinLines, packDocuments } from './packing.ts'
import { build, EXAMPLE, documentsFile } from './testing/corpus.ts'
import { loadTokenizer, tokenizerFile } from './tokenizer.ts'

afterEach(() => vi.unstubAllEnvs())

test.each([0, 3])('chunks are the longest that fit, when a line break costs %i tokens', async (cost) => {
  const tokens = (text: string) => 1 + text.replaceAll('\n', '-'.repeat(cost)).length
  const line = fc.record({
    english: fc.stringMatching(/^a{1,25}$/),
    twi: fc.constant('b'),
    breaks: fc.integer({ min: 1, max: 2 }),
  })
  const property = fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 30 }), async (lines) => {
    const size = (from: number, to: number) => tokens(joinLines(lines.slice(from, to), 'english'))
    const packs = (await packDocuments([lines], 20, async (texts) => texts.map(tokens)))[0]!
    expect([0, ...packs.map(({ to }) => to)]).toEqual([...packs.map(({ from }) => from), lines.length])
    for (const { from, to, tokens } of packs) {
      expect(tokens).toBe(size(from, to))
      if (to - from > 1) expect(tokens).toBeLessThanOrEqual(20)
      if (to < lines.length) expect(size(from, to + 1)).toBeGreaterThan(20)
    }
  })
  await fc.assert(property, { seed: 1 })
})

const BYTE_FALLBACK = {
  truncation: { direction: 'Right', max_length: 2, strategy: 'LongestFirst', stride: 0 },
  model: {
    type: 'Unigram',
    unk_id: 0,
    byte_fallback: true,
    vocab: ['<unk>', 'man', '<0xC9>', '<0x94>'].map((piece) => [piece, -1]),
  },
}

test('a tokenizer is downloaded once, falls back to bytes, and never truncates', async () => {
  const hub = await startJsonServer(() => BYTE_FALLBACK)
  vi.stubEnv('HF_ENDPOINT', hub.url)
  const workspace = openWorkspace(scratchFolder())
  await tokenizerFile('some/model', workspace)
  const count = await loadTokenizer(await tokenizerFile('some/model', workspace))
  expect(await count(['man', 'ɔman'])).toEqual([1, 3])
  expect(hub.requests.map(({ path }) => path)).toEqual(['/some/model/resolve/main/tokenizer.json'])
})

test('a tokenizer that cannot be had is an error, not a fallback', async () => {
  vi.stubEnv('HF_ENDPOINT', (await startJsonServer(() => new Response('', { status: 404 }))).url)
  const workspace = openWorkspace(scratchFolder())
  await expect(tokenizerFile('some/model', workspace)).rejects.toThrow(
    /some\/model cannot be downloaded.*404.*"words"/,
  )
  await expect(tokenizerFile('lost.json', workspace)).rejects.toThrow('lost.json does not exist')
  const tokenizer = fileWith('other.json', '{}')
  await expect(build([documentsFile([EXAMPLE])], { tokenizer })).rejects.toThrow(
    'other.json is not a tokenizer.json',
  )
})
