import type { ReactNode } from 'react'
import { Chart } from '@/components/ui/chart.tsx'
import { Section } from '@/components/ui/page.tsx'
import { counted, formatCount, formatScore } from '@/lib/base/format.ts'
import type { ByLength } from '@/lib/evaluation/curves.ts'
import type { ReportProps } from './results.tsx'
import { Legend } from './system-name.tsx'

type Dot = ByLength['chains'][number]

export function LengthPlot({ report, systems }: ReportProps): ReactNode {
  if (!report.byLength) return null
  const { bands, chains } = report.byLength
  const drawn = chains.length / systems.length
  const dots =
    drawn < report.systems[0]!.rows ? `one of ${formatCount(drawn)} chains drawn at random` : 'a chain'
  const described = bands.map(
    ({ system, words, chrf }) => `${system} at ${counted(words, 'word')}: ${formatScore(chrf)}`,
  )
  return (
    <Section
      title="chrF against length"
      lead={`Each dot is ${dots}. The lines join corpus chrF in bands of length.`}
    >
      <Legend systems={systems} />
      <Chart
        label={`chrF against length. ${described.join('; ')}`}
        height={300}
        draw={(plot) => ({
          marginBottom: 40,
          x: {
            label: 'English words',
            labelAnchor: 'center',
            labelArrow: false,
            nice: true,
            tickSpacing: 90,
          },
          y: { label: 'chrF', labelArrow: false, grid: true, nice: true },
          marks: [
            ...systems.flatMap(({ name, colour, dash }) => {
              const own = ({ system }: { system: string }): boolean => system === name
              return [
                plot.dot(chains.filter(own), {
                  x: 'words',
                  y: 'chrf',
                  r: 2.5,
                  fill: colour,
                  fillOpacity: 0.35,
                }),
                plot.line(bands.filter(own), {
                  x: 'words',
                  y: 'chrf',
                  stroke: colour,
                  strokeWidth: 2.5,
                  strokeDasharray: dash,
                }),
              ]
            }),
            plot.tip(
              chains,
              plot.pointer({
                x: 'words',
                y: 'chrf',
                fill: 'var(--color-surface)',
                title: ({ id, system, chrf }: Dot) => `${id}\n${system}: ${formatScore(chrf)}`,
              }),
            ),
          ],
        })}
      />
    </Section>
  )
}
