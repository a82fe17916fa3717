import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openDataset } from '../dataset/open.ts'
import { readRows, readStored } from '../dataset/read.ts'
import { audit, clean, importFiles, verify } from '../index.ts'
import { auditScope } from '../registry/audit.ts'
import { collect } from '../testing/collect.ts'
import { fileOf, jsonLines, scratchFolder, writeFiles } from '../testing/files.ts'
import { receiveAnswers } from '../workspace/answers/store.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { internalLink } from './decisions.ts'
import { findAudit } from './results.ts'
import { faultyPairs, madeUpPairs } from './testing/corpus.ts'
import { keyOf } from './units.ts'

async function corpus(splits: Record<string, object[]>) {
  const workspace = openWorkspace(scratchFolder())
  const files = Object.entries(splits).map(([split, rows]) => [`${split}.jsonl`, jsonLines(rows)])
  const { data: dataset } = await importFiles({ files: writeFiles(Object.fromEntries(files)) }, { workspace })
  async function audited(options = {}) {
    const out = join(scratchFolder(), 'out.jsonl')
    const { data } = await audit({ folder: dataset.folder, out, ...options }, { workspace })
    const rows = readFileSync(out, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const flagged = (flag: string) => rows.filter(({ flags }) => flags.includes(flag)).map(({ id }) => id)
    return { summary: data, rows, flagged }
  }
  async function cleaned(options = {}) {
    const { data } = await clean({ folder: dataset.folder, out: scratchFolder(), ...options }, { workspace })
    await verify({ folder: data.folder }, { workspace })
    const changes = await collect(readStored(data, 'changes.parquet'))
    const done = changes.map(({ id, change, reason }) => `${id} ${change} ${reason}`)
    return { manifest: data.manifest, rows: await collect(readRows(data)), done }
  }
  return { workspace, dataset, audited, cleaned }
}

test('each fault gets its flag, and sound rows get none', async () => {
  const { rows, flagged } = await (await corpus({ train: faultyPairs() })).audited()
  expect(flagged('misaligned')).toEqual(expect.arrayContaining(['r10', 'r50', 'r52', 'r54', 'r55']))
  expect(rows[52].evidence[0]).toMatchObject({ shift: 1 })
  expect(rows[10].evidence[0].marks.en.length).toBeGreaterThan(0)
  expect(flagged('cut-short')).toContain('r70')
  expect(flagged('untranslated')).toEqual(['r80'])
  expect(flagged('empty')).toEqual(['r90'])
  expect(flagged('wrong-language')).toContain('r100')
  expect(flagged('numbers')).toEqual(['r110'])
  expect(flagged('damaged')).toEqual(['r120', 'r160'])
  expect(flagged('duplicate')).toEqual(['r130', 'r140'])
  expect(rows.slice(170).filter(({ flags }) => flags.length > 0)).toEqual([])
})

test('a small corpus and a single text are told which checks were not made', async () => {
  const rows = madeUpPairs(5)
  const small = await (await corpus({ train: rows })).audited()
  expect(small.summary.skipped.join()).toMatch(/Misaligned.*there are 5/)
  const single = await (await corpus({ train: [...rows, rows[0]!].map(({ en }) => ({ en })) })).audited()
  expect(single.summary.skipped.join()).toContain('only one text')
  expect(single.summary.flags.duplicate).toBe(1)
})

test('a leak leaves training, and never the test', async () => {
  const rows = madeUpPairs(12)
  const test = [rows[10]!, { ...rows[11]!, en: rows[2]!.en.toUpperCase() }, { ...rows[3]!, id: 'copy' }]
  const { audited, cleaned } = await corpus({ train: rows.slice(0, 10), test })
  const against = fileOf('outside.jsonl', [{ text: rows[4]!.tw }, { text: rows[10]!.en }])
  expect((await audited()).flagged('leaked').sort()).toEqual(['copy', 'r11', 'r2', 'r3'])
  const { done } = await cleaned({ against, drop: ['duplicate'] })
  expect(done).toEqual(['r2 dropped leaked', 'r3 dropped leaked', 'r4 dropped leaked'])
})

test('clean does only what is certain or asked for, and decisions outlast a rename and a second audit', async () => {
  const rows = faultyPairs()
  const { workspace, dataset, audited, cleaned } = await corpus({ train: rows })
  expect((await cleaned()).done).toEqual(['r90 dropped empty', 'r130 dropped duplicate'])

  const decisions = {
    5: { verdict: 'drop' },
    90: { verdict: 'edit', texts: { tw: 'Aane.' } },
    130: { verdict: 'keep' },
  }
  const answers = Object.entries(decisions).map(([row, value]) => {
    const { id, en, tw } = rows[+row]!
    return { id, key: keyOf({ id, line: 0, texts: [en, tw] }), value, madeAt: 1 }
  })
  const link = internalLink(auditScope(workspace, dataset), 'owner')
  receiveAnswers(workspace, link.id, { answers, since: '' }, (_, value) => value)
  const folder = `${dataset.folder}-renamed`
  renameSync(dataset.folder, folder)
  expect(findAudit(auditScope(workspace, await openDataset(folder)))).toBeDefined()
  await audited({ folder })

  const after = await cleaned({ folder, drop: ['untranslated'], mendLetters: true })
  expect(after.done).toEqual([
    'r5 dropped decision',
    'r80 dropped untranslated',
    'r90 edited decision',
    'r120 mended damaged',
  ])
  expect(after.rows.find(({ id }) => id === 'r90')).toMatchObject({ tw: 'Aane.' })
  expect(after.rows.find(({ id }) => id === 'r120')!.tw).toMatch(/^ɛ/)
  expect(after.manifest.statistics.cleaning).toMatchObject({ read: 400, kept: 398, dropped: 2 })
})

test('an audit that stops half-way leaves the earlier one', async () => {
  const { workspace, dataset, audited } = await corpus({ train: madeUpPairs(5) })
  const { summary } = await audited()
  const progress = ({ stage }: { stage: string }) => {
    if (stage === 'Checking') throw new Error('Stopped')
  }
  await expect(audit({ folder: dataset.folder }, { workspace, progress })).rejects.toThrow('Stopped')
  expect(findAudit(auditScope(workspace, dataset))).toEqual(summary)
})

test('chains are audited and cleaned line by line', async () => {
  const lines = madeUpPairs(4)
  const en = lines.map((line) => line.en)
  const fr = lines.map((line, index) => (index === 2 ? line.en : line.tw))
  const chain = { id: 'c', year: '2000', domain: 'x', source_documents: 'a', difficulty: 'easy' }
  const text = { en: en.join('\n'), fr: fr.join('\n'), word_count_en: en.join(' ').split(' ').length }
  const { audited, cleaned } = await corpus({ train: [{ ...chain, ...text }] })
  expect((await audited()).rows[2]).toMatchObject({ id: 'c', line: 3, flags: ['untranslated'] })
  const { rows, manifest } = await cleaned({ drop: ['untranslated'] })
  expect(manifest.kind).toBe('chains')
  expect(rows[0]).toMatchObject({ en: en.toSpliced(2, 1).join('\n'), fr: fr.toSpliced(2, 1).join('\n') })
})

test('glossary chunks keep their brackets when letters are mended', async () => {
  const chunk = {
    english: 'The nation is good.',
    english_pretranslated: 'The <ɔman> is good.',
    twi_bracketed: 'Yεn <ɔman> yε.',
    twi: 'Yεn ɔman yε.',
  }
  const { rows, manifest } = await (await corpus({ train: [chunk] })).cleaned({ mendLetters: true })
  expect(manifest.kind).toBe('gloss')
  expect(rows[0]).toMatchObject({ twi: 'Yɛn ɔman yɛ.', twi_bracketed: 'Yɛn <ɔman> yɛ.' })
})
