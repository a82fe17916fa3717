import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Empty, ProgressBar } from '@/components/ui/status.tsx'
import { counted, formatDate, formatShare } from '@/lib/base/format.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import type { Overview } from '@/lib/ratings/results.ts'
import { SCALES } from '@/lib/ratings/scales.ts'

function CampaignCard({ campaign, items, annotators, done, total }: Overview): ReactNode {
  const { id, title, scale, createdAt, closedAt } = campaign
  return (
    <li className="bg-surface hover:border-accent relative flex flex-wrap items-center gap-x-6 gap-y-2 rounded-lg border p-4">
      <div className="min-w-0 flex-1 basis-72">
        <h2 className="font-serif text-base font-semibold wrap-anywhere">
          <Link href={campaignPage(id)} prefetch={false} className="after:absolute after:inset-0">
            {title}
          </Link>{' '}
          {closedAt !== null && <Badge>Closed</Badge>}
        </h2>
        <p className="text-muted mt-1 text-xs">
          {SCALES[scale].label} · {counted(items, 'item')} · {counted(annotators, 'annotator')} ·{' '}
          {formatDate(createdAt)}
        </p>
      </div>
      <div className="flex w-56 items-center gap-2">
        <ProgressBar label={`Progress of ${title}`} done={done} total={total} />
        <span className="text-muted w-10 shrink-0 text-end text-xs tabular-nums">
          {formatShare(done, total)}
        </span>
      </div>
    </li>
  )
}

export function CampaignList({ campaigns }: { campaigns: Overview[] }): ReactNode {
  if (campaigns.length === 0) {
    return (
      <Empty title="No campaigns yet">
        Open a dataset, filter it if you like, and choose Collect ratings.
      </Empty>
    )
  }
  return (
    <ul className="flex flex-col gap-3">
      {campaigns.map((overview) => (
        <CampaignCard key={overview.campaign.id} {...overview} />
      ))}
    </ul>
  )
}
