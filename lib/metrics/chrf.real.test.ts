import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { realPath } from '../testing/files.ts'
import { CHRF, chrf, CHRF_SIGNATURE } from './chrf.ts'
import { countAll, scoreOfRows } from './metric.ts'

const read = (name: string) => readFileSync(realPath('data/mt-pl-en', name), 'utf8')
const lines = (name: string) => read(name).trimEnd().split('\n')

test.each(['flores-test.google.en', 'flores-test.bergamot-tiny.en'])('%s scores as in sacreBLEU', (name) => {
  const { signature, reference, files } = JSON.parse(read('chrf.json'))
  const references = lines(reference)
  const outputs = lines(name)
  const segments = outputs.map((line, index) => ({
    references: [references[index]!],
    outputs: [line],
    language: 'en',
  }))
  const counts = Float64Array.from(countAll([CHRF], segments)[0]!)
  expect(CHRF_SIGNATURE).toBe(signature)
  expect(outputs).toHaveLength(1012)
  expect(scoreOfRows(CHRF, counts, outputs.keys())).toBeCloseTo(files[name].corpus, 10)
  outputs.forEach((line, index) =>
    expect(chrf(line, references[index]!)).toBeCloseTo(files[name].sentences[index], 7),
  )
})
