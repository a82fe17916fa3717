import type { ReactNode } from 'react'
import { useAskedSearch, useSearchTotals } from '@/components/query/use-search.ts'
import { NewCampaignLink } from '@/components/ratings/new-campaign-link.tsx'
import { OwnerOnly } from '@/components/workspace/reader-context.tsx'
import { counted } from '@/lib/base/format.ts'
import type { DatasetProps } from '../kind-view.ts'
import { ExportMenu } from './export-menu.tsx'
import type { Listing } from './use-listing.ts'

interface ActionsProps extends DatasetProps {
  listing: Listing
  noun: string
}

function Actions({ dataset, view, amount }: DatasetProps & { view: string; amount: string }): ReactNode {
  return (
    <>
      <OwnerOnly>
        <NewCampaignLink dataset={dataset.name} view={view} />
      </OwnerOnly>
      <ExportMenu dataset={dataset} view={view} amount={amount} />
    </>
  )
}

/** What can be done with the rows that pass the filters. */
export function ListActions({ dataset, listing, noun }: ActionsProps): ReactNode {
  return <Actions dataset={dataset} view={listing.view} amount={counted(listing.total, noun)} />
}

function HitActions({ dataset, noun, asked }: Omit<ActionsProps, 'listing'> & { asked: string }): ReactNode {
  const { rows, isComplete } = useSearchTotals(dataset, asked)
  const amount = isComplete ? `the ${counted(rows, noun)} found` : `every ${noun} that the whole search finds`
  return <Actions dataset={dataset} view={asked} amount={amount} />
}

/** The same for the rows that the search in the URL finds, if there is one. */
export function SearchActions(props: ActionsProps): ReactNode {
  const { asked, problem } = useAskedSearch(props.dataset)
  return asked ? <HitActions {...props} asked={asked} /> : !problem && <ListActions {...props} />
}
