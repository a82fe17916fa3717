import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { formatCount, headingOf, listed } from '../base/format.ts'
import type { EvaluationHooks } from '../workspace/evaluation-hooks.ts'
import type { Comparison } from './comparison.ts'
import type { TestSet } from './test-set.ts'

/** Each group is ranked, with a test of every pair. */
const MAX_GROUPS = 200

const UNNAMED = '(none)'

/** A breakdown's key in the JSON: the kind's own, or `groups` for a facet that was asked for. */
export type BreakdownKey = NonNullable<EvaluationHooks['groups']>['key'] | 'groups'

export interface Grouping {
  key: BreakdownKey
  label: string
  /** The comparison's rows in each group. */
  groups: Map<string, number[]>
}

export function checkFacet({ facets, name }: TestSet, facet: string | undefined, flag: string): void {
  if (facet === undefined || facets.includes(facet)) return
  throw new InputError(
    `${flag} cannot be "${facet}". The facets of ${name} are: ${listed(facets) || 'none'}.`,
  )
}

/** Each row's value, by its place in the comparison. */
export async function valuesAt({ set, rows }: Comparison, column: string): Promise<string[]> {
  const values = await set.valuesOf(column)
  return rows.map((row) => values[row]!)
}

export async function groupsBy(
  comparison: Comparison,
  facet: string,
  names: readonly string[] = [],
): Promise<Map<string, number[]>> {
  const values = await valuesAt(comparison, facet)
  const found = groupBy(values.keys(), (row) => values[row] || UNNAMED)
  if (found.size > MAX_GROUPS) {
    throw new InputError(
      `These rows have ${formatCount(found.size)} values of ${facet}, and a report takes at most ${MAX_GROUPS}. Filter them first.`,
    )
  }
  return new Map([...names.map((name): [string, number[]] => [name, []]), ...found])
}

/** The kind's own grouping, if it has one. */
export async function usualGrouping(comparison: Comparison): Promise<Grouping | undefined> {
  const { hooks, scope } = comparison.set
  if (!hooks.groups) return undefined
  const { key, label, column, names } = hooks.groups
  return { key, label, groups: await groupsBy(comparison, column, names?.(scope!.dataset.manifest)) }
}

export async function chosenGrouping(comparison: Comparison): Promise<Grouping | undefined> {
  const { set, options } = comparison
  if (options.by === undefined || options.by === set.hooks.groups?.column) return undefined
  return { key: 'groups', label: headingOf(options.by), groups: await groupsBy(comparison, options.by) }
}
