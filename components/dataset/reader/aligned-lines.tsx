import { clsx } from 'clsx'
import { TriangleAlert } from 'lucide-react'
import { type CSSProperties, Fragment, memo, type MouseEvent, type ReactNode, useDeferredValue } from 'react'
import { Marked } from '@/components/ui/marked.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import type { Misalignment } from '@/lib/align/misalignment.ts'
import { type AuditFlag, FLAG_LABELS } from '@/lib/audit/flags.ts'
import type { ReaderColumn } from './columns.ts'
import { goTo } from './stops.ts'

/** Enough to fill a screen of six columns while the rest are drawn. A short line counts as the least length. */
const FIRST_LENGTH = 800
const LEAST_LENGTH = 50

const DOUBTS: Record<Misalignment | AuditFlag, string> = {
  ...FLAG_LABELS,
  blank: 'Blank',
  length: 'Unusual length',
}

const GRID =
  'grid grid-cols-[2.75rem_minmax(0,1fr)] md:grid-cols-[2.75rem_repeat(var(--columns),minmax(0,1fr))]'

interface LineProps {
  number: number
  /** Among the columns' lines. */
  index: number
  columns: ReaderColumn[]
  isCurrent: boolean
  expression?: RegExp
}

const Line = memo(function Line({ number, index, columns, isCurrent, expression }: LineProps): ReactNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return
    event.preventDefault()
    goTo({ line: number })
  }
  return (
    <div
      role="row"
      data-line={number}
      aria-current={isCurrent ? 'location' : undefined}
      // The browser lays out only the lines in sight, yet all stay in the page for its own find and for printing.
      className={clsx(
        GRID,
        'aria-[current]:bg-accent-wash scroll-mt-20 border-b [contain-intrinsic-size:auto_9rem] [content-visibility:auto]',
      )}
    >
      <div role="rowheader" className="py-2.5 pe-1 text-end text-xs tabular-nums">
        <a
          // A published site keeps the row's path in the fragment.
          href={`?line=${number}${globalThis.location?.hash ?? ''}`}
          onClick={follow}
          aria-label={`Link to line ${number}`}
          className="text-muted hover:text-accent p-1 hover:underline"
        >
          {number}
        </a>
      </div>
      {columns.map(({ key, label, language, lines, doubts }) => {
        const doubt = doubts[index]
        return (
          <div
            key={key}
            role="cell"
            data-column={key}
            className={clsx(
              'scroll-mt-12 px-3 py-2 max-md:col-start-2 md:border-s',
              doubt && 'bg-warn-wash/60',
            )}
          >
            <p className="text-muted text-xs md:hidden">{label}</p>
            <Passage language={language}>
              <Marked text={lines[index]!} expression={expression} />
            </Passage>
            {doubt && (
              <p className="text-warn mt-1 flex items-center gap-1 text-xs">
                <TriangleAlert aria-hidden className="size-3" />
                {DOUBTS[doubt]}
              </p>
            )}
          </div>
        )
      })}
    </div>
  )
})

interface AlignedLinesProps {
  columns: ReaderColumn[]
  headings?: ReadonlyMap<number, string>
  before: number
  current: number
  expression?: RegExp
  matches: ReadonlySet<number>
}

export function AlignedLines({
  columns,
  headings,
  before,
  current,
  expression,
  matches,
}: AlignedLinesProps): ReactNode {
  const total = columns[0]!.lines.length
  let first = Math.min(total, Math.max(current - before, 0))
  for (let length = 0; first < total && length < FIRST_LENGTH; first++)
    length += Math.max(columns[0]!.lines[first]!.length, LEAST_LENGTH)
  const drawn = Math.max(first, useDeferredValue(total, 0))

  return (
    <div
      role="table"
      aria-label="Aligned sentences"
      className="min-w-0 md:min-w-[calc(var(--columns)*11rem)] md:flex-(--columns)"
      style={{ '--columns': columns.length } as CSSProperties}
    >
      <div
        role="row"
        className={clsx(GRID, 'bg-surface sticky top-0 z-10 border-b font-medium max-md:sr-only')}
      >
        <div role="columnheader">
          <span className="sr-only">Line</span>
        </div>
        {columns.map(({ key, label }) => (
          <div key={key} role="columnheader" className="truncate border-s px-3 py-1.5">
            {label}
          </div>
        ))}
      </div>
      {Array.from({ length: drawn }, (_, index) => before + index + 1).map((number, index) => (
        <Fragment key={number}>
          {headings?.has(number) && (
            <div role="row" className="bg-wash border-b">
              <div role="cell" aria-colspan={columns.length + 1} className="py-1.5 ps-14">
                <h2 className="font-serif font-semibold wrap-anywhere">{headings.get(number)}</h2>
              </div>
            </div>
          )}
          <Line
            number={number}
            index={index}
            columns={columns}
            isCurrent={number === current}
            expression={matches.has(number) ? expression : undefined}
          />
        </Fragment>
      ))}
    </div>
  )
}
