'use client'

import type { ReactNode } from 'react'
import { Chart } from '@/components/ui/chart.tsx'
import { seriesColour } from '@/components/ui/colours.ts'
import type { RankedSystem } from '@/lib/metrics/ranking.ts'

const ROW_HEIGHT = 20
const CHARACTER_WIDTH = 7.5
const MAX_NAME_WIDTH = 150

/** Each system's score with its interval. The colour changes with the cluster. */
export function RankingPlot({
  metric: { label, isShare, ranking },
}: {
  metric: { label: string; isShare?: boolean; ranking: RankedSystem[] }
}): ReactNode {
  const nameWidth = Math.min(
    MAX_NAME_WIDTH,
    CHARACTER_WIDTH * Math.max(...ranking.map(({ system }) => system.length)),
  )
  const colour = ({ cluster }: RankedSystem): string => seriesColour((cluster - 1) % 2)
  return (
    <Chart
      label={`${label} of each system with its 95% interval, as in the table above`}
      name={`Ranking by ${label}`}
      height={ROW_HEIGHT * ranking.length + 50}
      draw={(plot) => ({
        marginLeft: nameWidth + 16,
        marginTop: 4,
        marginBottom: 40,
        x: {
          label,
          labelAnchor: 'center',
          labelArrow: false,
          grid: true,
          nice: true,
          percent: isShare,
          tickSpacing: 70,
        },
        y: { domain: ranking.map(({ system }) => system), label: null },
        color: { type: 'identity' },
        marks: [
          plot.axisY({ tickSize: 0, lineWidth: MAX_NAME_WIDTH / 12, textOverflow: 'ellipsis' }),
          plot.ruleY(ranking, { y: 'system', x1: 'low', x2: 'high', stroke: colour, strokeWidth: 2 }),
          plot.dot(ranking, { y: 'system', x: 'mean', fill: colour, r: 3.5 }),
        ],
      })}
    />
  )
}
