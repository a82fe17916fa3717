import { type ReactNode, type UIEvent, useLayoutEffect, useRef } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Empty, ProgressBar } from '@/components/ui/status.tsx'
import { counted, formatShare } from '@/lib/base/format.ts'
import { datasetKey } from '@/lib/query/engine.ts'
import { HitsOfRows } from './hit-list.tsx'
import { useSearch } from './use-search.ts'

/** Lets a reader come back from a hit to their place among the hits. */
const scrollOffsets = new Map<string, number>()

interface SearchResultsProps extends DatasetProps {
  asked: string
  noun: string
  /** Says which columns the search leaves out, if any. */
  leftOut?: string
}

export function SearchResults({ dataset, asked, noun, leftOut }: SearchResultsProps): ReactNode {
  const { status, steps, lines, rows, searched, error, cancel, resume, listMore } = useSearch(dataset, asked)
  const total = dataset.manifest.rows
  const share = formatShare(searched, total)
  const note = { running: `Searching: ${share}`, stopped: `Stopped at ${share}`, done: 'Search complete' }[
    status
  ]

  const scroller = useRef<HTMLDivElement>(null)
  const searchKey = `${datasetKey(dataset)}?${asked}`
  useLayoutEffect(() => {
    scroller.current!.scrollTop = scrollOffsets.get(searchKey) ?? 0
  }, [searchKey])
  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent): void {
    scrollOffsets.set(searchKey, scrollTop)
    if (scrollTop + 3 * clientHeight > scrollHeight) listMore?.()
  }

  return (
    <>
      <div className="flex min-h-10 flex-wrap items-center gap-x-3 px-4 pb-2">
        <p aria-live={status === 'running' ? 'off' : 'polite'} className="tabular-nums">
          {counted(lines, 'line')} in {counted(rows, noun)} <span className="text-muted">· {note}</span>
        </p>
        {status === 'done' && leftOut && <p className="text-muted text-xs md:ms-auto">{leftOut}</p>}
        {status !== 'done' && !error && (
          <div className="flex min-w-40 flex-1 items-center gap-3">
            <ProgressBar label="Searched" done={searched} total={total} />
            <Button onClick={status === 'running' ? cancel : resume}>
              {status === 'running' ? 'Cancel' : 'Continue'}
            </Button>
          </div>
        )}
      </div>
      {error && <ReadFailure dataset={dataset} error={error} retry={resume} />}
      <div ref={scroller} onScroll={onScroll} className="bg-surface min-h-0 flex-1 overflow-y-auto border-t">
        <ol aria-label="Hits">
          {steps.map(({ searched, hits }) => (
            <HitsOfRows key={searched} dataset={dataset} asked={asked} hits={hits} />
          ))}
        </ol>
        {listMore && (
          <Button className="m-4" onClick={listMore}>
            List more lines
          </Button>
        )}
        {status === 'done' && lines === 0 && (
          <Empty title="Nothing found">Try fewer words, another column, or fewer filters.</Empty>
        )}
      </div>
    </>
  )
}
