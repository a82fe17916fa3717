import type { ReactNode } from 'react'
import { Chart } from '@/components/ui/chart.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { counted, formatCount, formatScore, listed } from '@/lib/base/format.ts'
import type { ByPosition } from '@/lib/evaluation/curves.ts'
import { Legend, type PlotProps, type PlottedSystem } from './legend.tsx'

type Point = ByPosition['points'][number]

interface TierPlotProps {
  tier: string
  points: Point[]
  systems: PlottedSystem[]
}

/** One tier's curves, on the scale of all the points so that tiers can be compared. */
function TierPlot({ tier, points, systems }: TierPlotProps): ReactNode {
  const scores = points.map(({ chrf }) => chrf)
  const parts = Math.max(...points.map(({ part }) => part))
  const curveOf = (name: string): Point[] =>
    points.filter((point) => point.tier === tier && point.system === name)
  const described = systems.map(
    ({ name }) =>
      `${name}: ${curveOf(name)
        .map(({ chrf }) => formatScore(chrf))
        .join(', ')}`,
  )
  return (
    <Chart
      label={`chrF in each tenth of the ${tier} chains. ${described.join('; ')}`}
      name={`chrF against position, ${tier}`}
      height={200}
      draw={(plot) => ({
        marginLeft: 32,
        marginBottom: 40,
        x: {
          domain: [1, parts],
          ticks: parts,
          label: 'Tenth of the chain',
          labelAnchor: 'center',
          labelArrow: false,
        },
        y: {
          domain: [Math.max(0, Math.min(...scores) - 1), Math.min(100, Math.max(...scores) + 1)],
          label: 'chrF',
          labelArrow: false,
          grid: true,
          nice: true,
        },
        marks: systems.flatMap(({ name, colour, dash }) => [
          plot.line(curveOf(name), {
            x: 'part',
            y: 'chrf',
            stroke: colour,
            strokeWidth: 2,
            strokeDasharray: dash,
          }),
          plot.dot(curveOf(name), { x: 'part', y: 'chrf', r: 2.5, fill: colour }),
        ]),
      })}
    />
  )
}

export function PositionPlot({ report, systems }: PlotProps): ReactNode {
  if (!report.byPosition) return null
  const { rows: chains, points, systems: names } = report.byPosition
  const plotted = systems.filter(({ name }) => names.includes(name))
  const absent = systems.filter((system) => !plotted.includes(system)).map(({ name }) => name)
  const tiers = Object.entries(report.systems[0]!.tiers!).filter(([tier]) => chains[tier])
  return (
    <Section
      title="chrF against position"
      lead="A falling line shows where a system fades. This needs aligned lines, so it counts only the chains in which every system kept them."
    >
      {absent.length > 0 && (
        <Notice tone="warn">Left out, since no output has the source’s line count: {listed(absent)}.</Notice>
      )}
      {plotted.length > 0 && tiers.length === 0 && (
        <Notice tone="warn">No chain is aligned in all of these systems. Compare fewer.</Notice>
      )}
      {tiers.length > 0 && <Legend systems={plotted} />}
      <div className="grid gap-4 empty:hidden md:grid-cols-3">
        {tiers.map(([tier, { rows }]) => (
          <div key={tier} className="min-w-0">
            <h3 className="mb-1">
              <span className="font-medium">{tier}</span>{' '}
              <span className="text-muted">
                · {formatCount(chains[tier]!)} of {counted(rows, 'chain')}
              </span>
            </h3>
            <TierPlot tier={tier} points={points} systems={plotted} />
          </div>
        ))}
      </div>
    </Section>
  )
}
