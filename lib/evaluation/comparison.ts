import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { languageName } from '../base/languages.ts'
import type { Dataset } from '../dataset/manifest.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { readScores } from './attached-outputs.ts'
import { targetOf } from './direction.ts'
import type { ComparisonOptions, ReportOptions } from './options.ts'
import { type RowFacts, rowsOf } from './rows.ts'
import { isPairable, type OutputScore } from './score.ts'
import { type AttachedSystem, attachedSystems, type System } from './store.ts'

export interface ComparedRow extends RowFacts {
  /** One for each system. */
  scores: OutputScore[]
}

/** Systems on the same rows. */
export interface Comparison<Compared extends System = System> extends ReportOptions {
  dataset: Dataset
  systems: Compared[]
  rows: ComparedRow[]
  /** The other rows of the view, by why they do not count. */
  leftOut: {
    /** No system was set to translate them. */
    unassigned: number
    /** Some of the systems were, but not all. */
    unshared: number
    outOfRange: RowFacts[]
  }
}

export async function compare<Compared extends System>(
  dataset: Dataset,
  scored: readonly { system: Compared; scores: OutputScore[] }[],
  { view, outOfRange, seed }: ReportOptions,
): Promise<Comparison<Compared>> {
  const byId = scored.map(({ scores }) => new Map(scores.map((score) => [score.id, score])))
  const rows: ComparedRow[] = []
  const leftOut: Comparison['leftOut'] = { unassigned: 0, unshared: 0, outOfRange: [] }
  for (const row of await rowsOf(dataset, view)) {
    const scores = byId.flatMap((system) => system.get(row.id) ?? [])
    if (scores.length === 0) leftOut.unassigned++
    else if (scores.length < scored.length) leftOut.unshared++
    else if (!row.inRange && !outOfRange) leftOut.outOfRange.push(row)
    else rows.push({ ...row, scores })
  }
  return { dataset, systems: scored.map(({ system }) => system), rows, leftOut, view, outOfRange, seed }
}

export async function compareAttached(
  workspace: Workspace,
  dataset: Dataset,
  options: ComparisonOptions,
): Promise<Comparison<AttachedSystem>> {
  const { column, language } = targetOf(dataset, options.target)
  const all = attachedSystems(workspace, dataset).filter(
    ({ direction }) => direction.target.column === column,
  )
  if (all.length === 0) {
    throw new InputError(
      `${dataset.name} has no ${languageName(language)} outputs attached. Give a table of them.`,
    )
  }
  const named = [...new Set(options.system)].map((name) => {
    const found = all.find((system) => system.name === name)
    if (found) return found
    throw new InputError(
      `No system "${name}" is attached. Choose from: ${listed(all.map((system) => system.name))}.`,
    )
  })
  const scored = (named.length > 0 ? named : all).map(async (system) => ({
    system,
    scores: await readScores(workspace, dataset, system),
  }))
  return compare(dataset, await Promise.all(scored), options)
}

/**
 * What can be compared line by line: the places of the systems that ever keep their lines, and the rows in which
 * all of those do. One system that never does would otherwise leave nothing of the others.
 */
export function pairable({ systems, rows }: Comparison): { indices: number[]; rows: ComparedRow[] } {
  const indices = [...systems.keys()].filter((index) => rows.some(({ scores }) => isPairable(scores[index]!)))
  const isKept = ({ scores }: ComparedRow): boolean => indices.every((index) => isPairable(scores[index]!))
  return { indices, rows: indices.length > 0 ? rows.filter(isKept) : [] }
}
