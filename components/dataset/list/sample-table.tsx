import { useTable } from '@tanstack/react-table'
import { useVirtualizer } from '@tanstack/react-virtual'
import { clsx } from 'clsx'
import {
  type CSSProperties,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react'
import { formatCount } from '@/lib/base/format.ts'
import type { Dataset, TextColumn } from '@/lib/dataset/manifest.ts'
import { datasetKey } from '@/lib/query/engine.ts'
import type { Selection } from '@/lib/query/selection.ts'
import { ReadFailure } from '../read-failure.tsx'
import { Heading } from './heading.tsx'
import type { ListStyle } from './list-style.ts'
import { features, sampleColumns, tracksOf } from './sample-columns.tsx'
import { TextsOfRow } from './text-cell.tsx'
import { type Listing, useListedRows } from './use-listing.ts'

const ROW_HEIGHT = 34
/** A guess, until the row has been drawn. */
const TEXT_ROW_HEIGHT = 68
/** Browsers cannot lay out a taller list. */
const MAX_HEIGHT = 17_000_000
const FIRST_HEIGHT = 680

/** The first row in sight in each view. It lets a reader come back from a row to their place in the list. */
const places = new Map<string, number>()

interface SampleTableProps {
  dataset: Dataset
  listing: Listing
  sort: Selection['sort']
  style: ListStyle
  /** The texts to show side by side. Without any, each row is one line with a preview. */
  texts: TextColumn[]
  isWhole: boolean
}

/** Draws only the rows in sight, and loads only their pages of the index and their texts. */
export function SampleTable({ dataset, listing, sort, style, texts, isWhole }: SampleTableProps): ReactNode {
  const hasTexts = texts.length > 0
  const rowHeight = hasTexts ? TEXT_ROW_HEIGHT : ROW_HEIGHT
  const count = Math.min(listing.total, MAX_HEIGHT / rowHeight)
  const scroller = useRef<HTMLDivElement>(null)
  const viewKey = `${datasetKey(dataset)}?${listing.view}`
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => `${index} ${viewKey}`, [viewKey]),
    estimateSize: () => rowHeight,
    overscan: 6,
    // What the server draws, before anything has been measured.
    initialRect: { width: 0, height: FIRST_HEIGHT },
  })
  useLayoutEffect(() => {
    const index = places.get(viewKey)
    if (index) virtualizer.scrollToIndex(index, { align: 'start' })
    else scroller.current!.scrollTop = 0
  }, [viewKey, virtualizer])

  const inSight = virtualizer.getVirtualItems()
  const loaded = useListedRows(
    dataset,
    listing,
    inSight.map(({ index }) => index),
    texts.map(({ column }) => column),
  )
  const [examples] = useState(listing.firstPage)
  const columns = useMemo(
    () => sampleColumns({ dataset, style, examples, view: listing.view, texts }),
    [dataset, style, examples, listing.view, texts],
  )
  const table = useTable({
    features,
    columns,
    data: loaded.samples.filter((sample) => sample !== undefined),
    getRowId: ({ id }) => id,
  })
  const { rowsById } = table.getRowModel()
  // On a phone the texts stand one under another.
  const layout = clsx(
    'grid-cols-(--tracks) border-b px-2',
    hasTexts ? 'flex flex-wrap md:grid' : 'grid items-center',
  )

  return (
    <>
      {loaded.failed && (
        <ReadFailure dataset={dataset} error={loaded.failed.error!} retry={loaded.failed.refetch} />
      )}
      <div
        ref={scroller}
        onScroll={({ currentTarget }) =>
          places.set(viewKey, virtualizer.getVirtualItemForOffset(currentTarget.scrollTop + 1)?.index ?? 0)
        }
        className="bg-surface min-h-0 flex-1 scroll-pt-9 overflow-auto border-t [overflow-anchor:none]"
      >
        <div
          role="table"
          aria-label={dataset.name}
          aria-rowcount={listing.total + 1}
          className={hasTexts ? 'md:min-w-(--least)' : 'min-w-(--least)'}
          style={tracksOf(columns) as CSSProperties}
        >
          <div
            role="row"
            aria-rowindex={1}
            className={clsx(
              layout,
              'bg-surface text-muted sticky top-0 z-10 min-h-8 items-center font-medium',
            )}
          >
            {table.getHeaderGroups()[0]!.headers.map((header, column) => (
              <Heading key={header.id} column={columns[column]!} sort={sort}>
                <table.FlexRender header={header} />
              </Heading>
            ))}
          </div>
          <div
            role="rowgroup"
            style={{ minHeight: virtualizer.getTotalSize(), paddingTop: inSight[0]?.start }}
          >
            {inSight.map(({ key, index, size }, shown) => {
              const sample = loaded.samples[shown]
              const [row, rowTexts] = sample ? [rowsById[sample.id], loaded.texts.get(sample.id)] : []
              return (
                <div
                  key={key}
                  ref={hasTexts ? virtualizer.measureElement : undefined}
                  data-index={index}
                  role={row ? 'row' : 'presentation'}
                  aria-rowindex={row && index + 2}
                  className={clsx(
                    layout,
                    'hover:bg-wash relative',
                    rowTexts && 'py-1.5',
                    hasTexts && 'overflow-hidden',
                  )}
                  style={rowTexts ? undefined : { height: size }}
                >
                  <TextsOfRow texts={rowTexts} isWhole={isWhole}>
                    {row?.getAllCells().map((cell, column) => (
                      <div key={cell.id} role="cell" className={columns[column]!.className}>
                        <table.FlexRender cell={cell} />
                      </div>
                    )) ?? <div className="bg-wash m-2 h-3 rounded" />}
                  </TextsOfRow>
                </div>
              )
            })}
          </div>
        </div>
        {listing.total > count && (
          <p className="text-muted p-4">
            The list stops at {formatCount(count)} rows. Filter, sort or search to reach the rest.
          </p>
        )}
      </div>
    </>
  )
}
