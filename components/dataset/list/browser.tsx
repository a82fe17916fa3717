'use client'

import { clsx } from 'clsx'
import { SlidersHorizontal } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { NewCampaignLink } from '@/components/ratings/new-campaign-link.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { counted, formatCount } from '@/lib/base/format.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { parameterOf } from '@/lib/query/selection.ts'
import { ExportMenu } from './export-menu.tsx'
import { Filters } from './filters.tsx'
import { Histogram } from './histogram.tsx'
import type { ListStyle } from './list-style.ts'
import { SampleTable } from './sample-table.tsx'
import { type Listing, useListing, useSelection } from './use-listing.ts'

interface BrowserProps {
  dataset: Dataset
  /** From the server, so that rows are on screen before the engine has loaded. */
  initial: Listing
  noun: string
  style: ListStyle
  /** Shown beside the filters in place of the histogram and the table. */
  children?: ReactNode
}

/** A dataset's filters, beside the rows that pass them. */
export function Browser({ dataset, initial, noun, style, children }: BrowserProps): ReactNode {
  const { facets, measures, rows } = dataset.manifest
  const { selection } = useSelection(dataset)
  const { data: listing = initial, error, isPlaceholderData } = useListing(dataset, initial)
  const [filtersOpen, setFiltersOpen] = useState(false)
  const hasFilters = facets.length + measures.length > 0
  const active = [...selection.values.keys(), ...selection.ranges.keys()]
  const clear = (): void => changeUrl(Object.fromEntries(active.map((column) => [parameterOf(column), ''])))

  const list = (
    <>
      {listing.histogram && (
        <Histogram
          histogram={listing.histogram}
          facet={facets[0]}
          range={selection.ranges.get(listing.histogram.column)}
          noun={noun}
          style={style}
        />
      )}
      {listing.total > 0 ? (
        <SampleTable dataset={dataset} listing={listing} sort={selection.sort} style={style} />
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
            !filtersOpen && 'max-md:hidden',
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
                aria-pressed={filtersOpen}
                onClick={() => setFiltersOpen(!filtersOpen)}
                className="md:hidden"
              >
                <SlidersHorizontal aria-hidden />
                Filters
              </Button>
            )}
            <NewCampaignLink dataset={dataset.name} view={listing.view} />
            <ExportMenu dataset={dataset} view={listing.view} amount={counted(listing.total, noun)} />
          </div>
        </div>
        {error ? <ReadFailure dataset={dataset} error={error} /> : (children ?? list)}
      </div>
    </div>
  )
}
