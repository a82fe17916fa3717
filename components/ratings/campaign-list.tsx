import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Empty, ProgressBar } from '@/components/ui/status.tsx'
import { counted, formatDate, formatShare, formatView, listed } from '@/lib/base/format.ts'
import { knownLanguageName } from '@/lib/base/languages.ts'
import type { Overview } from '@/lib/ratings/overview.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { SCALES } from '@/lib/ratings/scales.ts'
import { ChangeButton } from './campaign-controls.tsx'

/** What is rated, such as "English to French · un, where difficulty is easy · seed 42". */
function subjectOf({ campaign: { dataset, view, seed }, languages, systems }: Overview): string {
  const [source, ...targets] = languages.map(knownLanguageName)
  return [
    source && targets.every(Boolean) && `${source} to ${targets.join(', ')}`,
    listed(systems, 4),
    dataset.name + formatView(view),
    `seed\u00A0${seed}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function CampaignCard(overview: Overview): ReactNode {
  const { campaign, items, annotators, done, total } = overview
  const { id, title, scale, createdAt, closedAt, archived = false } = campaign
  const action = archived ? 'Unarchive' : closedAt === null ? 'Close and archive' : 'Archive'
  return (
    <li className="bg-surface hover:border-accent relative flex flex-wrap items-center gap-x-6 gap-y-2 rounded-lg border p-4">
      <div className="min-w-0 flex-1 basis-72">
        <h2 className="font-serif text-base font-semibold wrap-anywhere">
          <Link href={campaignPage(id)} prefetch={false} className="after:absolute after:inset-0">
            {title}
          </Link>{' '}
          {closedAt !== null && <Badge>Closed</Badge>}
        </h2>
        <p className="mt-1 wrap-anywhere">{subjectOf(overview)}</p>
        <p className="text-muted mt-1 text-xs">
          {SCALES[scale].label} · {counted(items, 'item')} · {counted(annotators, 'annotator')} ·{' '}
          {formatDate(createdAt)} · <code>{id}</code>
        </p>
      </div>
      <div className="flex w-32 items-center gap-2 sm:w-44">
        <ProgressBar label={`Progress of ${title}`} done={done} total={total} />
        <span className="text-muted w-10 shrink-0 text-end text-xs tabular-nums">
          {formatShare(done, total)}
        </span>
      </div>
      <div className="relative ms-auto flex w-34 flex-col items-end">
        <ChangeButton id={id} change={{ archived: !archived }} look="quiet" aria-label={`${action} ${title}`}>
          {action}
        </ChangeButton>
      </div>
    </li>
  )
}

function Cards({ campaigns }: { campaigns: Overview[] }): ReactNode {
  return (
    <ul className="flex flex-col gap-3 empty:hidden">
      {campaigns.map((overview) => (
        <CampaignCard key={overview.campaign.id} {...overview} />
      ))}
    </ul>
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
  const archived = campaigns.filter(({ campaign }) => campaign.archived)
  return (
    <>
      <Cards campaigns={campaigns.filter(({ campaign }) => !campaign.archived)} />
      {archived.length > 0 && (
        <details>
          <summary className="text-muted mb-3 w-fit">{counted(archived.length, 'archived campaign')}</summary>
          <Cards campaigns={archived} />
        </details>
      )}
    </>
  )
}
