import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../testing/files.ts'
import { runTask } from '../workspace/task.ts'
import { exportGlossTask } from './kind.ts'
import { nllbCodeOf } from './nllb.ts'
import { build, documentsFile, EXAMPLE, modelThatSays, readJsonLines } from './testing/corpus.ts'

async function exported(folder: string, as: 'umt5' | 'nllb' | 'glossary', name = 'out.jsonl') {
  const out = join(scratchFolder(), name)
  await runTask(exportGlossTask, { folder, as, out })
  return out
}

async function languagesOf(folder: string) {
  const [[umt5], [nllb]] = [
    readJsonLines(await exported(folder, 'umt5')),
    readJsonLines(await exported(folder, 'nllb')),
  ]
  return [umt5.input.split(':')[0], nllb.tgt_lang]
}

test.each([
  ['twi_Latn', 'Twi'],
  ['ewe_Latn', 'Ewe'],
  ['arb_Arab', 'Arabic'],
])('FLORES’s column for %s gives the prompt and NLLB’s code', async (code, name) => {
  const row = { sentence_eng_Latn: EXAMPLE.english, [`sentence_${code}`]: EXAMPLE.twi }
  const { dataset } = await build([documentsFile([row])])
  expect(await languagesOf(dataset.folder)).toEqual([`translate English to ${name}`, code])
})

test.each([
  ['ak-Latn', 'Twi', 'twi_Latn'],
  ['ee-Latn', 'Ewe', 'ewe_Latn'],
  ['ak', 'Akan', 'aka_Latn'],
])('a dataset stored with %s exports as %s', async (stored, name, code) => {
  const { folder, manifest } = (await build([documentsFile([EXAMPLE])])).dataset
  const texts = [
    { column: 'english', language: 'en-Latn' },
    { column: 'twi', language: stored },
  ]
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...manifest, texts }))
  expect(await languagesOf(folder)).toEqual([`translate English to ${name}`, code])
})

test('NLLB’s codes go by language, script and region', () => {
  const codes = {
    ko: 'kor_Hang',
    zh: 'zho_Hans',
    'zh-TW': 'zho_Hant',
    sw: 'swh_Latn',
    fa: 'pes_Arab',
    'fa-AF': 'prs_Arab',
    'pt-BR': 'por_Latn',
    'sr-Latn': undefined,
    gaa: undefined,
  }
  expect(Object.keys(codes).map(nllbCodeOf)).toEqual(Object.values(codes))
})

test('the glossary exports as TBX, and training pairs do not', async () => {
  const { folder } = (await build([documentsFile([EXAMPLE])], await modelThatSays({ nation: 'ɔman' })))
    .dataset
  expect(readFileSync(await exported(folder, 'glossary', 'terms.tbx'), 'utf8')).toMatch(
    /xml:lang="en"[^]*<term>nation<\/term>[^]*xml:lang="tw"[^]*<term>ɔman<\/term>/,
  )
  await expect(exported(folder, 'umt5', 'pairs.tbx')).rejects.toThrow('TBX holds a glossary')
})
