import { InputError } from '../base/errors.ts'
import { freeName } from '../base/free-name.ts'
import type { Row } from '../base/row.ts'
import { columnOfLanguage } from './column-languages.ts'
import type { Source, TableOptions } from './source.ts'
import { childrenOf, languageOf, type XmlElement, type XmlFindings, xmlSource } from './xml.ts'

/** Names a variant's column, in our own exports. */
const COLUMN_PROPERTY = 'x-column'

/** The attributes, properties and notes of a unit or a variant become columns. */
function addFacts(values: Row, element: XmlElement, prefix: string, found: XmlFindings): void {
  for (const name in element.attributes)
    if (name !== 'xml:lang' && name !== 'lang' && name !== 'tuid' && name !== 'xml:space')
      found.addFact(values, prefix + name, element.attributes[name]!)
  for (const child of element.children) {
    if (typeof child === 'string' || child.name === 'tuv' || child.name === 'seg') continue
    const { type = child.name } = child.attributes
    if (child.name !== 'prop' && child.name !== 'note') found.leaveOut(child)
    else if (!prefix || type !== COLUMN_PROPERTY) {
      const name = prefix + type.replace(/^x-/, '')
      found.addFact(values, name === 'id' ? 'id_2' : name, found.textOf(child))
    }
  }
}

/** TMX: a row for each unit, and a column for each language. */
export function openTmx(path: string, options: TableOptions): Promise<Source> {
  const languages = new Map<string, string>()
  let source: string | undefined

  function languageOfVariant({ attributes, line }: XmlElement): string {
    const code = attributes['xml:lang'] ?? attributes.lang
    if (!code) throw new InputError(`${path}, line ${line}: a <tuv> has no language.`)
    return languages.get(code) ?? languages.set(code, languageOf(code)).get(code)!
  }

  return xmlSource(path, ['header', 'tu'], options, (unit, found) => {
    if (unit.name === 'header') {
      source = options.languagePair?.from ?? languageOf(unit.attributes.srclang ?? '')
      return []
    }
    const values: Row = unit.attributes.tuid === undefined ? {} : { id: unit.attributes.tuid }
    for (const variant of childrenOf(unit)) {
      if (variant.name !== 'tuv') continue
      const [language, parts] = [languageOfVariant(variant), childrenOf(variant)]
      const named = parts.find(({ attributes }) => attributes.type === COLUMN_PROPERTY)
      const wanted = named ? found.textOf(named) : columnOfLanguage(language)
      const column = freeName(wanted, '_', (name) => Object.hasOwn(values, name) || name === '__proto__')
      if (!found.languages.has(column)) {
        found.languages.set(column, language)
        if (language === source && found.roles.size === 0) found.roles.set(column, 'source')
      }
      values[column] = parts.map((part) => (part.name === 'seg' ? found.textOf(part) : '')).join('')
      addFacts(values, variant, `${column}_`, found)
    }
    addFacts(values, unit, '', found)
    return [{ values, line: unit.line }]
  })
}
