'use client'

import type { ReactNode } from 'react'
import { Chart } from '@/components/ui/chart.tsx'
import { seriesColour } from '@/components/ui/colours.ts'
import type { Bin } from '@/lib/ratings/distribution.ts'
import type { Scale } from '@/lib/ratings/scales.ts'

export function DistributionChart({ bins, scale }: { bins: Bin[]; scale: Scale }): ReactNode {
  const tickFormat = (label: string): string => {
    const anchor = scale.anchors.find(({ score }) => `${score}` === label)
    return anchor ? `${label} ${anchor.label}` : label.replace('–', '–\n')
  }
  return (
    <Chart
      label={`Ratings by score. ${bins.map(({ label, count }) => `${label}: ${count}`).join('; ')}`}
      height={170}
      draw={(plot) => ({
        marginLeft: 0,
        marginRight: 0,
        marginBottom: 34,
        x: { type: 'band', domain: bins.map(({ label }) => label), label: null, tickSize: 0, tickFormat },
        y: { axis: null },
        marks: [
          plot.barY(bins, { x: 'label', y: 'count', fill: seriesColour(0), ry2: 2 }),
          plot.text(bins, { x: 'label', y: 'count', text: 'count', dy: -9 }),
          plot.ruleY([0], { stroke: 'var(--color-edge)' }),
        ],
      })}
    />
  )
}
