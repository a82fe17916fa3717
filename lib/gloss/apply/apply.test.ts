import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { z } from 'zod'
import { chatReply, startJsonServer } from '../../models/testing/json-server.ts'
import { fileWith, scratchFolder } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { applyGlossTask } from '../kind.ts'
import { build, documentsFile, EXAMPLE, modelThatSays, readJsonLines } from '../testing/corpus.ts'
import type { applyOptions } from './options.ts'

const dictionary = fileWith('d.tsv', 'man\tonipa\nman\tɔbarima\nriver\tasuo\n')
const STORY =
  '# The river\n\n  - The man saw the river if x<5.\n\n\n---\n\nThe old nation sleeps in the deep night.'

const apply = (options: z.input<typeof applyOptions>) =>
  runTask(applyGlossTask, { tokenizer: 'words', ...options }, { workspace: openWorkspace(scratchFolder()) })

async function translator(answer: (text: string) => string | null) {
  const { url } = await startJsonServer(({ body }) => chatReply(answer(body.messages.at(-1).content)))
  return { translator: 'mock', translatorUrl: url }
}

test('the rows equal those of a build, with its choice among candidates and its limit', async () => {
  const file = documentsFile([EXAMPLE, { id: 'story', english: STORY, twi: STORY }])
  const { rows, dataset } = await build([file], { dictionary, maxTokens: 8 })
  const out = join(scratchFolder(), 'out.jsonl')
  await apply({ files: [file], dictionary, dataset: dataset.folder, out })
  expect(readJsonLines(out)).toEqual(
    rows.map(({ english, english_dictionary, id, document }) => ({
      english,
      english_dictionary,
      id,
      document,
    })),
  )
  expect(rows.map((row) => row.english_dictionary)).toContain('  - The <ɔbarima> saw the <asuo> if x\\<5.')
  const alone = await apply({ text: EXAMPLE.english, dictionary })
  expect(alone.data.text).toBe('The <onipa> loves the nation and Kumasi.')
  expect(alone.summary).toContain('the first was taken for 1 phrase')
})

test('a dataset gives its dictionary’s entries, and what it learned from training alone', async () => {
  const heldOut = { id: 'b', split: 'test', english: 'The farmer sleeps.', twi: 'Okuafo no da.' }
  const model = await modelThatSays({ man: 'Ɔbarima', nation: 'ɔman', farmer: 'Okuafo' })
  const { dataset } = await build([documentsFile([EXAMPLE, heldOut])], {
    dictionary: fileWith('d.tsv', 'man\tonipa'),
    ...model,
  })
  const bracketed = async (terms?: 'dictionary' | 'learned') =>
    (await apply({ text: 'The man saw the farmer and the nation.', dataset: dataset.folder, terms })).data
      .text
  expect(await bracketed()).toBe('The <onipa> saw the farmer and the <ɔman>.')
  expect(await bracketed('dictionary')).toBe('The <onipa> saw the farmer and the nation.')
  expect(await bracketed('learned')).toBe('The <Ɔbarima> saw the farmer and the <ɔman>.')
})

test('a translator’s chunks are cleaned and put together again, and dropped terms are named', async () => {
  const model = await translator((text) => text.replace('the <asuo>', 'it').replaceAll('The', 'No').trim())
  const out = join(scratchFolder(), 'story.md')
  const { summary, data } = await apply({
    files: [fileWith('story.md', STORY)],
    dictionary,
    maxTokens: 8,
    out,
    ...model,
  })
  expect(readFileSync(out, 'utf8')).toBe(
    '# No asuo\n\n  - No onipa saw it if x<5.\n\n\n---\n\nNo old nation sleeps in the deep night.\n',
  )
  expect(summary).toContain('dropped 1 of the 3 terms: asuo (story-2)')
  expect(data.rows[1]!.dropped).toEqual(['asuo'])
})

test('a text file keeps its lines, and a chunk that fails is reported', async () => {
  const model = await translator((text) => (text.includes('nation') ? null : 'One\ntwo'))
  const files = [fileWith('news.txt', 'The man.\n\nThe nation.\n')]
  const out = join(scratchFolder(), 'out.parquet')
  const { data, summary } = await apply({ files, dictionary, documents: true, out, ...model })
  expect(data.text).toBe('One two\n\nThe nation.')
  expect(data.rows.map(({ translation }) => translation)).toEqual(['One two', '', null])
  expect(summary).toMatch(/1 chunk \(news-3-1\)/)
})

test.each([
  [{ text: 'A man.' }, 'Give the terms'],
  [{ dictionary }, 'either files of English'],
  [{ text: ' \n', dictionary }, 'no English'],
  [{ text: 'A man.', dictionary, out: 'out.csv' }, 'should end in'],
  [{ text: 'A man.', dictionary, out: fileWith('old.md', 'mine') }, 'exists'],
])('refuses %j', async (options, message) => {
  await expect(apply(options)).rejects.toThrow(message)
})
