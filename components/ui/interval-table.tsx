import type { ReactNode } from 'react'
import { formatCount, formatInterval, formatScore } from '@/lib/base/format.ts'
import type { Estimate } from '@/lib/metrics/bootstrap.ts'

export interface IntervalRow extends Estimate {
  name: string
  items: number
  colour?: string
}

interface IntervalTableProps {
  headings: [name: string, count: string, value: string]
  rows: IntervalRow[]
  /** The ends of the axis, and where on it to draw a line for comparison. */
  axis: { min: number; max: number; reference?: number }
}

function IntervalMark({ row, axis }: { row: IntervalRow } & Pick<IntervalTableProps, 'axis'>): ReactNode {
  const at = (value: number): string => `${(100 * (value - axis.min)) / (axis.max - axis.min)}%`
  return (
    <svg
      aria-hidden
      style={{ color: row.colour }}
      className="text-series-2 h-5 w-full overflow-visible fill-current stroke-current"
    >
      <line x1="0" x2="100%" y1="50%" y2="50%" className="stroke-line" />
      {axis.reference !== undefined && (
        <line
          x1={at(axis.reference)}
          x2={at(axis.reference)}
          y1="-6"
          y2="26"
          className="stroke-edge"
          strokeDasharray="2"
        />
      )}
      <line
        x1={at(row.low ?? row.value)}
        x2={at(row.high ?? row.value)}
        y1="50%"
        y2="50%"
        strokeWidth="2.5"
      />
      <circle cx={at(row.value)} cy="50%" r="3.5" />
    </svg>
  )
}

/** Estimates as figures and as a forest plot, row by row. */
export function IntervalTable({ headings: [name, count, value], rows, axis }: IntervalTableProps): ReactNode {
  return (
    <table className="figures table-fixed">
      <thead>
        <tr>
          <th className="w-1/3 sm:w-1/4">{name}</th>
          <th className="w-20 max-sm:hidden">{count}</th>
          <th className="w-16 max-sm:px-1! sm:w-24">{value}</th>
          <th className="w-36 max-sm:hidden">95% interval</th>
          <th>
            <span className="flex justify-between font-normal sm:ps-6">
              <span>{axis.min}</span> <span className="sr-only">to</span> <span>{axis.max}</span>
            </span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row" className="wrap-anywhere">
              <bdi>{row.name}</bdi>
            </th>
            <td className="max-sm:hidden">{formatCount(row.items)}</td>
            <td className="max-sm:px-1!">{formatScore(row.value)}</td>
            <td className="text-muted whitespace-nowrap max-sm:hidden">{formatInterval(row)}</td>
            <td>
              <div className="sm:ps-6">
                <IntervalMark row={row} axis={axis} />
                <span className="text-muted text-xs sm:hidden">{formatInterval(row)}</span>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
