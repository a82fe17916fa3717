import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Chart } from '@/components/ui/chart.tsx'
import { seriesColour } from '@/components/ui/colours.ts'
import { Notice } from '@/components/ui/status.tsx'
import { FLAG_LABELS, FLAGS } from '@/lib/audit/flags.ts'
import type { AuditSummary } from '@/lib/audit/results.ts'
import { formatCount, headingOf } from '@/lib/base/format.ts'
import { changeRequest } from './use-request.ts'

const shortCount = (count: number): string => count.toLocaleString('en', { notation: 'compact' })

function SuspicionChart({ histogram, unit }: AuditSummary): ReactNode {
  const step = 1 / histogram.length
  const bins = histogram.map((count, bin) => ({ count, from: bin * step, to: (bin + 1) * step }))
  return (
    <Chart
      label={`${headingOf(unit)}s by suspicion. ${bins.map(({ from, count }) => `From ${from.toFixed(2)}: ${count}`).join('; ')}`}
      height={150}
      draw={(plot) => ({
        marginLeft: 44,
        marginBottom: 34,
        x: { label: 'Suspicion', domain: [0, 1], ticks: 5 },
        y: {
          type: 'sqrt',
          label: `${headingOf(unit)}s, on a square-root scale`,
          ticks: 3,
          tickFormat: shortCount,
        },
        marks: [
          plot.rectY(bins, { x1: 'from', x2: 'to', y: 'count', fill: seriesColour(0), insetRight: 1 }),
          plot.ruleY([0], { stroke: 'var(--color-edge)' }),
        ],
      })}
    />
  )
}

/** The count of each flag, which is also its filter, beside the chart of suspicion. */
export function Overview({ audit, chosen }: { audit: AuditSummary; chosen?: string }): ReactNode {
  const counts = [
    { flag: 'any', label: 'Any flag', count: audit.flagged },
    ...FLAGS.map((flag) => ({ flag, label: FLAG_LABELS[flag], count: audit.flags[flag] })),
  ]
  return (
    <>
      <div className="grid items-center gap-4 md:grid-cols-2">
        <div role="group" aria-label="Flags" className="grid grid-cols-2 gap-1.5">
          {counts.map(({ flag, label, count }) => (
            <Button
              key={flag}
              aria-pressed={flag === chosen}
              disabled={count === 0 && flag !== chosen}
              onClick={() => changeRequest({ flag: flag === chosen ? '' : flag, sample: '' })}
            >
              <span className="me-auto truncate">{label}</span>{' '}
              <span className="font-medium tabular-nums">{formatCount(count)}</span>
            </Button>
          ))}
        </div>
        <SuspicionChart {...audit} />
      </div>
      {audit.skipped.length > 0 && <Notice title="Not checked">{audit.skipped.join('\n')}</Notice>}
    </>
  )
}
