'use client'

import { clsx } from 'clsx'
import { SlidersHorizontal, WrapText } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { useDraft } from '@/components/ui/use-draft.ts'
import { counted, formatCount } from '@/lib/base/format.ts'
import { textLabel } from '@/lib/base/languages.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { parameterOf } from '@/lib/query/selection.ts'
import { ColumnMenu } from '../column-menu.tsx'
import { useShownColumns } from '../use-shown-columns.ts'
import { Filters } from './filters.tsx'
import { Histogram } from './histogram.tsx'
import type { ListStyle } from './list-style.ts'
import { SampleTable } from './sample-table.tsx'
import { type Listing, useListing, useSelection } from './use-listing.ts'
import { ListActions, SearchActions } from './view-actions.tsx'

interface BrowserProps {
  dataset: Dataset
  /** From the server, so that rows are on screen before the engine has loaded. */
  initial: Listing
  noun: string
  style: ListStyle
  /** Whether the rows on screen are those that the search in the URL finds. */
  isSearch: boolean
  /** Shown beside the filters in place of the histogram and the table. */
  children?: ReactNode
}

/** A dataset's filters, beside the rows that pass them. */
export function Browser({ dataset, initial, noun, style, isSearch, children }: BrowserProps): ReactNode {
  const { facets, measures, rows } = dataset.manifest
  const { selection } = useSelection(dataset)
  const { data: listing = initial, error, isPlaceholderData, refetch } = useListing(dataset, initial)
  // Until the button is pressed, the filters show only where the screen has room for them.
  const [filtersOpen, setFiltersOpen] = useState<boolean>()
  const filtersClass = filtersOpen === undefined ? 'max-md:hidden' : !filtersOpen && 'hidden'
  const toggleFilters = (): void => setFiltersOpen(!(filtersOpen ?? matchMedia('(width >= 48rem)').matches))
  const texts = useMemo(
    () =>
      (style.sideBySide ? dataset.manifest.texts : []).map((text) => ({
        ...text,
        key: text.column,
        label: textLabel(text),
      })),
    [dataset, style],
  )
  const choice = useShownColumns(dataset, texts)
  const [isWhole, setWhole] = useDraft(`whole-texts:${dataset.manifest.hash}`, false)
  const Actions = isSearch ? SearchActions : ListActions
  const hasFilters = facets.length + measures.length > 0
  const active = [...selection.values.keys(), ...selection.ranges.keys()]
  const clear = (): void => changeUrl(Object.fromEntries(active.map((column) => [parameterOf(column), ''])))

  const list = (
    <>
      {listing.histogram && (
        <div className={clsx('shrink-0', style.sideBySide && filtersClass)}>
          <Histogram
            histogram={listing.histogram}
            facet={facets[0]}
            range={selection.ranges.get(listing.histogram.column)}
            noun={noun}
            style={style}
          />
        </div>
      )}
      {listing.total > 0 ? (
        <SampleTable
          dataset={dataset}
          listing={listing}
          sort={selection.sort}
          style={style}
          texts={choice.shown}
          isWhole={isWhole}
        />
      ) : (
        <Empty title={`No ${noun} passes these filters`}>Clear or widen one of them.</Empty>
      )}
    </>
  )
  return (
    <div className="flex h-full max-md:flex-col">
      {hasFilters && (
        <aside
          aria-label="Filters"
          className={clsx(
            'shrink-0 overflow-y-auto p-4 max-md:max-h-72 max-md:border-b md:w-64 md:border-e',
            filtersClass,
          )}
        >
          <Filters facets={listing.facets} measures={measures} selection={selection} style={style} />
        </aside>
      )}
      <div aria-busy={isPlaceholderData} className="flex min-h-96 min-w-0 flex-1 flex-col">
        <div className="flex flex-wrap items-center gap-2 px-4 py-2">
          <p role="status" className="font-medium tabular-nums">
            {active.length > 0 && `${formatCount(listing.total)} of `}
            {counted(rows, noun)}
          </p>
          {active.length > 0 && (
            <Button look="quiet" onClick={clear}>
              Clear filters
            </Button>
          )}
          <div className="ms-auto flex flex-wrap gap-2">
            {hasFilters && (
              <Button
                aria-expanded={filtersOpen}
                onClick={toggleFilters}
                className={clsx(!style.sideBySide && 'md:hidden')}
              >
                <SlidersHorizontal aria-hidden />
                Filters
              </Button>
            )}
            {texts.length > 0 && !children && (
              <>
                <Button aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
                  <WrapText aria-hidden />
                  Whole texts
                </Button>
                {texts.length > 1 && <ColumnMenu dataset={dataset} {...choice} />}
              </>
            )}
            <Actions dataset={dataset} listing={listing} noun={noun} />
          </div>
        </div>
        {error ? <ReadFailure dataset={dataset} error={error} retry={refetch} /> : (children ?? list)}
      </div>
    </div>
  )
}
