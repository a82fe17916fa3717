import { useSearchParams } from 'next/navigation'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { changedQuery, type UrlChanges } from '@/components/ui/url-state.ts'
import type { Dataset, TextColumn } from '@/lib/dataset/manifest.ts'
import { isComparable, type ListedSystem } from '@/lib/evaluation/direction.ts'
import type { ComparisonOptions } from '@/lib/evaluation/options.ts'
import { formatSelection } from '@/lib/query/selection.ts'

/** The address's parameters share it with the dataset's filters, so they are named as no column would be. */
export const PARAMETERS = {
  target: 'into',
  hidden: 'hide',
  range: 'count-range',
  metric: 'rank-by',
  by: 'break-by',
  average: 'average-over',
  reference: 'score-against',
  pair: 'pair-of',
  word: 'with-word',
  flag: 'with-flag',
  flagged: 'outputs-of',
}

/** What can be evaluated on a dataset. */
export interface Offer {
  noun: string
  targets: { target: TextColumn; references: string[]; systems: ListedSystem[] }[]
  /** The facet that every report is broken down by. */
  usualFacet?: string
  /** Completes "rows that are", where some count only on request. */
  outside?: string
  inputs?: string[]
  hasLines?: boolean
}

/** What the URL asks to compare. */
export interface Choice {
  /** The languages that have outputs, and the chosen one. */
  targets: TextColumn[]
  target: TextColumn
  references: string[]
  /** That language's systems, and the chosen ones. */
  offered: ListedSystem[]
  systems: ListedSystem[]
  request: Omit<ComparisonOptions, 'seed'>
}

/** Gives the address of this page with some parameters changed. */
export function useHref(): (changes: UrlChanges) => string {
  const parameters = useSearchParams()
  return (changes) => `?${changedQuery(parameters, changes)}`
}

/** Undefined while there is no system. */
export function useChoice(dataset: Dataset, offer: Offer): Choice | undefined {
  const parameters = useSearchParams()
  const { selection } = useSelection(dataset)
  const asked = (name: keyof typeof PARAMETERS): string | undefined =>
    parameters.get(PARAMETERS[name]) ?? undefined
  const withSystems = offer.targets.filter(({ systems }) => systems.length > 0)
  const chosen = withSystems.find(({ target }) => target.column === asked('target')) ?? withSystems[0]
  if (!chosen) return undefined

  const { target, references, systems: offered } = chosen
  const comparable = offered.filter(isComparable)
  const unhidden = comparable.filter(({ name }) => !parameters.getAll(PARAMETERS.hidden).includes(name))
  const systems = unhidden.length > 0 ? unhidden : comparable
  const request = {
    target: target.column,
    system: systems.map(({ name }) => name),
    view: formatSelection({ ...selection, sort: undefined }),
    outOfRange: asked('range') === 'any',
    metric: asked('metric'),
    by: asked('by'),
    average: asked('average'),
    referenceColumn: references.filter((column) => column === asked('reference')),
  }
  return { targets: withSystems.map((own) => own.target), target, references, offered, systems, request }
}
