import { sum } from '../base/collections.ts'
import { type Settings, signatureOf } from '../base/version.ts'
import type { TextColumn } from '../dataset/manifest.ts'
import { type Interval, intervalOf } from '../metrics/bootstrap.ts'
import { CHRF_SIGNATURE } from '../metrics/chrf.ts'
import type { ComparedRow, Comparison } from './comparison.ts'
import { type ByLength, byLength, type ByPosition, byPosition } from './curves.ts'
import { isGloss } from './direction.ts'
import { type DroppedTerm, droppedTerms } from './dropped-terms.ts'
import { type Estimates, type Estimator, estimatorOf, RESAMPLES } from './estimates.ts'
import { notesOn } from './notes.ts'
import { groupsOf } from './rows.ts'
import { type Flag, FLAG_NAMES, type OutputScore } from './score.ts'

/** Null stands where there are no rows, or no terms. Only glossary chunks have a share of terms, from 0 to 1. */
export interface Measures {
  rows: number
  chrf: number | null
  interval: Interval
  termShare?: number | null
  termInterval?: Interval
}

/** With how many of the outputs have each flag. */
export interface Result extends Measures, Partial<Record<Flag, number>> {
  missing: number
  terms?: number
  carried?: number
}

/** Figures for all the rows, and for each tier of chains or split of chunks. */
export type Breakdown<Figures> = Figures & Partial<Record<'tiers' | 'splits', Record<string, Figures>>>

export type SystemReport = Breakdown<Result> & {
  system: string
  origin: string
  /** The ids of the outputs with each flag. */
  flagged: Partial<Record<Flag, string[]>>
  droppedTerms?: DroppedTerm[]
}

/** The first system's figures less the second's. */
export type Difference = Breakdown<Measures> & { first: string; second: string }

export interface EvaluationReport {
  dataset: string
  kind: string
  target: TextColumn
  signature: string
  /** What the figures leave out or take in, in words. */
  notes: string[]
  leftOut: Record<keyof Comparison['leftOut'], number>
  systems: SystemReport[]
  differences: Difference[]
  byLength?: ByLength
  byPosition?: ByPosition
}

interface Group {
  rows: readonly ComparedRow[]
  estimate: Estimator
}

function measuresOf(rows: number, { chrf, termShare }: Estimates, gloss: boolean): Measures {
  return {
    rows,
    chrf: chrf?.value ?? null,
    interval: intervalOf(chrf),
    ...(gloss && { termShare: termShare?.value ?? null, termInterval: intervalOf(termShare) }),
  }
}

function flaggedIn(scores: readonly OutputScore[], gloss: boolean): [Flag, string[]][] {
  return (gloss ? ['missing' as const] : FLAG_NAMES).map((flag) => [
    flag,
    scores.filter(({ flags }) => flags.includes(flag)).map(({ id }) => id),
  ])
}

function resultOf({ rows, estimate }: Group, index: number, gloss: boolean): Result {
  const scores = rows.map((row) => row.scores[index]!)
  const flagCounts = Object.fromEntries(flaggedIn(scores, gloss).map(([flag, ids]) => [flag, ids.length]))
  const terms = sum(scores, (score) => score.terms.length)
  return {
    ...measuresOf(rows.length, estimate(index), gloss),
    ...(flagCounts as Pick<Result, Flag>),
    ...(gloss && { terms, carried: terms - sum(scores, ({ dropped }) => dropped.length) }),
  }
}

function settingsOf({ dataset, systems, seed, view, outOfRange }: Comparison): Settings {
  return {
    dataset: dataset.manifest.hash,
    target: systems[0]!.direction.target.column,
    view: view || undefined,
    chains: isGloss(dataset) ? undefined : outOfRange ? 'all' : 'in-range',
    seed,
    bs: RESAMPLES,
  }
}

export function reportOn(comparison: Comparison): EvaluationReport {
  const { dataset, systems, rows, leftOut, seed } = comparison
  const gloss = isGloss(dataset)
  const whole: Group = { rows, estimate: estimatorOf(rows, seed) }
  const groups = groupsOf(dataset, rows).map((name): [string, Group] => {
    const own = rows.filter(({ group }) => group === name)
    return [name, own.length === rows.length ? whole : { rows: own, estimate: estimatorOf(own, seed) }]
  })
  const breakDown = <Figures>(figuresOf: (group: Group) => Figures): Breakdown<Figures> => ({
    ...figuresOf(whole),
    [gloss ? 'splits' : 'tiers']: Object.fromEntries(groups.map(([name, group]) => [name, figuresOf(group)])),
  })

  const reports = systems.map(({ name, origin }, index): SystemReport => {
    const scores = rows.map((row) => row.scores[index]!)
    return {
      system: name,
      origin,
      ...breakDown((group) => resultOf(group, index, gloss)),
      flagged: Object.fromEntries(flaggedIn(scores, gloss)),
      ...(gloss && { droppedTerms: droppedTerms(scores) }),
    }
  })
  const differences = systems.flatMap((first, index) =>
    systems.slice(index + 1).map((second) => ({
      first: first.name,
      second: second.name,
      ...breakDown((group) =>
        measuresOf(group.rows.length, group.estimate(index, systems.indexOf(second)), gloss),
      ),
    })),
  )
  return {
    dataset: dataset.name,
    kind: dataset.manifest.kind,
    target: systems[0]!.direction.target,
    signature: signatureOf(settingsOf(comparison), CHRF_SIGNATURE),
    notes: notesOn(comparison),
    leftOut: { ...leftOut, outOfRange: leftOut.outOfRange.length },
    systems: reports,
    differences,
    ...(!gloss && { byLength: byLength(comparison), byPosition: byPosition(comparison) }),
  }
}
