'use client'

import type { ReactNode } from 'react'
import { Chart } from '@/components/ui/chart.tsx'
import { seriesColour } from '@/components/ui/colours.ts'
import type { SuiteGaps } from '@/lib/mirror/report/overview.ts'
import { points, withInterval } from '@/lib/mirror/report/points.ts'
import type { Trend } from '@/lib/mirror/report/trend.ts'

const ROW_HEIGHT = 32
/** In rows. */
const HEADING_HEIGHT = 0.9
const ZERO_LINE = { stroke: 'var(--color-edge)', strokeDasharray: '3 3' }
const wholePoints = (gap: number): string => points(gap).replace('.0', '')

interface ForestProps {
  models: string[]
  suites: SuiteGaps[]
  axis: string
}

/** Every model's gap, suite by suite. Each label stands above its interval, which leaves a phone's whole width to the intervals. */
export function ForestPlot({ models, suites, axis }: ForestProps): ReactNode {
  const suiteHeight = HEADING_HEIGHT + models.length
  const headings = suites.map(({ label }, index) => ({ label, y: index * suiteHeight + 0.35 }))
  const rows = suites.flatMap(({ label: suite, gaps }, index) =>
    gaps.flatMap((gap, model) => {
      if (!gap) return []
      const y = index * suiteHeight + HEADING_HEIGHT + model + 0.5
      return { ...gap, y, suite, label: models[model], text: withInterval(gap), colour: seriesColour(model) }
    }),
  )
  const ends = rows.flatMap(({ value, low, high }) => [low ?? value, high ?? value])
  const halo = { y: 'y', stroke: 'var(--color-surface)', fill: 'currentColor' }
  return (
    <Chart
      label={`Forest plot of the gaps. ${rows.map(({ suite, label, text }) => `${label} on ${suite}: ${text}`).join('; ')}`}
      height={suites.length * suiteHeight * ROW_HEIGHT + 48}
      draw={(plot) => ({
        marginTop: 8,
        marginBottom: 40,
        marginLeft: 10,
        marginRight: 10,
        x: {
          domain: [Math.min(-0.05, ...ends), Math.max(0.05, ...ends)],
          nice: true,
          label: axis,
          labelAnchor: 'center',
          labelArrow: false,
          tickFormat: wholePoints,
        },
        y: { domain: [suites.length * suiteHeight, 0], axis: null },
        color: { type: 'identity' },
        marks: [
          plot.ruleX([0], ZERO_LINE),
          plot.ruleY(rows, { y: 'y', stroke: 'var(--color-line)' }),
          plot.ruleY(rows, { y: 'y', x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 3 }),
          plot.dot(rows, { y: 'y', x: 'value', fill: 'colour', r: 4.5 }),
          plot.text(headings, { ...halo, text: 'label', frameAnchor: 'left', fontWeight: 600, fontSize: 13 }),
          plot.text(rows, { ...halo, dy: -12, text: 'label', frameAnchor: 'left' }),
          plot.text(rows, {
            ...halo,
            dy: -12,
            text: 'text',
            frameAnchor: 'right',
            fontVariant: 'tabular-nums',
          }),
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
