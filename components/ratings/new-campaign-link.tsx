import { ListChecks } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { newCampaignPage } from '@/lib/ratings/pages.ts'

/** Leads to the form for a campaign on a dataset. `view` is the query string of its filtered view. */
export function NewCampaignLink({ dataset, view }: { dataset: string; view?: string }): ReactNode {
  return (
    <Link href={newCampaignPage(dataset, view)} prefetch={false} className={buttonClass()}>
      <ListChecks aria-hidden />
      Collect ratings
    </Link>
  )
}
