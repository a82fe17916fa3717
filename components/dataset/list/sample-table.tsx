import { useTable } from '@tanstack/react-table'
import { useVirtualizer } from '@tanstack/react-virtual'
import { clsx } from 'clsx'
import { ArrowDown, ArrowUp } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { changeUrl } from '@/components/ui/url-state.ts'
import { formatCount } from '@/lib/base/format.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { datasetKey } from '@/lib/query/engine.ts'
import { PAGE_SIZE } from '@/lib/query/listing.ts'
import type { Selection } from '@/lib/query/selection.ts'
import type { ListStyle } from './list-style.ts'
import { features, type SampleColumn, sampleColumns } from './sample-columns.tsx'
import { type Listing, usePages } from './use-listing.ts'

const ROW_HEIGHT = 34
/** Browsers cannot lay out a taller list. */
const MAX_ROWS = 500_000

/** Lets a reader come back from a row to their place in the list. */
const scrollOffsets = new Map<string, number>()

interface HeadingProps {
  column: SampleColumn
  sort: Selection['sort']
  children: ReactNode
}

function Heading({ column: { id, numeric, sortable }, sort, children }: HeadingProps): ReactNode {
  const order = sort?.column !== id ? undefined : sort.descending ? 'descending' : 'ascending'
  const Arrow = order === 'descending' ? ArrowDown : ArrowUp
  const nextSort = order === undefined ? id : order === 'ascending' ? `-${id}` : ''
  return (
    <div
      role="columnheader"
      aria-sort={order}
      className={clsx('flex min-w-0 px-2', numeric && 'justify-end')}
    >
      {sortable ? (
        <button
          type="button"
          onClick={() => changeUrl({ sort: nextSort })}
          className="hover:text-ink flex min-h-6 items-center gap-1 truncate"
        >
          {children}
          {order && <Arrow aria-hidden className="size-3 shrink-0" />}
        </button>
      ) : (
        children
      )}
    </div>
  )
}

interface SampleTableProps {
  dataset: Dataset
  listing: Listing
  sort: Selection['sort']
  style: ListStyle
}

/** Draws only the rows in sight, and loads only their pages of the index. */
export function SampleTable({ dataset, listing, sort, style }: SampleTableProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null)
  const position = `${datasetKey(dataset)}?${listing.view}`
  useLayoutEffect(() => {
    scroller.current!.scrollTop = scrollOffsets.get(position) ?? 0
  }, [position])

  const virtualizer = useVirtualizer({
    count: Math.min(listing.total, MAX_ROWS),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
    // What the server draws, before anything has been measured.
    initialRect: { width: 0, height: 20 * ROW_HEIGHT },
  })
  const inSight = virtualizer.getVirtualItems()
  const pageOf = (index: number): number => Math.floor(index / PAGE_SIZE)
  const pages = usePages(dataset, listing, [...new Set(inSight.map(({ index }) => pageOf(index)))])
  const samples = inSight.map(({ index }) => pages.get(pageOf(index))?.[index % PAGE_SIZE])

  const [examples] = useState(listing.firstPage)
  const columns = useMemo(
    () => sampleColumns(dataset, style, examples, listing.view),
    [dataset, style, examples, listing.view],
  )
  const table = useTable({
    features,
    columns,
    data: samples.filter((sample) => sample !== undefined),
    getRowId: ({ id }) => id,
  })
  const { rowsById } = table.getRowModel()
  const gridTemplateColumns = columns
    .map(({ width }) => (width ? `calc(${width}ch + 1rem)` : 'minmax(20rem, 1fr)'))
    .join(' ')
  const minWidth = `calc(${columns.map(({ width }) => (width ? `${width}ch + 1rem` : '21rem')).join(' + ')})`

  return (
    <div
      ref={scroller}
      onScroll={({ currentTarget }) => scrollOffsets.set(position, currentTarget.scrollTop)}
      className="bg-surface min-h-0 flex-1 scroll-pt-9 overflow-auto border-t"
    >
      <div
        role="table"
        aria-label={dataset.name}
        aria-rowcount={listing.total + 1}
        className="tabular-nums"
        style={{ minWidth }}
      >
        <div
          role="row"
          aria-rowindex={1}
          className="bg-surface text-muted sticky top-0 z-10 grid h-8 items-center border-b px-2 font-medium"
          style={{ gridTemplateColumns }}
        >
          {table.getHeaderGroups()[0]!.headers.map((header, column) => (
            <Heading key={header.id} column={columns[column]!} sort={sort}>
              <table.FlexRender header={header} />
            </Heading>
          ))}
        </div>
        <div role="rowgroup" className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {inSight.map(({ index, start }, shown) => {
            const row = samples[shown] && rowsById[samples[shown].id]
            return (
              <div
                key={index}
                role={row ? 'row' : 'presentation'}
                aria-rowindex={row && index + 2}
                className="hover:bg-wash absolute inset-x-0 grid items-center border-b px-2"
                style={{ top: start, height: ROW_HEIGHT, gridTemplateColumns }}
              >
                {row?.getAllCells().map((cell, column) => (
                  <div
                    key={cell.id}
                    role="cell"
                    className={clsx('truncate px-2', columns[column]!.numeric && 'text-end')}
                  >
                    <table.FlexRender cell={cell} />
                  </div>
                )) ?? <div className="bg-wash mx-2 h-3 rounded" />}
              </div>
            )
          })}
        </div>
      </div>
      {listing.total > MAX_ROWS && (
        <p className="text-muted p-4">
          The list stops at {formatCount(MAX_ROWS)} rows. Filter, sort or search to reach the rest.
        </p>
      )}
    </div>
  )
}
