import type { Row } from '../base/row.ts'
import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Source, TableOptions, TableRow } from './source.ts'
import { ancestorOf, childrenOf, languageOf, type XmlElement, type XmlFindings, xmlSource } from './xml.ts'

/** Names an element's column, in our own exports. */
const COLUMN_ATTRIBUTE = 'hexapla:column'
const KEPT_ATTRIBUTES = ['resname', 'name', 'state', 'approved', 'translate']

/** XLIFF 1.2 gives the languages on each file, and 2.x on the root. */
function addText(values: Row, side: XmlElement, found: XmlFindings): void {
  const [file, root] = ['file', 'xliff'].map((name) => ancestorOf(side, name)?.attributes ?? {})
  const code =
    side.attributes['xml:lang'] ??
    file![`${side.name}-language`] ??
    root![side.name === 'source' ? 'srcLang' : 'trgLang']
  const language = code ? languageOf(code) : UNKNOWN_LANGUAGE
  const usual = side.attributes[COLUMN_ATTRIBUTE] ?? side.name
  // The files of one document may be in different languages.
  const column = (found.languages.get(usual) ?? language) === language ? usual : `${usual}_${language}`
  if (found.languages.size === 0 && side.name === 'source') found.roles.set(column, 'source')
  found.languages.set(column, language)
  values[column] = found.textOf(side)
}

/** Adds what a unit, a segment or one of their groups holds. */
function addParts(values: Row, element: XmlElement, found: XmlFindings): void {
  for (const part of childrenOf(element)) {
    const isOwn =
      part.name === 'alt-trans' && childrenOf(part).some(({ attributes }) => attributes[COLUMN_ATTRIBUTE])
    if (part.name === 'source' || part.name === 'target') addText(values, part, found)
    else if (part.name === 'notes' || part.name === 'context-group' || isOwn) addParts(values, part, found)
    else if (part.name === 'context') {
      const name = (part.attributes['context-type'] ?? part.name).replace(/^x-/, '')
      found.addFact(values, name === 'id' ? 'id_2' : name, found.textOf(part))
    } else if (part.name === 'note') {
      if (part.children.length > 0) found.addFact(values, 'note', found.textOf(part))
    } else if (part.name !== 'segment') found.leaveOut(part)
    if (part.name === 'target') addAttributes(values, part, found)
  }
  addAttributes(values, element, found)
}

function addAttributes(values: Row, { name: tag, attributes }: XmlElement, found: XmlFindings): void {
  if (tag === 'context-group') return
  for (const name of KEPT_ATTRIBUTES)
    if (attributes[name] !== undefined) found.addFact(values, name, attributes[name])
}

function rowsOf(unit: XmlElement, found: XmlFindings): TableRow[] {
  if (unit.name === 'bin-unit') {
    found.leaveOut(unit)
    return []
  }
  const file = ancestorOf(unit, 'file')?.attributes ?? {}
  const documents = file[COLUMN_ATTRIBUTE] ?? 'document'
  const shared: Row = {}
  addParts(shared, unit, found)
  if (documents) {
    found.addFact(shared, documents, file.original ?? file.id ?? '')
    found.roles.set(documents, 'document')
  }
  const { id = '' } = unit.attributes
  const segments = childrenOf(unit).filter(({ name }) => name === 'segment')
  if (segments.length === 0) return [{ values: { id, ...shared }, line: unit.line }]
  return segments.map((segment, index) => {
    const values: Row = { id: segments.length > 1 ? `${id}:${segment.attributes.id ?? index + 1}` : id }
    addParts(values, segment, found)
    return { values: { ...values, ...shared }, line: segment.line }
  })
}

/** XLIFF 1.2 and 2.x: a row for each unit or segment, with its file as the document. */
export function openXliff(path: string, options: TableOptions): Promise<Source> {
  return xmlSource(path, ['trans-unit', 'unit', 'bin-unit'], options, rowsOf)
}
