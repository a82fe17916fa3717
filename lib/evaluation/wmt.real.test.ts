import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hexapla } from '../testing/command.ts'
import { fileWith, python, realPath, scratchFolder } from '../testing/files.ts'

const WMT = realPath('data/wmt24/txt')
const ORACLE = join(import.meta.dirname, 'testing/sacrebleu_scores.py')

const filesIn = (folder: string, prefix = '') =>
  readdirSync(join(WMT, folder))
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(WMT, folder, name))

function evaluate(...args: string[]) {
  const { stdout, stderr } = hexapla('evaluate', ...args, '--json')
  expect(stdout, stderr).not.toBe('')
  return JSON.parse(stdout)
}

test.each([
  ['cs', 26, 1],
  ['de', 3, 2],
  ['zh', 3, 1],
])(
  'every system of WMT24 in %s scores as in sacreBLEU, from files and imported',
  (language, systems, references) => {
    const [first, ...others] = filesIn('references', `en-${language}`)
    const outputs = filesIn(`system-outputs/en-${language}`)
    const blanks = [fileWith('empty.txt', '\n'.repeat(998)), fileWith('blank.txt', ' \t\u3000\n'.repeat(998))]
    const given = { language, references: [first, ...others], outputs: [...outputs, ...blanks] }
    const expected = JSON.parse(python([ORACLE], JSON.stringify(given)))
    const dataset = join(scratchFolder(), 'wmt')
    hexapla('import', WMT, '--pair', `en-${language}`, '--out', dataset)

    const bare = evaluate(
      first!,
      ...given.outputs,
      ...others.flatMap((path) => ['--reference', path]),
      '--target',
      language,
    )
    const imported = evaluate(dataset)
    expect([bare.systems.length, imported.systems.length, imported.references.length]).toEqual([
      systems + 2,
      systems,
      references,
    ])
    expect(imported.units).toMatchObject({ kind: 'documents', count: 171 })
    for (const scored of [...bare.systems, ...imported.systems]) {
      for (const metric of ['chrf', 'chrfpp', 'bleu'])
        expect(scored[metric]).toBeCloseTo(expected[scored.system][metric], 8)
    }
  },
  180_000,
)
