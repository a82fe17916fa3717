import { sum } from '../base/collections.ts'
import { type Estimate, intervalOf } from '../metrics/bootstrap.ts'
import { CHRF } from '../metrics/chrf.ts'
import { scoreOfRows } from '../metrics/metric.ts'
import { type Design, type PairTest, type Ranking, rankSystems } from '../metrics/ranking.ts'
import type { Flag } from '../workspace/evaluation-hooks.ts'
import { type Comparison, type ScoredMetric, TERM_SHARE } from './comparison.ts'
import { flagsOf } from './flags.ts'
import type { Measures, Result } from './report-types.ts'

/** A comparison's figures on some of its rows. */
export class Figures {
  readonly #comparison: Comparison
  readonly #rankings = new Map<string, Ranking & { pairs: Map<string, PairTest> }>()
  /** By metric and system. */
  readonly #scores = new Map<string, (number | null)[]>()
  readonly rows: readonly number[]

  /** Only the `tested` metrics get intervals and tests, which cost far more than a score. */
  constructor(comparison: Comparison, design: Design, tested: (metric: ScoredMetric) => boolean) {
    this.#comparison = comparison
    this.rows = design.rows
    for (const metric of comparison.metrics) {
      const ranked = tested(metric) ? rankSystems(metric, metric.entrants, design) : undefined
      const pairs = new Map(ranked?.differences.map((pair) => [`${pair.first}\0${pair.second}`, pair]))
      if (ranked) this.#rankings.set(metric.key, { ...ranked, pairs })
      const scores = metric.entrants.map(({ system, counts }) =>
        ranked
          ? ranked.ranking.find((entry) => entry.system === system)?.mean
          : scoreOfRows(metric, counts, this.rows),
      )
      this.#scores.set(
        metric.key,
        scores.map((score) => (this.rows.length > 0 && Number.isFinite(score) ? score! : null)),
      )
    }
  }

  rankingBy({ key }: { key: string }): Ranking {
    const { ranking, differences } = this.#rankings.get(key)!
    return { ranking, differences }
  }

  #measures(
    scoreOf: (key: string) => number | null,
    estimateOf: (key: string) => Partial<Estimate> | undefined,
  ): Measures {
    const scores = Object.fromEntries(Array.from(this.#scores.keys(), (key) => [key, scoreOf(key)]))
    return {
      ...(scores as Pick<Measures, 'chrf' | 'chrfpp' | 'bleu'>),
      rows: this.rows.length,
      scores,
      interval: intervalOf(estimateOf(CHRF.key)),
      ...(TERM_SHARE.key in scores && { termInterval: intervalOf(estimateOf(TERM_SHARE.key)) }),
    }
  }

  /** The rows whose output has each flag. */
  flagged(system: number): [Flag, number[]][] {
    const outputs = this.#comparison.outputs[system]!
    const flagged = this.rows.filter((row) => outputs[row]!.flags.length > 0)
    return flagsOf(this.#comparison.set.hooks).map((flag) => [
      flag,
      flagged.filter((row) => outputs[row]!.flags.includes(flag)),
    ])
  }

  result(system: number): Result {
    const { systems, outputs } = this.#comparison
    const measures = this.#measures(
      (key) => this.#scores.get(key)![system]!,
      (key) => this.#rankings.get(key)?.ranking.find((entry) => entry.system === systems[system]!.name),
    )
    const flags = Object.fromEntries(this.flagged(system).map(([flag, { length }]) => [flag, length]))
    const result = { ...measures, ...(flags as Pick<Result, Flag>) }
    if (!(TERM_SHARE.key in measures)) return result
    const count = (which: 'given' | 'dropped'): number =>
      sum(this.rows, (row) => outputs[system]![row]!.terms![which].length)
    return { ...result, terms: count('given'), carried: count('given') - count('dropped') }
  }

  difference(first: number, second: number): Measures & { p: number | null } {
    const { systems, metric } = this.#comparison
    const testOf = (key: string): PairTest | undefined =>
      this.#rankings.get(key)?.pairs.get(`${systems[first]!.name}\0${systems[second]!.name}`)
    const gapOf = (key: string): number | null => {
      const [one, other] = [first, second].map((system) => this.#scores.get(key)![system]!)
      return testOf(key)?.value ?? (one === null || other === null ? null : one! - other!)
    }
    return { ...this.#measures(gapOf, testOf), p: testOf(metric.key)?.p ?? null }
  }
}
