import { describe, expect, test } from 'vitest'
import { openDataset } from '../dataset/open.ts'
import { receiveRatings } from '../ratings/annotator.ts'
import { readItems } from '../ratings/store.ts'
import { answer } from '../ratings/testing/campaigns.ts'
import * as reports from '../registry/evaluation-reports.ts'
import { evaluateTask } from '../registry/evaluation.ts'
import { fileWith, scratchFolder } from '../testing/files.ts'
import { listLinks } from '../workspace/links.ts'
import { runTask } from '../workspace/task.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { campaignOptions, comparisonOptions, contrastOptions } from './options.ts'
import { importedRows, testSetRows } from './testing/datasets.ts'
import { piecesOf } from './words.ts'

const rows = testSetRows()
const column = (name: string) => rows.map((row) => row[name]!)
const lines = (name: string, texts: readonly unknown[]) =>
  fileWith(name, texts.map((text) => `${text}\n`).join(''))
const reference = lines('ref.txt', column('reference_fr'))
const [careful, hasty] = ['careful', 'hasty'].map((name) => lines(`${name}.txt`, column(`${name}_fr`)))
const elsewhere = { workspace: openWorkspace(scratchFolder()) }
const run = (dataset: string, outputs: (string | undefined)[], options = {}, context = elsewhere) =>
  runTask(evaluateTask, { dataset, outputs: outputs as string[], ...options }, context)
const imported = await importedRows(rows)

describe('bare files', () => {
  test('are ranked, and score as the same texts do in a dataset', async () => {
    const documents = lines(
      'docs',
      rows.map(({ domain, document }) => `${domain}\t${document}`),
    )
    const { data } = await run(reference, [hasty, careful], { target: 'fr', documents, by: 'domain' })
    expect(data.ranking).toMatchObject([
      { system: 'careful', ranks: [1, 1], cluster: 1 },
      { system: 'hasty', ranks: [2, 2], cluster: 2 },
    ])
    expect(data.differences).toMatchObject([{ first: 'hasty', second: 'careful', p: 1 / 1001 }])
    expect(data.units).toEqual({ kind: 'documents', documents: 30, count: 30 })
    const { data: own } = await run(imported.folder, [], { by: 'domain' })
    const { scores, groups } = data.systems[1]!
    expect(own.systems[0]).toMatchObject({
      system: 'careful_fr',
      scores,
      groups: { civil: { scores: groups!.civil!.scores } },
    })
  })

  test('take further references, and Windows line ends', async () => {
    const saved = fileWith('saved.txt', `\uFEFF${column('hasty_fr').join('\r\n')}`)
    const { data } = await run(reference, [saved], { reference: [hasty] })
    expect([data.chrf, data.chrfpp, data.bleu, data.signature]).toEqual([
      100,
      100,
      100,
      expect.stringContaining('nrefs:2'),
    ])
  })

  test('say if their accents are decomposed', async () => {
    const { data } = await run(reference, [
      careful,
      lines(
        'mac',
        column('reference_fr').map((text) => text.normalize('NFD')),
      ),
    ])
    expect(data.notes).toEqual([expect.stringMatching(/decomposed accents.*: \d+ of mac\.$/)])
  })

  test('in Chinese are tokenized for it, unless another language is named', async () => {
    const chinese = lines(
      'zh.txt',
      testSetRows('zh').map((row) => row.reference_zh),
    )
    expect((await run(chinese, [chinese])).summary).toMatch(/tokenized for "zh".*tok:zh/s)
    expect((await run(chinese, [chinese], { target: 'en' })).summary).toContain('tok:13a')
  })

  test('are flagged where they are empty, copy the source, stop early or repeat themselves', async () => {
    const faulty = column('reference_fr')
    faulty.splice(
      0,
      4,
      ' ',
      rows[1]!.source_en.toUpperCase(),
      faulty[2]!.slice(0, 20),
      `${faulty[3]} `.repeat(9),
    )
    const { data } = await run(reference, [lines('faulty', faulty)], {
      sourceFile: lines('src', column('source_en')),
    })
    expect(data.flagged).toEqual({ missing: ['1'], copies: ['2'], stopsEarly: ['3'], repeats: ['4'] })
  })

  test.each([
    [[lines('short.txt', ['a', 'b'])], {}, `short.txt has 2 lines, but ref.txt has ${rows.length} lines`],
    [[hasty], { reference: [lines('b.txt', ['a'])] }, `has 1 line, but ${reference} has ${rows.length}`],
    [[], {}, 'Give the systems’ outputs'],
    [[hasty], { view: 'domain=civil' }, '--view is for a dataset'],
    [[hasty], { metric: 'ter' }, 'Choose from: chrf, chrfpp, bleu'],
    [[hasty], { by: 'domain' }, '--by cannot be "domain"'],
    [[hasty], { target: 'Frnch!' }, 'not a language'],
  ])('are refused with the cause: %#', async (outputs, options, message) => {
    await expect(run(reference, outputs, options)).rejects.toThrow(message)
  })
})

describe('a table', () => {
  test('takes line-aligned outputs, for all its rows or for a view', async () => {
    const social = rows.filter(({ domain }) => domain === 'social')
    const part = lines(
      'part.txt',
      social.map((row) => row.reference_fr),
    )
    await expect(run(imported.folder, [part])).rejects.toThrow(
      `has ${social.length} lines, but test-set has ${rows.length} rows`,
    )
    expect((await run(imported.folder, [part], { view: 'domain=social' })).data).toMatchObject({
      rows: social.length,
      bleu: 100,
    })
    const table = lines('table.txt', ['id\ttranslation', `p1\t${rows[0]!.reference_fr}`])
    expect((await run(imported.folder, [table], { subset: true })).data).toMatchObject({ rows: 1, chrf: 100 })
  })

  test('is averaged over a facet', async () => {
    const { bleu, groups } = (await run(imported.folder, [], { by: 'domain', average: 'domain' })).data
    expect(bleu).toBeCloseTo((groups!.civil!.bleu! + groups!.social!.bleu!) / 2, 10)
  })

  test('prints its tables for a paper', async () => {
    expect((await run(imported.folder, [], { format: 'latex', metric: 'BLEU' })).summary).toMatch(
      /careful\\_fr & 1 & 1.*\\midrule\nhasty.*Ranking by BLEU/s,
    )
  })
})

describe('outside scores', () => {
  const numbers = (name: string, level: number) =>
    lines(
      name,
      rows.map((_, row) => level + (row % 2) / 100),
    )

  test('come as one number a line, and rank like any metric', async () => {
    const scores = [
      numbers('careful.comet.txt', 0.7),
      numbers('comet-hasty', 0.8),
      numbers('careful.metricx', 1),
      numbers('hasty.metricx', 4),
    ]
    const { data, summary } = await run(reference, [careful, hasty], { scores, metric: 'comet' })
    expect(data.ranking).toMatchObject([
      { system: 'hasty', mean: expect.closeTo(0.805, 3), ranks: [1, 1] },
      {},
    ])
    expect(data.systems[0]).toMatchObject({ comet: expect.closeTo(0.705, 3) })
    expect(data.metrics.at(-1)!.ranking[0]!.system).toBe('careful')
    expect(summary).toContain('metricx was scored elsewhere, and lower is taken as better')
  })

  test('come as a table, and hold only while the output is the one that was scored', async () => {
    const { folder, context } = await importedRows(rows)
    const table = lines('scores.csv', [
      'System;ID;kiwi;remark',
      ...rows.map(({ id }) => `careful;${id};0,5;checked`),
    ])
    await run(folder, [careful], { scores: [table] }, context)
    expect((await run(folder, [], { system: ['careful'] }, context)).data.scores.kiwi).toBe(0.5)
    const { data } = await run(
      folder,
      [lines('careful', column('careful_fr').with(0, 'Autre'))],
      { overwrite: true },
      context,
    )
    expect(data.notes.join()).toContain(`covers only some rows: ${rows.length - 1} of careful`)
  })

  test.each([
    [lines('comet.txt', column('id')), 'does not say which system'],
    [lines('hasty.comet', [1]), `has 1 line, but ref.txt has ${rows.length}`],
    [
      lines(
        'hasty.comet',
        rows.map(() => '0,8'),
      ),
      'line 1: "0,8" is not a number',
    ],
    [lines('a.csv', ['system,id,score', 'other,1,2']), '"other" is not among the systems'],
    [numbers('hasty.bleu', 1), 'a metric that Hexapla computes'],
  ])('are refused with the cause: %#', async (file, message) => {
    await expect(run(reference, [careful, hasty], { scores: [file] })).rejects.toThrow(message)
  })
})

describe('two systems', async () => {
  const { folder, workspace } = await importedRows(
    rows.map((row, index) => ({
      ...row,
      careful_fr: index === 5 ? 'Rien à voir.' : row.reference_fr,
      hasty_fr: row.reference_fr!.replaceAll('droit ', 'loi '),
    })),
  )
  const dataset = await openDataset(folder)
  const pair = ['careful_fr', 'hasty_fr']

  test('show the rows and the words on which they differ', async () => {
    const { sides } = await reports.pair(workspace, dataset, contrastOptions.parse({ pair, size: 3 }))
    expect(sides[0].words.map(({ word, other }) => [word, other < 5])).toEqual([['droit', true]])
    const gaps = sides[0].examples.map(({ outputs: [one, other] }) => one!.score! - other!.score!)
    expect([gaps.length, gaps]).toEqual([3, gaps.toSorted((one, other) => other - one)])
    expect(sides[1]).toMatchObject({
      rows: 1,
      examples: [
        {
          id: 'p6',
          source: rows[5]!.source_en,
          references: [rows[5]!.reference_fr],
          outputs: [{ text: 'Rien à voir.' }, {}],
        },
      ],
    })
    const { sides: byWord } = await reports.pair(
      workspace,
      dataset,
      contrastOptions.parse({ pair, word: 'inconnu' }),
    )
    expect(byWord.map((side) => side.rows)).toEqual([0, 0])
  })

  test('are held against people’s ratings of the same texts', async () => {
    const { id } = await reports.campaign(workspace, dataset, campaignOptions.parse({ ids: ['p6'] }))
    const [link] = listLinks(workspace, 'annotator', id)
    const answers = readItems(workspace, id).map(({ key, system }) =>
      answer(key, { score: system === 'hasty_fr' ? 5 : 1 }),
    )
    await receiveRatings(workspace, link!.id, { answers, since: 0 })
    // On that row the metric agrees with the rating. Its order of the systems is from all the rows.
    const { agreement, ranking } = await reports.report(workspace, dataset, comparisonOptions.parse({}))
    const accuracy = Number(ranking[0]!.system === 'hasty_fr')
    expect(agreement).toMatchObject([
      { items: 2, pairs: 1, metrics: [{ metric: 'chrf', tau: 1, accuracy }, {}, {}] },
    ])
  })

  test('can be rated on just the rows that are shown', async () => {
    const { id } = await reports.campaign(
      workspace,
      dataset,
      campaignOptions.parse({ system: pair, ids: ['p6', 'p2'] }),
    )
    expect(
      readItems(workspace, id)
        .map((item) => `${item.id} ${item.system}`)
        .sort(),
    ).toEqual(['p2 careful_fr', 'p2 hasty_fr', 'p6 careful_fr', 'p6 hasty_fr'])
  })
})

test.each([
  ['Ɔman no, ɛyɛ', ['Ɔman', ' ', 'no', ',', ' ', 'ɛyɛ']],
  ['我们喜欢音乐。', ['我们', '喜欢', '音乐', '。']],
  ['ภาษาไทย', ['ภาษา', 'ไทย']],
  ['हिंदी حُرّ👩🏽‍🚀', ['हिंदी', ' ', 'حُرّ', '👩🏽‍🚀']],
])('%s is cut between its words', (text, pieces) => {
  expect(piecesOf(text)).toEqual(pieces)
})
