import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { python, realPath } from '../testing/files.ts'
import { chrf, CHRF_SIGNATURE, chrfCounts, chrfScore, sumChrfCounts } from './chrf.ts'

const read = (name: string) => readFileSync(realPath('data/mt-pl-en', name), 'utf8')
const lines = (name: string) => read(name).trimEnd().split('\n')

test.each(['flores-test.google.en', 'flores-test.bergamot-tiny.en'])('%s scores as in sacreBLEU', (name) => {
  const { signature, reference, files } = JSON.parse(read('chrf.json'))
  const references = lines(reference)
  const counts = lines(name).map((line, index) => chrfCounts(line, references[index]!))
  expect(CHRF_SIGNATURE).toBe(signature)
  expect(counts).toHaveLength(1012)
  expect(chrfScore(sumChrfCounts(counts))).toBeCloseTo(files[name].corpus, 10)
  counts.forEach((segment, index) => expect(chrfScore(segment)).toBeCloseTo(files[name].sentences[index], 7))
})

test('odd spaces, short texts and astral characters score as in sacreBLEU', () => {
  const spaces = [...'\x1c\x1f\x85\xa0\u180e\u200a\u200b\u2028\u202f\u3000\ufeff']
  const pairs = [
    ...spaces.map((space) => [`ab${space}cd`, 'abcd']),
    ['😀😁 x', '😀😂x'],
    ['a long hypothesis', 'al'],
    ['al', 'a long reference'],
    ['something', ''],
  ]
  const script = `import json, sys, sacrebleu
print([sacrebleu.sentence_chrf(found, [wanted]).score for found, wanted in json.load(sys.stdin)])`
  const expected = JSON.parse(python(['-c', script], JSON.stringify(pairs)))
  pairs.forEach(([found, wanted], index) => expect(chrf(found!, wanted!)).toBeCloseTo(expected[index], 10))
})
