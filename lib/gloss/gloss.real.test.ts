import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { groupBy } from '../base/collections.ts'
import { readIndex } from '../dataset/read.ts'
import { verifyTask } from '../registry/verify-task.ts'
import { fileWith, python, realPath, scratchFolder } from '../testing/files.ts'
import { runTask } from '../workspace/task.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { applyGlossTask } from './kind.ts'
import { build, documentsFile } from './testing/corpus.ts'
import { agreementWithSpacy } from './testing/spacy-agreement.ts'
import { loadTokenizer, tokenizerFile } from './tokenizer.ts'

/** The nearest to umT5's that every test machine can download. */
const TOKENIZER = process.env.HEXAPLA_TOKENIZER ?? 'google-t5/t5-small'
const cache = openWorkspace(scratchFolder())

test('noun phrases agree with spaCy’s', () => {
  expect(agreementWithSpacy()).toBeGreaterThanOrEqual(0.9)
})

test.each(['es', 'hu'])('on XL-WA %s, half of eflomal’s wrong brackets at no lower F1', async (language) => {
  const [tool, data] = [realPath('tools/score_terms.py'), realPath('data/alignment', language)]
  const { dataset } = await build([fileWith('docs.jsonl', python([tool, 'documents', data]))], {
    keepCopies: true,
  })
  const { product, eflomal } = JSON.parse(python([tool, 'score', data, dataset.folder]))
  const wrong = ({ precision, recall }: Record<string, number>) => (recall! * (100 - precision!)) / precision!
  expect(wrong(product)).toBeLessThanOrEqual(wrong(eflomal) / 2)
  expect(product.f1).toBeGreaterThanOrEqual(eflomal.f1)
})

const COUNT_IN_PYTHON = `import json, sys, tokenizers
tokenizer = tokenizers.Tokenizer.from_file(sys.argv[1])
print([len(tokenizer.encode(text).ids) for text in json.load(sys.stdin)])`

const countInPython = (file: string, texts: string[]): number[] =>
  JSON.parse(python(['-c', COUNT_IN_PYTHON, file], JSON.stringify(texts)))

const mafand = (side: string) => realPath(`data/twi/mafand/dev.${side}`)
const linesOf = (side: string) => readFileSync(mafand(side), 'utf8').trimEnd().split('\n')
const downloaded = () => tokenizerFile(TOKENIZER, cache)

test('real documents are cut by the same token counts as Python’s', async () => {
  const ids = linesOf('en').map((_, line) => Math.floor(line / 20))
  const files = [mafand('en'), mafand('twi'), fileWith('dev.ids', ids.join('\n'))]
  const [tokenizer, dictionary] = [await downloaded(), realPath('data/twi/gatitos/en_ak.tsv')]
  const { dataset, rows } = await build(files, { tokenizer, dictionary })
  const counts = countInPython(
    tokenizer,
    rows.map((row) => row.english),
  )
  expect((await readIndex(dataset)).map(({ tokens }) => tokens)).toEqual(counts)
  expect(rows.filter((row, index) => counts[index]! > 192 && row.english.includes('\n'))).toEqual([])
  await runTask(verifyTask, { folder: dataset.folder })
})

test('with byte fallback, which umT5 has and T5 lacks, Twi and emoji are counted as in Python', async () => {
  const { model, ...rest } = JSON.parse(readFileSync(await downloaded(), 'utf8'))
  const bytes = Array.from({ length: 256 }, (_, byte) => [
    `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
    0,
  ])
  const withBytes = { ...model, type: 'Unigram', byte_fallback: true, vocab: [...model.vocab, ...bytes] }
  const file = fileWith('tokenizer.json', JSON.stringify({ ...rest, model: withBytes }))
  const texts = [...linesOf('twi'), '🫶🏿 𒀀', '  - a\n\n\tb\u0301']
  const counts = await (await loadTokenizer(file))(texts)
  expect(counts).toEqual(countInPython(file, texts))
  // Four bytes for each of three characters.
  expect(counts.at(-2)).toBeGreaterThan(12)
})

test('new English gets the very chunks and brackets of a build', async () => {
  const ids = linesOf('en').map((_, line) => Math.floor(line / 20))
  const files = [mafand('en'), mafand('twi'), fileWith('dev.ids', ids.join('\n'))]
  const [tokenizer, dictionary] = [await downloaded(), realPath('data/twi/gatitos/en_ak.tsv')]
  const { dataset, rows, workspace } = await build(files, { tokenizer, dictionary })
  // In another order, so that nothing can depend on what the tagger has met before.
  const documents = [...groupBy(rows, ({ document }) => document)].reverse()
  const file = documentsFile(
    documents.map(([id, own]) => ({ id, english: own.map(({ english }) => english).join('\n') })),
  )
  const expected = documents
    .flatMap(([, own]) => own)
    .map(({ id, english_dictionary }) => ({ id, english_dictionary }))
  for (const terms of [{ dictionary }, { terms: 'dictionary' as const }]) {
    const options = { files: [file], dataset: dataset.folder, tokenizer, ...terms }
    expect((await runTask(applyGlossTask, options, { workspace })).data.rows).toMatchObject(expected)
  }
})

test('no held-out English is in training, though the corpus repeats itself', async () => {
  const { dataset, rows } = await build([realPath('data/twi/akuapem/verified_data.csv')], {
    test: 0.1,
    seed: 3,
  })
  const splits = new Map((await readIndex(dataset)).map(({ id, split }) => [id, split]))
  const bySplit = groupBy(rows, ({ id }) => splits.get(id))
  const trained = new Set(bySplit.get('train')!.map(({ english }) => english.trim().toLowerCase()))
  expect(bySplit.get('test')!.filter(({ english }) => trained.has(english.trim().toLowerCase()))).toEqual([])
  expect(bySplit.get('test')!.length / rows.length).toBeCloseTo(0.1, 3)
})

test('the storybooks are skipped, with the line at which each diverges', async () => {
  await expect(build(['en', 'tw-asan'].map((side) => realPath('data/twi/storybooks', side)))).rejects.toThrow(
    /magozwe: .* line 6 of the English, “On one morning.*\n.*animals: .* line 31 of the translation, “\* Translation: /,
  )
})
