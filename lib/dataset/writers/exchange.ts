// The formats of translation tools. What they have no place for goes into their `x-` extensions.
import { InputError } from '../../base/errors.ts'
import type { Row } from '../../base/row.ts'
import { VERSION } from '../../base/version.ts'
import { columnOfLanguage } from '../../input/column-languages.ts'
import type { TextColumn } from '../manifest.ts'
import { type ExportedTable, partsOf, textBytes, textOfValue, type Writer } from './table.ts'
import { element, startTag, textElement, XML_DECLARATION, xmlDamage } from './xml.ts'

/** The texts, source first, and the columns other than those and the id. */
function parallelParts(table: ExportedTable, format: string): ReturnType<typeof partsOf> {
  const { texts, others } = partsOf(table)
  if (texts.length === 0) throw new InputError(`${format} is for text, and this table has no text column.`)
  return { texts, others: others.filter((name) => name !== 'id') }
}

const filled = (row: Row, columns: readonly string[]): string[] => columns.filter((name) => row[name] != null)
const present = (row: Row, texts: readonly TextColumn[]): TextColumn[] =>
  texts.filter(({ column }) => row[column] != null)

/** TMX 1.4b. */
export const tmx: Writer = {
  damageTo: xmlDamage,
  write(table) {
    const { texts, others } = parallelParts(table, 'TMX')
    const header = element('header', {
      creationtool: 'Hexapla',
      creationtoolversion: VERSION,
      segtype: 'sentence',
      'o-tmf': 'Hexapla',
      adminlang: 'en',
      srclang: texts[0]!.language,
      datatype: 'plaintext',
    })
    const property = (name: string, value: unknown): string =>
      textElement('prop', { type: `x-${name}` }, textOfValue(value))
    const variant = (row: Row, { column, language }: TextColumn): string =>
      element(
        'tuv',
        { 'xml:lang': language },
        column === columnOfLanguage(language) ? '' : property('column', column),
        textElement('seg', {}, textOfValue(row[column])),
      )
    const unitOf = (row: Row): string => {
      // A unit needs a variant.
      const given = present(row, texts).length > 0 ? present(row, texts) : texts.slice(0, 1)
      const properties = filled(row, others).map((name) => property(name, row[name]))
      return `${element('tu', { tuid: textOfValue(row.id) }, ...properties, ...given.map((text) => variant(row, text)))}\n`
    }
    const start = `${XML_DECLARATION}<tmx version="1.4">\n${header}\n<body>\n`
    return textBytes(start, table.rows, unitOf, () => '</body>\n</tmx>\n')
  },
}

/** XLIFF 1.2. A unit has one target, so further texts are its alternative translations. */
export const xliff: Writer = {
  damageTo: xmlDamage,
  write(table) {
    const { texts, others } = parallelParts(table, 'XLIFF')
    const [source, target, ...alternatives] = texts as [TextColumn, ...TextColumn[]]
    const documents = table.roles?.document
    const side = (name: string, row: Row, { column, language }: TextColumn): string =>
      textElement(name, { 'xml:lang': language, 'hexapla:column': column }, textOfValue(row[column]))
    const unitOf = (row: Row): string => {
      const contexts = filled(row, others)
        .filter((name) => name !== documents)
        .map((name) => textElement('context', { 'context-type': `x-${name}` }, textOfValue(row[name])))
      return element(
        'trans-unit',
        { id: textOfValue(row.id), 'xml:space': 'preserve' },
        side('source', row, source),
        target && row[target.column] != null ? side('target', row, target) : '',
        contexts.length > 0 ? element('context-group', { purpose: 'information' }, ...contexts) : '',
        ...present(row, alternatives).map((text) =>
          element('alt-trans', { origin: text.column }, side('target', row, text)),
        ),
      )
    }
    const fileStart = (original: string): string =>
      startTag('file', {
        original,
        'source-language': source.language,
        'target-language': target?.language,
        datatype: 'plaintext',
        'hexapla:column': documents ?? '',
      }) + '<body>\n'
    const FILE_END = '</body></file>\n'
    let open: string | undefined
    const rowText = (row: Row): string => {
      const document = documents === undefined ? 'dataset' : textOfValue(row[documents])
      const before = document === open ? '' : (open === undefined ? '' : FILE_END) + fileStart(document)
      open = document
      return `${before}${unitOf(row)}\n`
    }
    const root = startTag('xliff', {
      version: '1.2',
      xmlns: 'urn:oasis:names:tc:xliff:document:1.2',
      'xmlns:hexapla': 'urn:hexapla',
    })
    const end = (): string => `${open === undefined ? fileStart('dataset') : ''}${FILE_END}</xliff>\n`
    return textBytes(`${XML_DECLARATION}${root}\n`, table.rows, rowText, end)
  },
}

/** TBX of 2008, the version that translation tools read most widely. Each row is a concept. */
export const tbx: Writer = {
  damageTo: xmlDamage,
  write(table) {
    const { texts, others } = parallelParts(table, 'TBX')
    const entryOf = (row: Row): string => {
      const notes = filled(row, others).map((name) =>
        textElement('note', {}, `${name}: ${textOfValue(row[name])}`),
      )
      const terms = present(row, texts).map(({ column, language }) =>
        element(
          'langSet',
          { 'xml:lang': language },
          element('tig', {}, textElement('term', {}, textOfValue(row[column]))),
        ),
      )
      return `${element('termEntry', {}, ...notes, ...terms)}\n`
    }
    const origin = element('sourceDesc', {}, textElement('p', {}, `Hexapla ${VERSION}`))
    const root = startTag('martif', { type: 'TBX', 'xml:lang': texts[0]!.language })
    const start = `${XML_DECLARATION}${root}\n${element('martifHeader', {}, element('fileDesc', {}, origin))}\n<text><body>\n`
    return textBytes(start, table.rows, entryOf, () => '</body></text>\n</martif>\n')
  },
}
