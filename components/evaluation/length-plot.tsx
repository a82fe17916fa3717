import type { ReactNode } from 'react'
import { Chart } from '@/components/ui/chart.tsx'
import { Section } from '@/components/ui/page.tsx'
import { formatCount } from '@/lib/base/format.ts'
import type { ByLength } from '@/lib/evaluation/curves.ts'
import { rankingMetric } from '@/lib/evaluation/tables.ts'
import { formatFor } from '@/lib/metrics/ranking-tables.ts'
import { Legend, type PlotProps } from './legend.tsx'

type Dot = ByLength['rows'][number]

export function LengthPlot({ report, systems }: PlotProps): ReactNode {
  const metric = rankingMetric(report)
  const format = formatFor(metric, report.ranking)
  const isPlotted = ({ system }: { system: string }): boolean => systems.some(({ name }) => name === system)
  const [bands, rows] = [report.byLength.bands.filter(isPlotted), report.byLength.rows.filter(isPlotted)]
  const drawn = new Set(rows.map(({ id }) => id)).size
  const dots =
    drawn < report.systems[0]!.rows
      ? `one of ${formatCount(drawn)} ${report.noun}s drawn at random`
      : `a ${report.noun}`
  const whose = systems.length < report.ranking.length ? `, for the first ${systems.length} systems` : ''
  const title = `${metric.label} against length`
  const described = bands.map(
    ({ system, words, value }) => `${system} at ${formatCount(words)}: ${format(value)}`,
  )
  return (
    <Section
      title={title}
      lead={`Each dot is ${dots}. The lines join the scores of bands of length${whose}.`}
    >
      <Legend systems={systems} />
      <Chart
        label={`${title}. ${described.join('; ')}`}
        name={title}
        height={300}
        draw={(plot) => ({
          marginBottom: 40,
          x: {
            label: report.byLength.label,
            labelAnchor: 'center',
            labelArrow: false,
            nice: true,
            tickSpacing: 90,
          },
          y: { label: metric.label, labelArrow: false, grid: true, nice: true, percent: metric.isShare },
          marks: [
            ...systems.flatMap(({ name, colour, dash }) => {
              const own = ({ system }: { system: string }): boolean => system === name
              return [
                plot.dot(rows.filter(own), {
                  x: 'words',
                  y: 'value',
                  r: 2.5,
                  fill: colour,
                  fillOpacity: 0.25,
                }),
                plot.line(bands.filter(own), {
                  x: 'words',
                  y: 'value',
                  stroke: colour,
                  strokeWidth: 2.5,
                  strokeDasharray: dash,
                }),
              ]
            }),
            plot.tip(
              rows,
              plot.pointer({
                x: 'words',
                y: 'value',
                fill: 'var(--color-surface)',
                title: ({ id, system, value }: Dot) => `${id}\n${system}: ${format(value)}`,
              }),
            ),
          ],
        })}
      />
    </Section>
  )
}
