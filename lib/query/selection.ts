import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import type { Dataset, Manifest } from '../dataset/manifest.ts'
import { formatSearch, parseSearch, type Search, SEARCH_PARAMETERS } from './search-parameters.ts'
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

/** The rows that pass the filters and, if there is a search, hold a hit. */
export interface View {
  selection: Selection
  search?: Search
}

type Filterable = Pick<Manifest, 'facets' | 'measures'>

const PAGE_PARAMETERS = new Set([
  'sort',
  'tab',
  ...SEARCH_PARAMETERS,
  'sql',
  'show',
  'line',
  'find',
  'format',
  'lossy',
  'check',
  'page',
  'from',
  'token',
])

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?`
const RANGE = new RegExp(String.raw`^(?:(${NUMBER})|(${NUMBER})? *\.\. *(${NUMBER})?)$`, 'i')

/** The URL parameter that filters a column: its name, unless the pages use that for something else. */
export function parameterOf(column: string): string {
  return PAGE_PARAMETERS.has(column) ? `_${column}` : column
}

export function formatRange({ min, max }: Range): string {
  return min === undefined && max === undefined ? '' : `${min ?? ''}..${max ?? ''}`
}

function parseRange(name: string, [text = '', ...further]: string[]): Range {
  if (further.length > 0) throw new InputError(`"${name}" is given more than once, and takes one range.`)
  const [, only, min = only, max = only] = RANGE.exec(text.trim()) ?? []
  const [low, high] = [min, max].map((end) => (end === undefined ? end : Number(end)))
  if (!(min ?? max) || ![low ?? 0, high ?? 0].every(Number.isFinite)) {
    throw new InputError(
      `"${text}" is not a range for ${name}. Write 1000..2000, 1000.., ..2000 or one number, without separators. Both ends are included.`,
    )
  }
  return { min: low, max: high }
}

function parseSort({ facets, measures }: Filterable, sort: string): Selection['sort'] {
  const [column, columns] = [sort.replace(/^-/, ''), ['id', ...facets, ...measures]]
  if (columns.includes(column)) return { column, descending: sort !== column }
  throw new InputError(`"${column}" cannot be sorted by. Choose from: ${listed(columns, 20)}.`)
}

/**
 * Picks `difficulty=hard&word_count_en=2000..4000&sort=-year` out of a page's address, which has other parameters
 * too. What a person or a program has written goes to `parseView`.
 */
export function parseSelection(manifest: Filterable, query: string | URLSearchParams): Selection {
  const parameters = new URLSearchParams(query)
  const selection: Selection = { values: new Map(), ranges: new Map() }
  for (const column of manifest.facets) {
    const values = parameters.getAll(parameterOf(column))
    if (values.length > 0) selection.values.set(column, values)
  }
  for (const column of manifest.measures) {
    const name = parameterOf(column)
    if (parameters.has(name)) selection.ranges.set(column, parseRange(name, parameters.getAll(name)))
  }
  const sort = parameters.get('sort')
  if (sort) selection.sort = parseSort(manifest, sort)
  return selection
}

/** Reads filters, an order and a search, and refuses what it does not understand. `others` are the caller's own. */
export function parseView(
  manifest: Filterable,
  query: string | URLSearchParams,
  others: readonly string[] = [],
): View {
  const parameters = new URLSearchParams(query)
  const filters = [...manifest.facets, ...manifest.measures].map(parameterOf)
  const single = ['sort', ...SEARCH_PARAMETERS]
  for (const name of parameters.keys()) {
    if (![...filters, ...single, ...others].includes(name))
      throw new InputError(`"${name}" is not one of the dataset's filters: ${listed(filters, 20) || 'none'}.`)
    if (single.includes(name) && parameters.getAll(name).length > 1)
      throw new InputError(`"${name}" is given more than once, and takes one value.`)
  }
  return { selection: parseSelection(manifest, parameters), search: parseSearch(parameters) }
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

/** The query string of what decides a view's rows, whatever their order. */
export function formatFilters({ selection, search }: View): string {
  const parts = [formatSelection({ ...selection, sort: undefined }), search && formatSearch(search)]
  return parts.filter(Boolean).join('&')
}

/** What of a view's query string decides its rows, or undefined if nothing does. */
export function filtersOf({ manifest }: Dataset, view: string): string | undefined {
  return formatFilters(parseView(manifest, view)) || undefined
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
