import { type ReactNode, useState } from 'react'
import { counted, formatCount } from '@/lib/base/format.ts'
import { textAttributes, UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import type { ResultTable } from '@/lib/query/engine.ts'

const FOLDED_LENGTH = 200

function Value({ value }: { value: unknown }): ReactNode {
  const [unfolded, setUnfolded] = useState(false)
  if (value === null) return <span className="text-muted">null</span>
  const text = String(value)
  const folded = !unfolded && text.length > FOLDED_LENGTH
  return (
    <div {...textAttributes(UNKNOWN_LANGUAGE)} className="w-max max-w-md wrap-anywhere whitespace-pre-wrap">
      {folded ? `${text.slice(0, FOLDED_LENGTH)}… ` : text}
      {folded && (
        <button type="button" className="link" onClick={() => setUnfolded(true)}>
          Show all
        </button>
      )}
    </div>
  )
}

interface SqlResultProps {
  result: ResultTable
  milliseconds: number
  /** What can be done with it. */
  children: ReactNode
}

export function SqlResult({
  result: { columns, rows, total },
  milliseconds,
  children,
}: SqlResultProps): ReactNode {
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <p role="status" className="text-muted">
          {counted(total, 'row')} in {formatCount(milliseconds)} ms
          {total > rows.length && `. The first ${formatCount(rows.length)} are shown.`}
        </p>
        {children}
      </div>
      <div
        role="region"
        aria-label="Result"
        tabIndex={0}
        className="bg-surface min-h-24 overflow-auto rounded-md border"
      >
        <table className="tabular-nums">
          <thead className="bg-wash sticky top-0">
            <tr>
              {columns.map((column, index) => (
                <th key={index} className="px-3 py-1.5 text-start font-medium">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, number) => (
              <tr key={number} className="border-t align-top">
                {row.map((value, index) => (
                  <td key={index} className="px-3 py-1.5">
                    <Value value={value} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  )
}
