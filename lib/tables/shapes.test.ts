// Files in the shapes that people's really have.
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { readIndex } from '../dataset/read.ts'
import { type Files, scratchFolder, writeFiles } from '../testing/files.ts'
import { imported, importPaths, languagesOf, splitsOf, withoutIds } from './testing/tables.ts'

function importFolder(files: Files, options = {}) {
  const folder = scratchFolder()
  writeFiles(files, folder)
  return importPaths([folder], options)
}

describe('every record is accounted for', () => {
  test('a line break in a cell makes no later row the header', async () => {
    const lines = Array.from(
      { length: 20 },
      (_, n) => `de,it,"Der Zug ${n} ist da.${n === 9 ? '\nBitte einsteigen.' : ''}",Il treno ${n} è qui.`,
    )
    const { rows, manifest } = await imported({
      'a.csv': `src_lang,tgt_lang,src_text,mt_output\n${lines.join('\n')}`,
    })
    expect(rows).toHaveLength(20)
    expect(languagesOf(manifest)).toEqual({ src_text: 'de', mt_output: 'it' })
    expect(manifest.roles).toEqual({ source: 'src_text', references: [], systems: ['mt_output'] })
  })

  test('a first row of values is data, though a cell of it could be a name', async () => {
    const { rows, summary } = await imported({ 'a.csv': 'ann,9,TGT,deu,ita,7\nbob,8,TGT,deu,ita,6\n' })
    expect(rows.map((row) => Object.values(row).slice(1).join())).toEqual([
      'ann,9,TGT,deu,ita,7',
      'bob,8,TGT,deu,ita,6',
    ])
    expect(summary).toContain('Line 1 was read as data')
  })

  test('speech keeps its quotation marks, unless the user says that they wrap', async () => {
    const files = { 'a.tsv': 'en\tde\n"Wait, please"\t"Warte, bitte"\n"Go on"\t„Weiter“\n' }
    expect((await imported(files)).rows.map(({ en }) => en)).toEqual(['"Wait, please"', '"Go on"'])
    expect((await imported(files, { quotes: 'wrap' })).rows.map(({ en }) => en)).toEqual([
      'Wait, please',
      'Go on',
    ])
  })

  test('a total and a repeated header are left out with their lines, unless all is to be kept', async () => {
    const files = { 'a.csv': 'id,en,words\n1,Sum it up.,3\nid,en,words\ntotal,,1\n2,Done.,1\nTotal,,5\n' }
    const { rows, summary } = await imported(files)
    expect(rows.map(({ id }) => id)).toEqual(['1', 'total', '2'])
    expect(summary).toMatch(/Repeats of the header.*: 1, on line 3.*Total rows.*: 1, on line 6/s)
    expect((await imported(files, { verbatim: true })).rows).toHaveLength(5)
  })

  test('a folder gives every table, and names what it leaves out', async () => {
    const row = (name: string) => `en,de\nFrom ${name}.,Aus ${name}.`
    const names = ['readme-lines.csv', 'notice-text.csv', 'license-terms.csv', 'plain.csv']
    const { rows, summary } = await importFolder({
      ...Object.fromEntries(names.map((name) => [name, row(name)])),
      'README.md': '# About',
      '.cache/x.csv': row('x'),
      'talk.wav': 'RIFF',
    })
    expect(rows).toHaveLength(4)
    expect(summary).toMatch(/hidden: \.cache\..*not data: README\.md\..*\(\.wav\): talk\.wav\./s)
  })

  test.each([
    ['ui.po', 'msgid "Open"\nmsgstr "Öffnen"\n', 'gettext PO'],
    ['ui.txt', '# A comment\nmsgid "Open"\nmsgstr "Öffnen"\n', 'gettext PO'],
    ['film.en', '1\n00:00:01,000 --> 00:00:02,000\nHello\n', 'subtitles'],
    ['page.txt', '<!DOCTYPE html>\n<p>Hello</p>', 'HTML'],
    ['old.en', '<srcset setid="a">\n<seg id="1">Hello</seg>', 'SGML'],
    ['strings.xml', '<?xml version="1.0"?>\n<resources/>', 'XML with the root <resources>'],
  ])('%s is refused by name', async (name, text, format) => {
    await expect(imported({ [name]: text })).rejects.toThrow(`does not read: ${format}.`)
  })
})

describe('a cell keeps its value', () => {
  test.each([
    [';', '1,5|-20,25', {}, [1.5, -20.25]],
    [';', '1,234|2,500', {}, ['1,234', '2,500']],
    [';', '1,234|2,500', { decimal: 'comma' }, [1.234, 2.5]],
    [';', '1,5|2,5', { decimal: 'point' }, ['1,5', '2,5']],
    [';', '1.234|12', {}, ['1.234', '12']],
    ['\t', '1,2|3,4', {}, ['1,2', '3,4']],
    [',', '0.1234567890123456789|1', {}, ['0.1234567890123456789', '1']],
    [',', '0.30000000000000004|1e-07', {}, [0.30000000000000004, 1e-7]],
  ])('between %j, %s with %j is %j', async (separator, cells, options, values) => {
    const text = ['score', ...cells.split('|')].map((cell, n) => `${n || 'id'}${separator}${cell}\n`).join('')
    expect((await imported({ 'a.csv': text }, options)).rows.map(({ score }) => score)).toEqual(values)
  })

  test('a missing key is empty, whatever its name', async () => {
    const { rows } = await imported({
      'a.jsonl': '{"en":"A.","constructor":"x","toString":"y"}\n{"en":"B."}',
    })
    expect(withoutIds(rows)[1]).toEqual({ en: 'B.', constructor: null, toString: null })
  })

  test('NaN is a missing number in an array as in JSON Lines', async () => {
    const objects = ['{"en":"A.","score":0.25}', '{"en":"B.","score":NaN}']
    const { rows } = await imported({ 'a.json': `[${objects}]` })
    expect(rows).toEqual((await imported({ 'a.jsonl': objects.join('\n') })).rows)
    expect(rows.map(({ score }) => score)).toEqual([0.25, null])
  })

  test('ids that are awkward in an address stay as they are', async () => {
    expect((await imported({ 'a.csv': 'id,en\n100%,A.\n.,B.' })).rows.map(({ id }) => id)).toEqual([
      '100%',
      '.',
    ])
  })

  test('sentences under "id" are Indonesian, not ids', async () => {
    const { manifest } = await imported({ 'a.csv': 'en,id\nThe rain has come.,Hujan sudah turun.' })
    expect(languagesOf(manifest)).toEqual({ en: 'en', ind: 'id' })
  })
})

describe('languages and roles', () => {
  test('come from codes with scripts', async () => {
    const row = {
      text_deu_Latn: 'Es regnet.',
      text_twi_Latn: 'Osu retɔ.',
      text_arb_Arab: 'إنها تمطر.',
      text_zho_Hans: '下雨了。',
    }
    const { manifest } = await imported({ 'a.jsonl': JSON.stringify(row) })
    expect(Object.values(languagesOf(manifest))).toEqual(['de', 'tw', 'ar', 'zh'])
  })

  test('a headerless corpus takes the pair in its name, and empty rows end its documents', async () => {
    const { rows, manifest, dataset } = await imported({
      'talks.de-it.tsv': 'Ja\tSì\nNein\tNo\n\t\n\nGut\tBene\n',
    })
    expect(withoutIds(rows)).toEqual([
      { de: 'Ja', it: 'Sì', document: 'talks.de-it-1' },
      { de: 'Nein', it: 'No', document: 'talks.de-it-1' },
      { de: 'Gut', it: 'Bene', document: 'talks.de-it-2' },
    ])
    expect(manifest.roles).toEqual({ source: 'de', references: ['it'], systems: [], document: 'document' })
    expect((await readIndex(dataset)).at(-1)!.document).toBe('talks.de-it-2')
  })

  test('a table’s name gives its source and the others their languages', async () => {
    const { manifest } = await imported({
      'run.en-cs.csv': 'source,ref,CUNI-GA,comment\nIt rains.,Prší.,Ono prší.,Too literal.',
    })
    expect(languagesOf(manifest)).toEqual({ source: 'en', ref: 'cs', 'CUNI-GA': 'cs', comment: 'und' })
    expect(manifest.roles).toEqual({ source: 'source', references: ['ref'], systems: ['CUNI-GA'] })
  })

  test('each can be changed alone', async () => {
    const files = { 'a.csv': 'en,fr,other,talk\nIt rains.,Il pleut.,Ça pleut.,One\n' }
    const { manifest } = await imported(files, {
      role: ['fr=source', 'other=reference', 'talk=document'],
      language: ['other=fr-CA'],
    })
    expect(manifest.roles).toEqual({
      source: 'fr',
      references: ['en', 'other'],
      systems: [],
      document: 'talk',
    })
    expect(languagesOf(manifest)).toEqual({ fr: 'fr', en: 'en', other: 'fr-CA' })
    await expect(imported(files, { role: ['fr=best'] })).rejects.toThrow(/"best" is not one of source/)
  })
})

describe('text files', () => {
  test('bars part two texts', async () => {
    const { rows } = await imported({ 'a.txt': 'the door ||| die tür\n"a" key ||| ein schlüssel\n' })
    expect(withoutIds(rows)[1]).toEqual({ column_1: '"a" key', column_2: 'ein schlüssel' })
  })

  test('that share no split pattern are columns, and keep their lines', async () => {
    const { rows } = await imported({ 'test.de': 'Ja.\n\nGut.\n', 'deepl.de': 'Jawohl.\n\nFein.\n' })
    expect(withoutIds(rows)).toEqual([
      { test_de: 'Ja.', deepl_de: 'Jawohl.', line: 1 },
      { test_de: 'Gut.', deepl_de: 'Fein.', line: 3 },
    ])
  })

  const WMT = {
    'sources/en-cs.txt': 'Rain.\nSun.\n',
    'sources/en-de.txt': 'Rain.\n',
    'references/en-cs.refA.txt': 'Déšť.\nSlunce.\n',
    'system-outputs/en-cs/Model-1.5.txt': 'Prší.\nSvítí.\n',
    'system-outputs/en-cs/de.txt': 'Lije.\n\n',
    'documents/en-cs.docs': 'news\tfirst\nsocial\tsecond\n',
  }

  test('in WMT’s folders give the source, references, systems and documents of one pair', async () => {
    await expect(importFolder(WMT)).rejects.toThrow(/pairs en-cs, en-de. Choose one with --pair/)
    await expect(importFolder(WMT, { pair: 'en-fr' })).rejects.toThrow(/pairs en-cs, en-de/)
    const { rows, manifest, summary } = await importFolder(WMT, { pair: 'en-cs' })
    expect(withoutIds(rows)[1]).toEqual({
      source: 'Sun.',
      refA: 'Slunce.',
      de: '',
      'Model-1.5': 'Svítí.',
      domain: 'social',
      document: 'second',
      line: 2,
    })
    expect(languagesOf(manifest)).toEqual({ source: 'en', refA: 'cs', de: 'cs', 'Model-1.5': 'cs' })
    expect(manifest.roles).toEqual({
      source: 'source',
      references: ['refA'],
      systems: ['de', 'Model-1.5'],
      document: 'document',
    })
    expect(summary).toContain('another language pair: sources/en-de.txt')
  })

  const zipped = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])))

  test('in a Moses zip give what the files do', async () => {
    const files = { 'Tales.fr-id.id': 'Ya.\nTidak.\n', 'Tales.fr-id.fr': 'Oui.\nNon.\n' }
    const archive = zipped({
      ...files,
      README: 'About',
      'Tales.fr-id.xml': '<?xml version="1.0"?><cesAlign/>',
    })
    const { rows, manifest, summary } = await imported({ 'fr-id.txt.zip': archive })
    expect(rows).toEqual((await imported(files)).rows)
    expect([languagesOf(manifest), manifest.inputs.map(({ name }) => name)]).toEqual([
      { fr: 'fr', ind: 'id' },
      ['fr-id.txt.zip'],
    ])
    expect(summary).toContain('Tales.fr-id.xml')
  })

  test.each([
    [{ 'a.csv': 'en,fr\na,b,c\n' }, /^in\.zip.a\.csv, line 2: there are 3 cells/],
    [{ '../a.csv': 'en,fr\na,b\n' }, /cannot be read as a zip: invalid relative path/],
  ])('a bad zip is refused with the cause (%#)', async (files, message) => {
    await expect(imported({ 'in.zip': zipped(files) })).rejects.toThrow(message)
  })
})

describe('splits and partitions', () => {
  test('a split column gives the splits, unless one is named for all', async () => {
    const files = { 'a.csv': 'en,Split\nA.,dev\nB.,Training\nC.,\nD.,DEV\n' }
    const { rows, manifest } = await imported(files)
    expect([rows.map(({ en }) => en).join(''), splitsOf(manifest)]).toEqual([
      'A.D.B.C.',
      { dev: 2, train: 2 },
    ])
    const named = await imported(files, { split: 'test' })
    expect([named.rows[0]!.Split, splitsOf(named.manifest)]).toEqual(['dev', { test: 4 }])
  })

  test('Hive’s folders give a column', async () => {
    const { rows } = await importFolder({ 'lang=de/0.csv': 'text\nJa.', 'lang=pt%2DBR/0.csv': 'text\nSim.' })
    expect(withoutIds(rows)).toEqual([
      { text: 'Ja.', lang: 'de' },
      { text: 'Sim.', lang: 'pt-BR' },
    ])
  })

  test('many shards keep their order', async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`part-${n}.jsonl`, `{"n":${n}}`]))
    expect((await importFolder(files)).rows.map(({ n }) => n)).toEqual([...Array(300).keys()])
  })
})
