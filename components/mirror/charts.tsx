'use client'

import type { ReactNode } from 'react'
import { Chart } from '@/components/ui/chart.tsx'
import { seriesColour } from '@/components/ui/colours.ts'
import type { Estimate } from '@/lib/metrics/bootstrap.ts'
import { points, withInterval } from '@/lib/mirror/report/points.ts'
import type { Trend } from '@/lib/mirror/report/trend.ts'

const ROW_HEIGHT = 40
const ZERO_LINE = { stroke: 'var(--color-edge)', strokeDasharray: '3 3' }
const wholePoints = (gap: number): string => points(gap).replace('.0', '')

interface ForestProps {
  model: string
  gaps: { label: string; isMirror: boolean; gap: Estimate }[]
  /** The same for every model, so that their plots can be compared. */
  domain: [number, number]
  axis: string
}

/** Each label stands above its interval, which leaves a phone's whole width to the intervals. */
export function ForestPlot({ model, gaps, domain, axis }: ForestProps): ReactNode {
  const rows = gaps.map(({ gap, ...row }, position) => ({
    ...row,
    ...gap,
    position,
    text: withInterval(gap),
  }))
  const colour = ({ isMirror }: { isMirror: boolean }): string => seriesColour(isMirror ? 0 : 1)
  const halo = { y: 'position', dy: -14, stroke: 'var(--color-surface)', fill: 'currentColor' }
  return (
    <Chart
      label={`Forest plot of ${model}. ${rows.map(({ label, text }) => `${label}: ${text}`).join('; ')}`}
      height={rows.length * ROW_HEIGHT + 48}
      draw={(plot) => ({
        marginTop: 8,
        marginBottom: 40,
        marginLeft: 10,
        marginRight: 10,
        x: {
          domain,
          nice: true,
          label: axis,
          labelAnchor: 'center',
          labelArrow: false,
          tickFormat: wholePoints,
        },
        y: { type: 'point', axis: null },
        marks: [
          plot.ruleX([0], ZERO_LINE),
          plot.ruleY(rows, { y: 'position', stroke: 'var(--color-line)' }),
          plot.ruleY(rows, { y: 'position', x1: 'low', x2: 'high', stroke: colour, strokeWidth: 3 }),
          plot.dot(rows, { y: 'position', x: 'value', fill: colour, r: 5 }),
          plot.text(rows, { ...halo, text: 'label', frameAnchor: 'left' }),
          plot.text(rows, { ...halo, text: 'text', frameAnchor: 'right', fontVariant: 'tabular-nums' }),
        ],
      })}
    />
  )
}

export function TrendChart({ title, axis, trend }: { title: string; axis: string; trend: Trend }): ReactNode {
  const rows = trend.groups.map(({ quality, gap }) => ({ quality, ...gap }))
  return (
    <Chart
      label={`${title}, as in the table`}
      height={170}
      draw={(plot) => ({
        marginBottom: 36,
        x: { label: axis, labelArrow: false, inset: 24, ticks: 5 },
        y: { label: 'Gap', labelArrow: false, tickFormat: wholePoints, nice: true, ticks: 4, grid: true },
        marks: [
          plot.ruleY([0], ZERO_LINE),
          plot.ruleX(rows, {
            x: 'quality',
            y1: 'low',
            y2: 'high',
            stroke: seriesColour(0),
            strokeWidth: 2,
          }),
          plot.dot(rows, { x: 'quality', y: 'value', fill: seriesColour(0), r: 4 }),
        ],
      })}
    />
  )
}
