import { Fragment, type ReactNode } from 'react'
import type { HistoryEntry } from '@/lib/mirror/describe.ts'
import { describeRevision } from '@/lib/mirror/report/sentences.ts'

export function Facts({ lines }: { lines: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="grid gap-x-6 wrap-anywhere sm:grid-cols-[fit-content(30%)_minmax(0,1fr)] sm:gap-y-1.5">
      {lines.map(([label, value]) => (
        <Fragment key={label}>
          <dt className="text-muted max-sm:not-first:mt-2">{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  )
}

export function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <ul className="flex flex-col gap-1 wrap-anywhere empty:hidden">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  )
}

/** When the design was committed, and each amendment with what it changed. */
export function History({ history }: { history: HistoryEntry[] }): ReactNode {
  return (
    <ol className="flex flex-col gap-2 wrap-anywhere">
      {history.map((entry) => (
        <li key={entry.at}>
          {describeRevision(entry)}
          <div className="text-muted border-s-2 ps-3">
            <Lines lines={entry.changes} />
          </div>
        </li>
      ))}
    </ol>
  )
}
