import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import type { Dataset, Manifest } from '../dataset/manifest.ts'
import { identifier, literal } from './sql.ts'

/** Both ends are included, and either may be open. */
export interface Range {
  min?: number
  max?: number
}

/** A filtered, sorted view of a dataset's index. */
export interface Selection {
  values: Map<string, string[]>
  ranges: Map<string, Range>
  sort?: { column: string; descending: boolean }
}

type Filterable = Pick<Manifest, 'facets' | 'measures'>

const PAGE_PARAMETERS = new Set([
  'sort',
  'tab',
  'q',
  'in',
  'sql',
  'show',
  'line',
  'find',
  'format',
  'page',
  'from',
  'token',
])

/** The URL parameter that filters a column: its name, unless the pages use that for something else. */
export function parameterOf(column: string): string {
  return PAGE_PARAMETERS.has(column) ? `_${column}` : column
}

export function formatRange({ min, max }: Range): string {
  return min === undefined && max === undefined ? '' : `${min ?? ''}..${max ?? ''}`
}

function parseRange(text: string): Range {
  const [min, max] = text.split('..').map((end) => (end !== '' && Number.isFinite(+end) ? +end : undefined))
  return { min, max: text.includes('..') ? max : min }
}

/** Reads `difficulty=hard&word_count_en=2000..4000&sort=-year`. Parameters that name no column are ignored. */
export function parseSelection({ facets, measures }: Filterable, query: string | URLSearchParams): Selection {
  const parameters = new URLSearchParams(query)
  const selection: Selection = { values: new Map(), ranges: new Map() }
  for (const column of facets) {
    const values = parameters.getAll(parameterOf(column))
    if (values.length > 0) selection.values.set(column, values)
  }
  for (const column of measures) {
    const range = parseRange(parameters.get(parameterOf(column)) ?? '')
    if (formatRange(range)) selection.ranges.set(column, range)
  }
  const sort = parameters.get('sort') ?? ''
  const column = sort.replace(/^-/, '')
  if (['id', ...facets, ...measures].includes(column))
    selection.sort = { column, descending: sort !== column }
  return selection
}

/** The query string that `parseSelection` reads back. */
export function formatSelection({ values, ranges, sort }: Selection): string {
  const parameters = new URLSearchParams()
  for (const [column, chosen] of values)
    for (const value of chosen) parameters.append(parameterOf(column), value)
  for (const [column, range] of ranges) parameters.set(parameterOf(column), formatRange(range))
  if (sort) parameters.set('sort', (sort.descending ? '-' : '') + sort.column)
  return parameters.toString()
}

/** What of a view's query string decides its rows, or undefined if nothing does. */
export function filtersOf({ manifest }: Dataset, view: string): string | undefined {
  return formatSelection({ ...parseSelection(manifest, view), sort: undefined }) || undefined
}

/** Refuses a typed view that names no filter, where a page would pass over it. */
export function checkView({ manifest: { facets, measures } }: Dataset, view = ''): void {
  const known = [...facets, ...measures].map(parameterOf)
  const unknown = [...new URLSearchParams(view).keys()].find(
    (name) => name !== 'sort' && !known.includes(name),
  )
  if (unknown)
    throw new InputError(`"${unknown}" is not one of the dataset's filters: ${listed(known) || 'none'}.`)
}

/** A facet's value as the URL spells it. */
export function facetSql(column: string): string {
  return `coalesce(CAST(${identifier(column)} AS VARCHAR), '')`
}

/** The selection as a condition on `samples`. `except` lifts one column's filter, to count its other values. */
export function conditionSql({ values, ranges }: Selection, except?: string): string {
  const conditions = ['true']
  for (const [column, chosen] of values) {
    if (column !== except) conditions.push(`${facetSql(column)} IN (${chosen.map(literal).join(', ')})`)
  }
  for (const [column, { min, max }] of ranges) {
    if (column !== except && min !== undefined) conditions.push(`${identifier(column)} >= ${min}`)
    if (column !== except && max !== undefined) conditions.push(`${identifier(column)} <= ${max}`)
  }
  return conditions.join(' AND ')
}

export function orderSql({ sort }: Selection): string {
  return `${sort ? `${identifier(sort.column)} ${sort.descending ? 'DESC' : 'ASC'}, ` : ''}_shard, _row`
}
