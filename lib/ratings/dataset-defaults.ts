import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Manifest } from '../dataset/manifest.ts'

export const NO_STRATA = 'none'

const STRATA: Record<string, string> = { chains: 'difficulty', mirror: 'item_set' }

export type Ratable = Pick<Manifest, 'texts' | 'roles'>

/** The columns that a campaign shows. */
export interface RatedColumns {
  source: string | undefined
  translations: string[]
}

/** Where there are systems, those with the references in their language. Otherwise the first reference. */
export function defaultColumns({ texts, roles }: Ratable, chosenSource?: string): RatedColumns {
  const languages = new Map(texts.map(({ column, language }) => [column, language]))
  const source = chosenSource ?? roles.source ?? texts[0]?.column
  const others = [
    ...new Set([roles.source ?? [], roles.references, roles.systems, [...languages.keys()]].flat()),
  ]
  const candidates = others.filter((column) => column !== source)
  const mayBeIn = (language: string | undefined, column: string): boolean =>
    language === UNKNOWN_LANGUAGE || [language, UNKNOWN_LANGUAGE].includes(languages.get(column))
  // A text in the source's own language, such as a round trip, is rated only for want of another.
  const foreign = candidates.filter(
    (column) =>
      languages.get(column) !== languages.get(source!) || languages.get(column) === UNKNOWN_LANGUAGE,
  )
  const usable = foreign.length > 0 ? foreign : candidates
  const system = roles.systems.find((column) => usable.includes(column))
  if (system === undefined) return { source, translations: usable.slice(0, 1) }
  const compared = [...roles.systems, ...roles.references]
  return {
    source,
    translations: compared.filter(
      (column) => usable.includes(column) && mayBeIn(languages.get(system), column),
    ),
  }
}

export function defaultStrata({ kind, facets }: Pick<Manifest, 'kind' | 'facets'>): string {
  return facets.find((facet) => facet === STRATA[kind]) ?? NO_STRATA
}

/** A row is many aligned lines, of which people rate one, or a run. */
export const hasLines = ({ kind }: Pick<Manifest, 'kind'>): boolean => kind === 'chains'
