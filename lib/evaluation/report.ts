import { type Settings, signatureOf } from '../base/version.ts'
import { CHRF } from '../metrics/chrf.ts'
import { METRICS } from '../metrics/metrics.ts'
import { designOf, RESAMPLES } from '../metrics/ranking.ts'
import { type Comparison, type ScoredMetric, TERM_SHARE } from './comparison.ts'
import { byLength, byPosition } from './curves.ts'
import { droppedTerms } from './dropped-terms.ts'
import { Figures } from './figures.ts'
import { checkFacet, chosenGrouping, groupsBy, usualGrouping, valuesAt } from './groups.ts'
import { humanAgreement } from './human-agreement.ts'
import { notesOn } from './notes.ts'
import type { Breakdown, EvaluationReport, SystemReport } from './report-types.ts'

function settingsOf({ set, options: { seed, view, outOfRange, average } }: Comparison): Settings {
  return {
    dataset: set.hash,
    target: set.scope ? set.target.column : undefined,
    refs: set.scope && set.references.join() !== set.target.column ? set.references.join() : undefined,
    view: view || undefined,
    [`${set.noun}s`]: set.hooks.range && (outOfRange ? 'all' : 'in-range'),
    average,
    seed,
    bs: RESAMPLES,
  }
}

function metricSignature({ set }: Comparison, { key }: ScoredMetric): string | undefined {
  return METRICS.find((metric) => metric.key === key)?.signature(set.references.length, set.language)
}

export async function reportOn(comparison: Comparison): Promise<EvaluationReport> {
  const { set, systems, rows, outputs, metrics, metric, leftOut, options } = comparison
  const { seed, average } = options
  checkFacet(set, options.by, '--by')
  checkFacet(set, average, '--average')
  const documents = set.document === undefined ? [] : await valuesAt(comparison, set.document)
  const documentOf = (row: number): string | undefined => documents[row]
  const strata = average === undefined ? undefined : await groupsBy(comparison, average)
  const stratumOfRow = new Map(
    [...(strata ?? [])].flatMap(([name, own]) => own.map((row) => [row, name] as const)),
  )
  const design = designOf([...rows.keys()], {
    documentOf,
    stratumOf: strata && ((row) => stratumOfRow.get(row)!),
    seed,
  })
  const whole = new Figures(comparison, design, () => true)

  const usual = await usualGrouping(comparison)
  const isTested = ({ key }: ScoredMetric): boolean => [metric.key, CHRF.key, TERM_SHARE.key].includes(key)
  const breakdowns = [usual, await chosenGrouping(comparison)]
    .filter((grouping) => grouping !== undefined)
    .map(({ groups, ...named }) => ({
      ...named,
      groups: Array.from(groups, ([name, own]) => ({
        name,
        figures: new Figures(comparison, designOf(own, { documentOf, seed }), isTested),
      })),
    }))
  const breakDown = <Own>(figuresOf: (figures: Figures) => Own): Breakdown<Own> => ({
    ...figuresOf(whole),
    ...Object.fromEntries(
      breakdowns.map(({ key, groups }) => [
        key,
        Object.fromEntries(groups.map(({ name, figures }) => [name, figuresOf(figures)])),
      ]),
    ),
  })
  const reportOf = (system: number): SystemReport => ({
    ...breakDown((figures) => figures.result(system)),
    system: systems[system]!.name,
    origin: systems[system]!.origin,
    flagged: Object.fromEntries(
      whole.flagged(system).map(([flag, own]) => [flag, own.map((row) => set.ids[rows[row]!]!)]),
    ),
    ...(set.hooks.inputs && { droppedTerms: droppedTerms(outputs[system]!, set.ids) }),
  })
  const places = [...systems.keys()]
  return {
    dataset: set.name,
    kind: set.scope?.dataset.manifest.kind ?? null,
    noun: set.noun,
    target: set.target,
    references: set.references,
    signature: signatureOf(settingsOf(comparison), metricSignature(comparison, metric) ?? metric.key),
    notes: await notesOn(comparison, strata),
    leftOut: {
      unassigned: leftOut.unassigned.length,
      unshared: leftOut.unshared.length,
      outOfRange: leftOut.outOfRange.length,
    },
    metric: metric.key,
    ranking: whole.rankingBy(metric).ranking,
    units: design.units,
    average: strata && {
      facet: average!,
      rows: Object.fromEntries(Array.from(strata, ([name, own]) => [name, own.length])),
    },
    systems: places.map(reportOf),
    differences: places.flatMap((first) =>
      places.slice(first + 1).map((second) => ({
        ...breakDown((figures) => figures.difference(first, second)),
        first: systems[first]!.name,
        second: systems[second]!.name,
      })),
    ),
    metrics: metrics.map((own) => {
      const { key, label, lowerIsBetter, isShare, isOutside } = own
      return {
        key,
        label,
        lowerIsBetter,
        isShare,
        isOutside,
        signature: metricSignature(comparison, own),
        ...whole.rankingBy(own),
      }
    }),
    breakdowns: breakdowns.map(({ groups, ...named }) => ({
      ...named,
      groups: groups.map(({ name, figures }) => ({
        name,
        rows: figures.rows.length,
        ranking: figures.rankingBy(metric).ranking,
      })),
    })),
    byLength: await byLength(comparison, usual),
    byPosition: usual && set.hooks.hasLines ? byPosition(comparison, usual) : undefined,
    agreement: await humanAgreement(comparison),
  }
}
