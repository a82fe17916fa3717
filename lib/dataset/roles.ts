import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Roles, TextColumn } from './manifest.ts'

const SOURCE = /(^|[^a-z])(source|src|original)(?![a-z])/i
const REFERENCE = /(^|[^a-z])(ref[a-z]?|references?|target|tgt|trg|gold|human)(?![a-z])/i
const SYSTEM = /(^|[^a-z])(mt|hyp|hypothesis|output|prediction|sys|system|machine|round.trip)(?![a-z])/i
const DOCUMENT = /^(doc|document)[\s_-]?(id|name)?$/i

/** The column that is named as one of documents. */
export function documentColumn(columns: readonly string[]): string | undefined {
  return columns.find((column) => DOCUMENT.test(column))
}

function likelySource(texts: readonly TextColumn[]): TextColumn | undefined {
  const unnamed = texts.filter(({ column }) => !REFERENCE.test(column) && !SYSTEM.test(column))
  // References and outputs share their language, so a text that is alone in its own is the likelier source.
  const isAlone = (text: TextColumn): boolean =>
    texts.every((other) => other === text || other.language !== text.language)
  const areCompared = !texts.every(isAlone) && texts.filter(isAlone).length === 1
  return (
    texts.find(({ column }) => SOURCE.test(column)) ??
    (areCompared ? unnamed.find(isAlone) : undefined) ??
    unnamed[0] ??
    texts[0]
  )
}

/** Roles that go by the columns' names and languages. `given` are settled already. */
export function proposeRoles(
  texts: readonly TextColumn[],
  columns: readonly string[],
  given: Partial<Roles> = {},
): Roles {
  const settled = [...(given.references ?? []), ...(given.systems ?? [])]
  const open = texts.filter(({ column }) => !settled.includes(column))
  const source = given.source ? texts.find(({ column }) => column === given.source) : likelySource(open)
  const isTranslation = ({ column, language }: TextColumn): boolean =>
    language !== source?.language ||
    language === UNKNOWN_LANGUAGE ||
    REFERENCE.test(column) ||
    SYSTEM.test(column)
  const translations = texts.filter((text) => text !== source && isTranslation(text))
  const isNamedReference = ({ column }: TextColumn): boolean =>
    given.references ? given.references.includes(column) : REFERENCE.test(column) && !SYSTEM.test(column)

  // Where no column is named as a reference, each language's first is one, unless it is named as an output.
  const isReference = (text: TextColumn): boolean => {
    if (given.references || translations.some(isNamedReference)) return isNamedReference(text)
    const rivals = translations.filter(
      ({ column, language }) =>
        language === text.language && !SYSTEM.test(column) && !settled.includes(column),
    )
    return text === (rivals.find(({ column, language }) => column === language) ?? rivals[0])
  }
  const references = given.references ?? translations.filter(isReference).map(({ column }) => column)
  const others = translations.map(({ column }) => column).filter((column) => !references.includes(column))
  const systems = given.systems ?? others
  return {
    source: source?.column,
    references: references.filter((column) => !systems.includes(column)),
    systems,
    document: given.document ?? documentColumn(columns),
  }
}
