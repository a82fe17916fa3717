import { useSearchParams } from 'next/navigation'
import { type ReactNode, useDeferredValue, useMemo, useRef } from 'react'
import { counted } from '@/lib/base/format.ts'
import { ColumnMenu } from '../column-menu.tsx'
import type { DatasetProps } from '../kind-view.ts'
import { useReveal } from '../use-reveal.ts'
import { useShownColumns } from '../use-shown-columns.ts'
import { AlignedLines } from './aligned-lines.tsx'
import { type ReaderColumn, sourceOf } from './columns.ts'
import { FindBox } from './find-box.tsx'
import { LineStepper } from './line-stepper.tsx'
import { goTo, type Stop, stopFrom, stopsWhere } from './stops.ts'
import { UnalignedText } from './unaligned-text.tsx'
import { expressionOf, useFind } from './use-find.ts'

interface ParallelTextProps extends DatasetProps {
  /** What is being read, as in "Find in this chain". */
  noun: string
  columns: ReaderColumn[]
  /** Each document's name by its first line. */
  headings?: ReadonlyMap<number, string>
  /** The current line, or 0. */
  line: number
  /** How many lines come before these, where they are part of a longer text. */
  before?: number
  /** What the toolbar says of the text. */
  children: ReactNode
}

function stopsMatching(columns: ReaderColumn[], before: number, expression?: RegExp): Stop[] {
  return expression
    ? stopsWhere(columns, before, ({ lines }, index) => lines[index]!.search(expression) >= 0)
    : []
}

/** Texts side by side, with tools to find words, step through doubtful lines and arrange the columns. */
export function ParallelText(props: ParallelTextProps): ReactNode {
  const { dataset, noun, columns: all, headings, line, before = 0, children } = props
  const column = useSearchParams().get('in') ?? undefined
  const current = { line, column: all.find(({ key, aligned }) => key === column && !aligned)?.key }

  const choice = useShownColumns(dataset, all, column)
  const shown = useDeferredValue(choice.shown)
  const aligned = useMemo(() => shown.filter((each) => each.aligned), [shown])
  const doubtful = useMemo(
    () => stopsWhere(aligned, before, ({ doubts }, index) => doubts[index]),
    [aligned, before],
  )

  const [find, setFind] = useFind()
  const sought = useDeferredValue(find)
  const expression = useMemo(() => expressionOf(sought), [sought])
  const matches = useMemo(() => stopsMatching(shown, before, expression), [shown, before, expression])

  const frame = useRef<HTMLDivElement>(null)
  useReveal(frame, line, column)
  return (
    <div className="flex h-full flex-col">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b px-4 py-1 md:py-2">
        <div className="min-w-0 grow max-md:basis-0">{children}</div>
        {doubtful.length > 0 && (
          <LineStepper stops={doubtful} current={current} name="line that may be misaligned">
            <span className="max-md:hidden">{counted(doubtful.length, 'line')} may be misaligned</span>
            <span className="md:hidden">{doubtful.length} doubtful</span>
          </LineStepper>
        )}
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 max-md:w-full">
          <FindBox
            label={`Find in this ${noun}`}
            find={find}
            onChange={setFind}
            onStep={(backwards) =>
              goTo(stopFrom(stopsMatching(shown, before, expressionOf(find)), current, backwards))
            }
          />
          {expression && (
            <LineStepper stops={matches} current={current} name="match">
              {counted(matches.length, 'matching line')}
            </LineStepper>
          )}
          <ColumnMenu dataset={dataset} {...choice} />
        </div>
      </div>
      <div
        ref={frame}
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
              before={before}
              current={current.column ? 0 : line}
              expression={expression}
              matches={new Set(matches.flatMap((stop) => (stop.column ? [] : stop.line)))}
            />
          )}
          {shown.map(
            (each) =>
              !each.aligned && (
                <UnalignedText
                  key={each.key}
                  column={each}
                  source={sourceOf(all, dataset.manifest)}
                  current={current.column === each.key ? line : 0}
                  expression={expression}
                />
              ),
          )}
        </div>
      </div>
    </div>
  )
}
