import { describe, expect, test } from 'vitest'
import { imported, languagesOf, withoutIds } from './testing/tables.ts'

describe('TMX', () => {
  const tmx = (units: string, prologue = '') => ({
    'a.tmx': `<?xml version="1.0"?>${prologue}\n<tmx version="1.4"><header srclang="EN-us"/><body>\n${units}</body></tmx>`,
  })

  test('gives a row for each unit and a column for each language, without inline codes', async () => {
    const { rows, manifest, summary } = await imported(
      tmx(`<tu tuid="a"><prop type="x-domain">law</prop>
        <tuv xml:lang="fra"><seg>Un <bpt i="1">&lt;b></bpt>mot<ept i="1">&lt;/b></ept> &amp; <hi>plus</hi></seg></tuv>
        <tuv xml:lang="EN-us"><seg>12</seg></tuv></tu>
        <tu tuid="b"><tuv lang="id"><seg> Kata\n</seg></tuv></tu>`),
    )
    expect(rows).toEqual([
      { id: 'a', fr: 'Un mot & plus', 'en-US': '12', domain: 'law', ind: null },
      { id: 'b', fr: null, 'en-US': null, domain: null, ind: ' Kata\n' },
    ])
    expect([languagesOf(manifest), manifest.roles.source]).toEqual([
      { 'en-US': 'en-US', fr: 'fr', ind: 'id' },
      'en-US',
    ])
    expect(summary).toContain('Inline codes, left out of the text: 3, on line 4.')
  })

  test.each([
    [
      'an entity of its own',
      '<tu><tuv xml:lang="en"><seg>&own;</seg></tuv></tu>',
      /a\.tmx, line 3: .*undefined entity/,
    ],
    ['an unclosed element', '<tu><tuv xml:lang="en">\n</tu>', /a\.tmx, line 4: this is not well-formed XML/],
    ['a variant without a language', '<tu><tuv><seg>A</seg></tuv></tu>', /line 3: a <tuv> has no language/],
    ['no unit', '', /no rows to import/],
  ])('with %s is refused', async (_, units, message) => {
    await expect(imported(tmx(units, '<!DOCTYPE tmx [<!ENTITY own "text">]>'))).rejects.toThrow(message)
  })
})

test('XLIFF 1.2 gives a row for each unit, with its file as the document', async () => {
  const file = (name: string, language: string, units: string) =>
    `<file original="${name}" source-language="en" target-language="${language}"><body><group>${units}</group></body></file>`
  const { rows, manifest, summary } = await imported({
    'a.xlf': `<xliff version="1.2">${file('menu', 'de', '<trans-unit id="1"><source>Open <g id="1">it</g><x id="2"/></source><target state="final">Öffnen</target><note>A verb</note><alt-trans><target>Auf</target></alt-trans></trans-unit><trans-unit id="2"><source>Close</source></trans-unit>')}${file('help', 'fr', '<trans-unit id="3"><source>Help</source><target>Aide</target></trans-unit>')}</xliff>`,
  })
  expect(rows).toMatchObject([
    { id: '1', source: 'Open it', target: 'Öffnen', state: 'final', note: 'A verb', document: 'menu' },
    { id: '2', source: 'Close', target: null },
    { id: '3', target: null, target_fr: 'Aide', document: 'help' },
  ])
  expect(languagesOf(manifest)).toEqual({ source: 'en', target: 'de', target_fr: 'fr' })
  expect(summary).toContain('<alt-trans> elements, left out: 1')
})

test('XLIFF 2 gives a row for each segment', async () => {
  const { rows, manifest } = await imported({
    'a.xliff': `<xliff version="2.1" srcLang="en" trgLang="it"><file id="f"><unit id="u">
      <segment id="a"><source><pc id="1">One</pc><cp hex="0007"/>.</source><target><![CDATA[<Uno>]]></target></segment>
      <ignorable><source> </source></ignorable><segment><source>Two.</source></segment></unit></file></xliff>`,
  })
  expect(rows).toEqual([
    { id: 'u:a', source: 'One\x07.', target: '<Uno>', document: 'f' },
    { id: 'u:2', source: 'Two.', target: null, document: 'f' },
  ])
  expect(languagesOf(manifest)).toEqual({ source: 'en', target: 'it' })
})

describe('WMT’s XML', () => {
  const side = (tag: string, attributes: string, text: string) =>
    `<${tag} ${attributes}><p><seg id="1">${text}</seg></p></${tag}>`
  const set = (source: string, ...sides: string[]) =>
    `<dataset><collection><doc id="d" domain="news">${side('src', 'lang="en"', source)}${sides.join('')}</doc></collection></dataset>`
  const reference = set('Rain.', side('ref', 'lang="cs" translator="A"', 'Déšť.'))

  test('joins several files by document and segment', async () => {
    const { rows, manifest } = await imported({
      'a.xml': reference,
      'b.xml': set('Rain.', side('hyp', 'system="Big-2.0" language="cs"', 'Prší.')),
    })
    expect(withoutIds(rows)).toEqual([
      { source: 'Rain.', refA: 'Déšť.', 'Big-2.0': 'Prší.', document: 'd', domain: 'news' },
    ])
    expect(manifest.roles).toEqual({
      source: 'source',
      references: ['refA'],
      systems: ['Big-2.0'],
      document: 'document',
    })
  })

  test('refuses files whose sources differ', async () => {
    await expect(imported({ 'a.xml': reference, 'b.xml': set('Sun.') })).rejects.toThrow(
      /b\.xml, line 1: "source" already has another text/,
    )
  })

  test('of several pairs asks for one', async () => {
    const files = {
      'a.xml': reference,
      'b.xml': set('Rain.', side('ref', 'lang="de" translator="A"', 'Regen.')),
    }
    await expect(imported(files)).rejects.toThrow(/pairs en-cs, en-de. Choose one with --pair/)
    expect((await imported(files, { pair: 'en-de' })).rows).toMatchObject([{ refA: 'Regen.' }])
  })
})
