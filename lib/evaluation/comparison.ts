import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import type { OnProgress } from '../base/progress.ts'
import { MEAN, type NamedScorer } from '../metrics/metric.ts'
import { METRICS } from '../metrics/metrics.ts'
import type { Entrant } from '../metrics/ranking.ts'
import { isPairable } from './flags.ts'
import type { ReportOptions } from './options.ts'
import type { OutsideScores } from './outside-scores.ts'
import { scoresOf } from './score-cache.ts'
import type { OutputFacts, SystemScores } from './scoring.ts'
import type { Contestant } from './segments.ts'
import type { TestSet } from './test-set.ts'

export const TERM_SHARE: NamedScorer = { ...MEAN, key: 'termShare', label: 'Terms carried, %', isShare: true }

/** A metric with each system's counts. A system that it has not scored has no row. */
export interface ScoredMetric extends NamedScorer {
  entrants: Entrant[]
  isOutside?: boolean
}

/** Systems on the same rows. From here on, a row is known by its place in `rows`. */
export interface Comparison {
  set: TestSet
  options: ReportOptions
  systems: Contestant[]
  /** Places in the test set. */
  rows: number[]
  /** By system and row. */
  outputs: OutputFacts[][]
  metrics: ScoredMetric[]
  /** The one of them that ranks. */
  metric: ScoredMetric
  /** The test set's other rows in the view, by why they do not count. */
  leftOut: {
    /** No system was set to translate them. */
    unassigned: number[]
    /** Some of the systems were, but not all. */
    unshared: number[]
    outOfRange: number[]
  }
}

/** Says of each row of a test set whether it counts without being asked for. */
export async function rangeOf({ hooks: { range }, valuesOf }: TestSet): Promise<(row: number) => boolean> {
  const values = range ? await valuesOf(range.column) : []
  return (row) => values[row] !== 'false'
}

function gathered(counts: Int32Array, places: readonly number[], width: number): Float64Array {
  const found = new Float64Array(places.length * width)
  for (const [row, place] of places.entries()) {
    for (let index = 0; index < width; index++) found[row * width + index] = counts[place * width + index]!
  }
  return found
}

/** For a score that is a sum over a count. A row without `partOf` has no score. */
function meanEntrant(
  system: string,
  size: number,
  partOf: (row: number) => [number, number] | undefined,
): Entrant {
  const counts = new Float64Array(2 * size)
  for (let row = 0; row < size; row++) counts.set(partOf(row) ?? [], 2 * row)
  return { system, counts, has: (row) => counts[2 * row + 1]! > 0 }
}

function outsideMetrics(
  systems: readonly Contestant[],
  rows: readonly number[],
  outside: readonly OutsideScores[],
): ScoredMetric[] {
  return Array.from(
    groupBy(outside, ({ metric }) => metric),
    ([key, given]) => ({
      ...MEAN,
      key,
      label: key,
      lowerIsBetter: given.some(({ lowerIsBetter }) => lowerIsBetter),
      isOutside: true,
      entrants: systems.map(({ name }) => {
        const scores = given.find(({ system }) => system === name)?.scores
        return meanEntrant(name, rows.length, (row) =>
          scores?.has(rows[row]!) ? [scores.get(rows[row]!)!, 1] : undefined,
        )
      }),
    }),
  )
}

function termMetrics(systems: readonly Contestant[], outputs: readonly OutputFacts[][]): ScoredMetric[] {
  if (!outputs.some((own) => own.some(({ terms }) => terms))) return []
  const entrants = systems.map(({ name }, system) =>
    meanEntrant(name, outputs[system]!.length, (row) => {
      const { given, dropped } = outputs[system]![row]!.terms!
      return [given.length - dropped.length, given.length]
    }),
  )
  return [{ ...TERM_SHARE, entrants }]
}

export function chosenMetric<Chosen extends NamedScorer>(
  metrics: readonly Chosen[],
  typed: string | undefined,
): Chosen {
  if (typed === undefined) return metrics[0]!
  const found = metrics.find(({ key, label }) =>
    [key, label].some((name) => name.toLowerCase() === typed.toLowerCase()),
  )
  if (found) return found
  throw new InputError(
    `--metric cannot be "${typed}". Choose from: ${listed(metrics.map(({ key }) => key))}.`,
  )
}

/** Where each row of the test set stands in a system's scores, or -1. */
function placesIn({ outputs }: SystemScores, { ids }: TestSet): Int32Array {
  const places = new Int32Array(ids.length).fill(-1)
  outputs.forEach(({ row }, place) => (places[row] = place))
  return places
}

export async function compare(
  set: TestSet,
  systems: Contestant[],
  outside: readonly OutsideScores[],
  options: ReportOptions,
  progress?: OnProgress,
): Promise<Comparison> {
  const inView = (await set.select(options.view)).sort((one, other) => one - other)
  const isInRange = await rangeOf(set)
  const scores = await scoresOf(set, systems, progress)
  const places = scores.map((own) => placesIn(own, set))
  const rows: number[] = []
  const leftOut: Comparison['leftOut'] = { unassigned: [], unshared: [], outOfRange: [] }
  for (const row of inView) {
    const isAssigned = (own: Int32Array): boolean => own[row]! >= 0
    if (!places.every(isAssigned)) leftOut[places.some(isAssigned) ? 'unshared' : 'unassigned'].push(row)
    else (options.outOfRange || isInRange(row) ? rows : leftOut.outOfRange).push(row)
  }
  const kept = places.map((own) => rows.map((row) => own[row]!))
  const outputs = kept.map((own, system) => own.map((place) => scores[system]!.outputs[place]!))
  const computed = METRICS.map((metric, index) => ({
    ...metric,
    entrants: systems.map(({ name }, system) => ({
      system: name,
      counts: gathered(scores[system]!.counts[index]!, kept[system]!, metric.width),
    })),
  }))
  const metrics = [...computed, ...termMetrics(systems, outputs), ...outsideMetrics(systems, rows, outside)]
  return {
    set,
    options,
    systems,
    rows,
    outputs,
    metrics,
    metric: chosenMetric(metrics, options.metric),
    leftOut,
  }
}

export function systemIndex({ systems }: Comparison, name: string): number {
  const index = systems.findIndex((system) => system.name === name)
  if (index >= 0) return index
  throw new InputError(`"${name}" is not among the systems: ${listed(systems.map((system) => system.name))}.`)
}

/**
 * What can be compared line by line: the systems that ever keep their lines, and the rows in which all of those do.
 * One system that never does would otherwise leave nothing of the others.
 */
export function pairable({ outputs, rows }: Comparison): { systems: number[]; rows: number[] } {
  const systems = [...outputs.keys()].filter((system) =>
    outputs[system]!.some(({ flags }) => isPairable(flags)),
  )
  const isKept = (row: number): boolean => systems.every((system) => isPairable(outputs[system]![row]!.flags))
  return { systems, rows: systems.length > 0 ? [...rows.keys()].filter(isKept) : [] }
}
