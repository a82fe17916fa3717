import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Manifest, TextColumn } from '../dataset/manifest.ts'

export const NO_STRATA = 'none'

const STRATA: Record<string, string> = { chains: 'difficulty', mirror: 'item_set' }
const SOURCE_NAME = /^(source|src|original)/i

export type Ratable = Pick<Manifest, 'kind' | 'texts' | 'facets'>

/** What a campaign on a dataset uses unless told otherwise. */
export interface DatasetDefaults {
  /** The columns that can be rated. */
  texts: TextColumn[]
  source: string | undefined
  translations: string[]
  stratify: string
}

function ratableTexts({ kind, texts }: Ratable): TextColumn[] {
  // A gloss dataset's other columns repeat these two, with brackets.
  return kind === 'gloss' ? texts.filter(({ column }) => column === 'english' || column === 'twi') : texts
}

/** By its name, or else in a table by being alone in its language, since systems share theirs. */
function likelySource({ kind }: Ratable, texts: TextColumn[]): TextColumn | undefined {
  const isAlone = (text: TextColumn): boolean =>
    texts.every((other) => other === text || other.language !== text.language)
  const named = texts.find(({ column }) => SOURCE_NAME.test(column))
  return named ?? (kind === 'table' ? texts.find(isAlone) : undefined) ?? texts[0]
}

export function defaultsOf(manifest: Ratable, chosenSource?: string): DatasetDefaults {
  const texts = ratableTexts(manifest)
  const source = chosenSource ?? likelySource(manifest, texts)?.column
  const others = texts.filter(({ column }) => column !== source)
  const sourceLanguage = texts.find(({ column }) => column === source)?.language
  const first =
    others.find(({ language }) => language !== sourceLanguage || language === UNKNOWN_LANGUAGE) ?? others[0]
  // In a table, further columns in the translation's language are further systems.
  const translations = others.filter(
    (text) => text === first || (manifest.kind === 'table' && text.language === first?.language),
  )
  return {
    texts,
    source,
    translations: translations.map(({ column }) => column),
    stratify: manifest.facets.find((facet) => facet === STRATA[manifest.kind]) ?? NO_STRATA,
  }
}
