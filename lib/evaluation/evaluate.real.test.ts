import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chainEvaluation } from '../chains/evaluation.ts'
import { hexapla } from '../testing/command.ts'
import { python, realPath, scratchFolder } from '../testing/files.ts'
import { garbled, inspectedBy, rowsIn, writeSystem } from './testing/systems.ts'

const ORACLE = join(import.meta.dirname, 'testing/sacrebleu_tiers.py')

const folder = scratchFolder()
const dataset = join(folder, 'chains')
hexapla('build', 'chains', realPath('data/un/security-council'), '--out', dataset, '--no-balance')
const rows = await rowsIn(dataset)

test.each(['fr', 'zh', 'ar'])('chrF in %s is sacreBLEU’s in each tier', (language) => {
  const outputs = writeSystem(folder, language, rows, (row, index) => {
    const text = garbled(row[language]!, 3, index)
    return [text, text.replaceAll('\n', ' '), text.slice(0, 900), text + text, undefined][index % 5]
  })
  const { tiers } = JSON.parse(hexapla('evaluate', dataset, outputs, '--target', language, '--json').stdout)
  const expected = JSON.parse(python([ORACLE, dataset, outputs, language]))
  for (const tier of ['easy', 'medium', 'hard']) {
    expect(expected[tier]).toBeGreaterThan(20)
    expect(tiers[tier].chrf).toBeCloseTo(expected[tier], 10)
  }
})

test.each(['google', 'bergamot-tiny'])('chains translated by %s are flagged only once damaged', (system) => {
  const [source, reference, output] = ['pl', 'en', `${system}.en`].map((ending) =>
    readFileSync(realPath('data/mt-pl-en', `flores-test.${ending}`), 'utf8').split('\n'),
  )
  for (let start = 0; start < 1000; start += 100) {
    const chain = (lines: string[], length = 100) => lines.slice(start, start + length).join('\n')
    const flagsOf = (text: string) =>
      inspectedBy(chainEvaluation)({ source: chain(source!), reference: chain(reference!), output: text })
        .flags
    expect(flagsOf(chain(output!))).toEqual([])
    expect(flagsOf(chain(output!).replace('\n', ' '))).toEqual(['unaligned'])
    expect(flagsOf(chain(output!, 90))).toEqual(['unaligned', 'stopsEarly'])
    expect(flagsOf(chain(output!) + output![start + 99]!.repeat(6))).toEqual(['repeats'])
  }
})
