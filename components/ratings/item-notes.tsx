import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { formatCount } from '@/lib/base/format.ts'
import type { ErrorSpan, RatingItem } from '@/lib/ratings/campaign.ts'
import type { Disputed } from '@/lib/ratings/comparisons.ts'
import { piecesOf } from '@/lib/ratings/spans.ts'
import type { DashboardView } from '@/lib/ratings/views.ts'
import { SEVERITY_STYLES } from './severity.ts'

const MAX_NAMED_SCORES = 8

function MarkedText({ text, spans }: { text: string; spans: ErrorSpan[] }): ReactNode {
  return piecesOf(text, spans).map(({ start, text, kind }) =>
    kind === 'minor' || kind === 'major' ? (
      <mark key={start} title={`${kind} error`} className={SEVERITY_STYLES[kind]}>
        {text}
      </mark>
    ) : (
      text
    ),
  )
}

function ItemRow({
  item,
  spans,
  children,
}: {
  item: RatingItem
  spans?: ErrorSpan[]
  children: ReactNode
}): ReactNode {
  const { id, system, source, translation } = item
  return (
    <li className="flex flex-col gap-2 border-t py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-1.5">
        <span className="text-muted me-auto text-xs wrap-anywhere">
          {[id, system].filter(Boolean).join(' · ')}
        </span>
        {children}
      </div>
      <div className="grid gap-x-6 gap-y-1 md:grid-cols-2">
        <Passage language={source.language}>{source.text}</Passage>
        <Passage language={translation.language}>
          {spans?.length ? <MarkedText text={translation.text} spans={spans} /> : translation.text}
        </Passage>
      </div>
    </li>
  )
}

function ScoreBadges({ scores }: Pick<Disputed, 'scores'>): ReactNode {
  const sorted = scores.toSorted((a, b) => a.score - b.score)
  const shown = sorted.length > MAX_NAMED_SCORES ? [sorted[0]!, sorted.at(-1)!] : sorted
  return (
    <>
      {shown.length < sorted.length && (
        <span className="text-muted text-xs">Lowest and highest of {sorted.length}</span>
      )}
      {shown.map(({ annotator, score }) => (
        <Badge key={annotator}>
          <bdi>{annotator}:</bdi> <b className="text-ink">{score}</b>
        </Badge>
      ))}
    </>
  )
}

export function DisputedItems({ disputed }: Pick<DashboardView, 'disputed'>): ReactNode {
  if (disputed.length === 0) return null
  return (
    <Section title="Most disagreed on" lead="The items whose scores lie furthest apart.">
      <ol>
        {disputed.map(({ item, scores }, index) => (
          <ItemRow key={index} item={item}>
            <ScoreBadges scores={scores} />
          </ItemRow>
        ))}
      </ol>
    </Section>
  )
}

/** The answers that say more than a score, the latest first. */
export function Remarks({ remarks: { latest, count } }: Pick<DashboardView, 'remarks'>): ReactNode {
  if (count === 0) return null
  const lead =
    count > latest.length && `The latest ${latest.length} of ${formatCount(count)}. Exports have them all.`
  return (
    <Section title="Comments and marks" lead={lead}>
      <ol>
        {latest.map(({ item, annotator, rating }) => (
          <ItemRow key={`${item.key} ${annotator}`} item={item} spans={rating.spans}>
            {rating.omission && <Badge tone="warn">{rating.omission} omission</Badge>}
            <Badge>
              <bdi>{annotator}:</bdi>{' '}
              <b className="text-ink">
                {rating.cannotJudge ? 'cannot judge' : (rating.score ?? 'no score yet')}
              </b>
            </Badge>
            {rating.comment && (
              <p
                dir="auto"
                className="bg-wash w-full rounded-md px-3 py-1.5 wrap-anywhere whitespace-pre-wrap"
              >
                {rating.comment}
              </p>
            )}
          </ItemRow>
        ))}
      </ol>
    </Section>
  )
}
