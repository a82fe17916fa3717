import { formatPercent } from '../../base/format.ts'
import { languageName } from '../../base/languages.ts'
import type { ReportTable } from '../../base/report-table.ts'
import type { Estimate } from '../../metrics/bootstrap.ts'
import type { MirrorReport } from './analyse.ts'
import { POOL } from './compare.ts'
import { isAboveZero, isBelowZero } from './gap.ts'
import { withInterval } from './points.ts'
import { gapsOf } from './tables.ts'

export interface SuiteGaps {
  label: string
  /** For each of the report's models, in their order. */
  gaps: (Estimate | undefined)[]
}

/** Every suite that any model has scores on, with the mirror sets first. */
export function gapsBySuite(report: MirrorReport): SuiteGaps[] {
  const byModel = report.models.map((model) => gapsOf(model, report))
  const rank = ({ name, isMirror }: { name: string; isMirror: boolean }): number =>
    isMirror ? Number(name === POOL) : 2
  const suites = new Map(byModel.flat().map((suite) => [suite.name, suite]))
  return [...suites.values()]
    .sort((a, b) => rank(a) - rank(b))
    .map(({ name, isMirror }) => {
      const role = isMirror ? 'mirror' : name === report.rule.original ? 'original' : 'reference'
      return {
        label: name === POOL ? name : `${name} (${role})`,
        gaps: byModel.map((gaps) => gaps.find((suite) => suite.name === name)?.gap),
      }
    })
}

export function modelsTable(report: MirrorReport): ReportTable {
  const [native, pivot] = [languageName(report.languages.native), languageName(report.languages.pivot)]
  const suites = gapsBySuite(report)
  return {
    title: 'All models',
    note: `Accuracy on the mirror items, and then each suite’s gap: ${pivot} minus ${native}, in points, with its 95% interval.`,
    header: ['Model', 'Verdict', native, pivot, ...suites.map(({ label }) => label)],
    rows: report.models.map(({ model, verdict, pooled, unfinished }, index) => [
      model,
      verdict ? { text: verdict, strong: true } : unfinished ? 'unfinished' : 'none',
      ...[pooled?.native, pooled?.pivot].map((accuracy) => (accuracy ? formatPercent(accuracy.value) : '–')),
      ...suites.map(({ gaps: { [index]: gap } }) => (gap ? withInterval(gap) : '–')),
    ]),
  }
}

/** Nothing for a single model. */
export function differencesTables({ comparisons }: MirrorReport): ReportTable[] {
  if (comparisons.length === 0) return []
  const pairs = comparisons.map(({ first, second }) => `${first} − ${second}`)
  return [
    {
      title: 'Differences between the models’ gaps',
      note: 'The first model’s gap minus the second’s, in points, paired on the items that both have scored. Bold where the 95% interval leaves out zero, with no correction for the number of comparisons.',
      header: ['Models', 'Suite', 'Difference', 'Items'],
      rows: comparisons.map((comparison, index) => [
        pairs[index]!,
        comparison.suite,
        { text: withInterval(comparison), strong: isAboveZero(comparison) || isBelowZero(comparison) },
        comparison.items,
      ]),
      rules: [...pairs.keys()].filter((index) => index > 0 && pairs[index] !== pairs[index - 1]),
    },
  ]
}
