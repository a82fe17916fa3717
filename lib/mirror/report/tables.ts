import { formatCount, formatPercent } from '../../base/format.ts'
import { languageName } from '../../base/languages.ts'
import type { ReportTable } from '../../base/report-table.ts'
import { type Languages, LETTERS } from '../item.ts'
import type { ModelReport, MirrorReport } from './analyse.ts'
import type { Audit } from './audit.ts'
import { POOL } from './compare.ts'
import type { Gap } from './gap.ts'
import { points, withInterval } from './points.ts'
import type { Trend } from './trend.ts'

/** Every gap of a model: the mirror sets, their pool, and the reference suites. */
export function gapsOf(
  { suites, pooled }: ModelReport,
  { rule }: MirrorReport,
): (Gap & { name: string; kind: string; isMirror: boolean })[] {
  const sets = suites.filter(({ isMirror }) => isMirror)
  const pool = pooled && sets.length > 1 ? [{ ...pooled, name: POOL, kind: 'pooled', isMirror: true }] : []
  const references = suites.filter(({ isMirror }) => !isMirror)
  return [
    ...sets,
    ...pool,
    ...references.map((suite) =>
      suite.name === rule.original ? { ...suite, kind: `original gap, ${suite.kind}` } : suite,
    ),
  ]
}

export function gapTables(model: ModelReport, report: MirrorReport): ReportTable[] {
  const [native, pivot] = [languageName(report.languages.native), languageName(report.languages.pivot)]
  const gaps = gapsOf(model, report)
  const { comparison } = model
  const tables: ReportTable[] = [
    {
      title: 'Accuracy and gap',
      note: `The gap is ${pivot} minus ${native}, in points, with its 95% interval. The sign test counts the items that are better in ${pivot} and in ${native}.`,
      header: ['Suite', 'Items', 'Chance', native, pivot, 'Gap', 'Better in each', 'Sign test p'],
      rows: gaps.map(({ name, kind, items, chance, signTest: { pivotBetter, nativeBetter, p }, ...gap }) => [
        `${name} (${kind})`,
        items,
        ...[chance, gap.native.value, gap.pivot.value].map(formatPercent),
        withInterval(gap.gap),
        `${formatCount(pivotBetter)} : ${formatCount(nativeBetter)}`,
        p < 0.001 ? '< 0.001' : p.toFixed(3),
      ]),
    },
    {
      title: 'Corrected for chance',
      note: 'Each item’s credit is rescaled so that guessing gives 0 and a right answer 100. The verdict rests on these.',
      header: ['Suite', native, pivot, 'Gap'],
      rows: gaps.map(({ name, corrected }) => [
        name,
        ...[corrected.native, corrected.pivot, corrected.gap].map((estimate) => withInterval(estimate)),
      ]),
    },
    {
      title: 'Model or translation',
      note: 'In chance-corrected points. The two parts hold only if translation does equal harm each way.',
      header: ['Quantity', 'Estimate'],
      rows: comparison
        ? [
            ['Original gap, O', withInterval(comparison.original)],
            ['Mirror gap, R', withInterval(comparison.mirror)],
            [
              `R − ${report.rule.artefactBelow} O: an artefact if below zero`,
              withInterval(comparison.overArtefactLine),
            ],
            [
              `R − ${report.rule.modelAbove} O: the model’s if above zero`,
              withInterval(comparison.overModelLine),
            ],
            ['The model’s part, (O + R) / 2', withInterval(comparison.modelPart)],
            ['Translation’s part, (O − R) / 2', withInterval(comparison.translationPart)],
          ]
        : [],
    },
    {
      title: `With the ${pivot} twin first`,
      note: `What the ${native} item gains when its ${pivot} twin stands before it. A share is given where there clearly is a gap.`,
      header: ['Suite', 'Items', 'Gain', 'Share of the gap recovered'],
      rows: gaps.flatMap(({ name, twin }) =>
        twin
          ? [
              [
                name,
                twin.items,
                withInterval(twin.gain),
                twin.recovered ? withInterval(twin.recovered, formatPercent) : '–',
              ],
            ]
          : [],
      ),
    },
  ]
  return tables.filter(({ rows }) => rows.length > 0)
}

const QUALITIES = [
  {
    key: 'byChrf',
    title: 'Gap against round-trip chrF',
    quality: 'Mean chrF',
    step: 10,
    unit: '10 points of chrF',
  },
  {
    key: 'byAdequacy',
    title: 'Gap against rated adequacy',
    quality: 'Mean rating',
    step: 1,
    unit: 'point of adequacy',
  },
] as const

export function trendTables(model: ModelReport): (ReportTable & { trend: Trend })[] {
  return QUALITIES.flatMap(({ key, title, quality, step, unit }) => {
    const trend = model[key]
    if (!trend) return []
    const note = trend.slope
      ? `For each ${unit}, the gap changes by ${withInterval(trend.slope, (slope) => points(step * slope))} points. Damage from translation would make this positive.`
      : 'The quality is the same for every item, so there is no slope.'
    const rows = trend.groups.map((group) => [
      group.label,
      group.items,
      group.quality.toFixed(1),
      withInterval(group.gap),
    ])
    return [{ title, note, header: ['Mirror items', 'Items', quality, 'Gap'], rows, trend }]
  })
}

export function auditTable(audits: readonly Audit[], languages: Languages): ReportTable {
  const letters = LETTERS.slice(0, Math.max(...audits.map(({ byPosition }) => byPosition.length)))
  return {
    title: 'Permutation audit',
    note: 'Accuracy when the right option stands under each letter; the items whose choice changes under rotation; and each measure.',
    header: ['Suite', ...letters, 'Changes', 'Single order', 'Ensemble', 'Probability'],
    rows: audits.map(({ suite, side, byPosition, choiceChanges, single, ensemble, probability }) => [
      `${suite}, ${languageName(languages[side])}`,
      ...letters.map((_, position) => (position in byPosition ? formatPercent(byPosition[position]!) : '–')),
      ...[choiceChanges, single, ensemble, probability].map(formatPercent),
    ]),
  }
}
