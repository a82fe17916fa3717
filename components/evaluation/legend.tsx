import type { ReactNode } from 'react'
import { seriesColour } from '@/components/ui/colours.ts'
import type { EvaluationReport } from '@/lib/evaluation/report-types.ts'

/** Lines differ in dash as well as colour, so that neither is needed alone. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 6']

export interface PlottedSystem {
  name: string
  colour: string
  dash: string
}

export interface PlotProps {
  report: EvaluationReport
  systems: PlottedSystem[]
}

/** The first few, since more lines cannot be told apart. */
export function plottedSystems(names: readonly string[]): PlottedSystem[] {
  return names
    .slice(0, DASHES.length)
    .map((name, index) => ({ name, colour: seriesColour(index), dash: DASHES[index]! }))
}

export function Legend({ systems }: { systems: readonly PlottedSystem[] }): ReactNode {
  return (
    <p className="text-muted flex flex-wrap gap-x-4 text-xs">
      {systems.map(({ name, colour, dash }) => (
        <span key={name} className="wrap-anywhere">
          <svg aria-hidden className="me-2 inline h-2 w-6">
            <line x2="100%" y1="50%" y2="50%" stroke={colour} strokeWidth="2.5" strokeDasharray={dash} />
          </svg>
          <bdi>{name}</bdi>
        </span>
      ))}
    </p>
  )
}
