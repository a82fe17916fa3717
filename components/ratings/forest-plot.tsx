import type { ReactNode } from 'react'
import type { ForestPlot as Plot } from '@/lib/ratings/tables.ts'

/** Stands beside a table, with a mark level with each row. It only draws the table's figures. */
export function ForestPlot({ plot: { estimates, min, max, reference } }: { plot: Plot }): ReactNode {
  const at = (value: number): string => `${(100 * (value - min)) / (max - min)}%`
  return (
    <div aria-hidden className="flex flex-col self-stretch max-md:hidden">
      <p className="text-muted flex justify-between py-1.5 text-xs">
        <span>{min}</span> <span>{max}</span>
      </p>
      {estimates.map(({ name, value, low, high }) => (
        <svg
          key={name}
          className="text-series-2 h-0 w-full grow overflow-visible fill-current stroke-current"
        >
          <line x1="0" x2="100%" y1="50%" y2="50%" className="stroke-line" />
          <line
            x1={at(reference)}
            x2={at(reference)}
            y1="0"
            y2="100%"
            className="stroke-edge"
            strokeDasharray="2"
          />
          <line x1={at(low ?? value)} x2={at(high ?? value)} y1="50%" y2="50%" strokeWidth="2.5" />
          <circle cx={at(value)} cy="50%" r="3.5" />
        </svg>
      ))}
    </div>
  )
}
