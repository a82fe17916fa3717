import { useSearchParams } from 'next/navigation'
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react'
import { changeUrl } from '@/components/ui/url-state.ts'
import { useKeys } from '@/components/ui/use-keys.ts'
import { counted } from '@/lib/base/format.ts'
import { searchRegExp } from '@/lib/base/search-pattern.ts'
import { AlignedLines } from './aligned-lines.tsx'
import { ColumnMenu } from './column-menu.tsx'
import { type ChainText, type ReaderColumn, shownColumns, toColumns } from './columns.ts'
import { goToLine, lineFrom, LineStepper } from './line-stepper.tsx'
import { UnalignedText } from './unaligned-text.tsx'

interface ParallelTextProps {
  texts: ChainText[]
  headings: ReadonlyMap<number, string>
  /** What the toolbar says of the chain. */
  children: ReactNode
}

/** The numbers of the lines at which some column passes a test. */
function linesWhere(
  columns: ReaderColumn[],
  test: (column: ReaderColumn, position: number) => unknown,
): number[] {
  return (
    columns[0]?.lines.flatMap((_, position) =>
      columns.some((column) => test(column, position)) ? position + 1 : [],
    ) ?? []
  )
}

function linesMatching(columns: ReaderColumn[], expression: RegExp | undefined): number[] {
  return expression
    ? linesWhere(columns, ({ lines }, position) => lines[position]!.search(expression) >= 0)
    : []
}

/** Texts side by side, with tools to find words, step through doubtful lines and arrange the columns. */
export function ParallelText({ texts, headings, children }: ParallelTextProps): ReactNode {
  const parameters = useSearchParams()
  const current = Math.max(Number.parseInt(parameters.get('line') ?? '') || 0, 0)
  // The URL follows these a moment later, which would be too late for a quick second click.
  const [show, setShow] = useState(parameters.getAll('show'))
  const [typed, setTyped] = useState(parameters.get('find') ?? '')

  const drawn = useDeferredValue(show)
  const all = useMemo(() => toColumns(texts), [texts])
  const shown = useMemo(() => shownColumns(all, drawn), [all, drawn])
  const aligned = useMemo(() => shown.filter((column) => column.aligned), [shown])
  const doubtful = useMemo(() => linesWhere(aligned, ({ doubts }, position) => doubts[position]), [aligned])

  const findBox = useRef<HTMLInputElement>(null)
  const sought = useDeferredValue(typed)
  const expression = useMemo(() => searchRegExp(sought), [sought])
  const matches = useMemo(() => linesMatching(aligned, expression), [aligned, expression])
  useKeys({ '/': () => findBox.current?.select() })

  return (
    <div className="flex h-full flex-col">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b px-4 py-2">
        {children}
        <div className="flex flex-wrap items-center gap-2 md:ms-auto">
          {doubtful.length > 0 && (
            <LineStepper lines={doubtful} current={current} name="line that may be misaligned">
              {counted(doubtful.length, 'line')} may be misaligned
            </LineStepper>
          )}
          <input
            ref={findBox}
            type="search"
            dir="auto"
            aria-label="Find in this chain"
            placeholder="Find in this chain ( / )"
            maxLength={1000}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value)
              changeUrl({ find: target.value }, 'replace')
            }}
            onKeyDown={({ key, shiftKey, currentTarget, nativeEvent }) => {
              if (key === 'Enter' && !nativeEvent.isComposing) {
                goToLine(lineFrom(linesMatching(aligned, searchRegExp(typed)), current, shiftKey))
              }
              if (key === 'Escape') currentTarget.blur()
            }}
            className="control w-48"
          />
          {expression && (
            <LineStepper lines={matches} current={current} name="match">
              {counted(matches.length, 'matching line')}
            </LineStepper>
          )}
          <ColumnMenu
            all={all}
            shown={shownColumns(all, show)}
            onChange={(keys) => {
              setShow(keys)
              changeUrl({ show: keys }, 'replace')
            }}
          />
        </div>
      </div>
      <div
        role="region"
        aria-label="Text"
        tabIndex={0}
        className="bg-surface relative min-h-64 flex-1 overflow-auto -outline-offset-2"
      >
        <div className="mx-auto md:flex" style={{ maxWidth: `${shown.length * 40}rem` }}>
          {aligned.length > 0 && (
            <AlignedLines
              columns={aligned}
              headings={headings}
              current={current}
              expression={expression}
              matches={new Set(matches)}
            />
          )}
          {shown.map(
            (column) =>
              !column.aligned && (
                <UnalignedText key={column.key} column={column} source={all[0]!} expression={expression} />
              ),
          )}
        </div>
      </div>
    </div>
  )
}
