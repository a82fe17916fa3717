import type { ReactNode } from 'react'
import { type IntervalRow, IntervalTable } from '@/components/ui/interval-table.tsx'
import { Section } from '@/components/ui/page.tsx'
import { figureOf, linesOf, type Measure } from '@/lib/evaluation/figures.ts'
import type { Breakdown, Measures } from '@/lib/evaluation/report.ts'
import type { ReportProps } from './results.tsx'

const STEP = 5

const WORDING = {
  chrf: {
    title: 'chrF',
    heading: 'chrF',
    lead: 'Corpus chrF against the reference, as sacreBLEU computes it, with every system on the same rows.',
  },
  terms: {
    title: 'Terms carried over',
    heading: 'Carried, %',
    lead: 'The share of the input’s bracketed terms that stand in the output as whole words.',
  },
}

/** Tier by tier, and within a tier system by system, so that like stands beside like. */
function rowsOf(
  named: [name: string, figures: Breakdown<Measures>, colour?: string][],
  measure: Measure,
  nameThem: boolean,
): IntervalRow[] {
  return named
    .flatMap(([name, breakdown, colour]) =>
      linesOf(breakdown).flatMap(([group, measures], order) => {
        const figure = figureOf(measures, measure)
        return figure
          ? { ...figure, name: nameThem ? `${group} · ${name}` : group, items: measures.rows, colour, order }
          : []
      }),
    )
    .sort((one, other) => one.order - other.order)
}

/** Round ends that hold every interval, and `included` too. */
function rangeOf(rows: readonly IntervalRow[], ...included: number[]): { min: number; max: number } {
  const values = [...included, ...rows.flatMap(({ value, low, high }) => [low ?? value, high ?? value])]
  const max = STEP * Math.ceil(Math.max(...values) / STEP)
  const min = STEP * Math.floor(Math.min(...values) / STEP)
  return min < max ? { min, max } : min > 0 ? { min: min - STEP, max } : { min, max: max + STEP }
}

/** One measure for each system, and the paired differences between them. */
export function Scores({ report, systems: shown, measure }: ReportProps & { measure: Measure }): ReactNode {
  const { systems, differences } = report
  const scores = rowsOf(
    systems.map((system, index) => [system.system, system, shown[index]!.colour]),
    measure,
    systems.length > 1,
  )
  if (scores.length === 0) return null
  const gaps = rowsOf(
    differences.map((pair) => [`${pair.first} − ${pair.second}`, pair, 'var(--color-muted)']),
    measure,
    true,
  )
  const [group, count] = report.kind === 'gloss' ? ['Split', 'Chunks'] : ['Tier', 'Chains']
  const { title, heading, lead } = WORDING[measure]
  return (
    <Section title={`${title} by ${group.toLowerCase()}`} lead={lead}>
      <IntervalTable headings={[group, count, heading]} rows={scores} axis={rangeOf(scores)} />
      {gaps.length > 0 && (
        <details open={differences.length <= 3} className="mt-2">
          <summary className="w-fit font-medium">Paired differences</summary>
          <p className="text-muted my-1">
            An interval that crosses the dashed line leaves open which system is better.
          </p>
          <IntervalTable
            headings={[group, count, 'Gap']}
            rows={gaps}
            axis={{ ...rangeOf(gaps, 0), reference: 0 }}
          />
        </details>
      )}
    </Section>
  )
}
