import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Roles, TextColumn } from './manifest.ts'

const named = (words: string): RegExp => new RegExp(`(^|[^a-z])(${words})(?![a-z])`, 'i')

const SOURCE = named('source|src|original')
const REFERENCE = named('ref[a-z]?|references?|target|tgt|trg|gold|human')
const SYSTEM = named('mt|hyp|hypothesis|output|prediction|sys|system|machine')
const ROUND_TRIP = named('round.trip')
const REMARK = named('notes?|comments?|context|description|explanation|instructions?|prompt')
const DOCUMENT = /^(doc|document)[\s_-]?(id|name)?$/i

export const documentColumn = (columns: readonly string[]): string | undefined =>
  columns.find((column) => DOCUMENT.test(column))

function likelySource(texts: readonly TextColumn[]): TextColumn | undefined {
  const unnamed = texts.filter(({ column }) => ![REFERENCE, SYSTEM, REMARK].some((name) => name.test(column)))
  // References and outputs share their language, so a text that is alone in its own is the likelier source.
  const alone = texts.filter((text) =>
    texts.every((other) => other === text || other.language !== text.language),
  )
  const roundTrip = texts.find(({ column }) => ROUND_TRIP.test(column))
  return (
    texts.find(({ column }) => SOURCE.test(column)) ??
    unnamed.find(({ language }) => language === roundTrip?.language) ??
    (alone.length === 1 ? unnamed.find((text) => text === alone[0]) : undefined) ??
    unnamed[0] ??
    texts[0]
  )
}

/** Where no column is named as a reference, each language's first is one, unless it is named as an output. */
function likelyReferences(translations: readonly TextColumn[]): TextColumn[] {
  const candidates = translations.filter(({ column }) => !SYSTEM.test(column))
  const namedSo = candidates.filter(({ column }) => REFERENCE.test(column))
  if (namedSo.length > 0) return namedSo
  const languages = new Set(candidates.map(({ language }) => language))
  if (languages.size > 1) languages.delete(UNKNOWN_LANGUAGE)
  return [...languages].map((language) => {
    const rivals = candidates.filter((text) => text.language === language)
    return rivals.find(({ column }) => column === language) ?? rivals[0]!
  })
}

/** Roles that go by the columns' names and languages. */
export function proposeRoles(
  texts: readonly TextColumn[],
  columns: readonly string[],
  chosenSource?: string,
): Roles {
  const source = texts.find(({ column }) => column === chosenSource) ?? likelySource(texts)
  const isTranslation = ({ column, language }: TextColumn): boolean =>
    REFERENCE.test(column) ||
    SYSTEM.test(column) ||
    (language === UNKNOWN_LANGUAGE ? !REMARK.test(column) : language !== source?.language)
  const translations = texts.filter((text) => text !== source && isTranslation(text))
  const references = likelyReferences(translations)
  return {
    source: source?.column,
    references: references.map(({ column }) => column),
    systems: translations.filter((text) => !references.includes(text)).map(({ column }) => column),
    document: documentColumn(columns),
  }
}
