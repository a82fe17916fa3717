import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { formatCount } from '@/lib/base/format.ts'
import type { Rating, RatingItem } from '@/lib/ratings/campaign.ts'
import type { Disputed } from '@/lib/ratings/comparisons.ts'
import { leafOf } from '@/lib/ratings/mqm.ts'
import type { Judgement } from '@/lib/ratings/results.ts'
import type { Scale } from '@/lib/ratings/scales.ts'
import type { DashboardView } from '@/lib/ratings/views.ts'
import { errorLayers, MarkedText } from './marked-text.tsx'

const MAX_NAMED_SCORES = 8

const wordsFor = (score: number, { level, anchors }: Scale): string =>
  level === 'nominal' ? anchors[score - 1]!.label : `${Number(score.toFixed(1))}`

function ItemRow({
  item,
  rating,
  children,
}: {
  item: RatingItem
  rating?: Rating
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
        <Passage language={source.language}>
          <MarkedText text={source.text} layers={errorLayers(rating, 'source')} />
        </Passage>
        <Passage language={translation.language}>
          <MarkedText text={translation.text} layers={errorLayers(rating)} />
        </Passage>
        {rating?.edit !== undefined && (
          <Passage
            role="note"
            aria-label="Post-edit"
            language={translation.language}
            className="border-accent border-s-2 ps-2 md:col-start-2"
          >
            {rating.edit}
          </Passage>
        )}
      </div>
    </li>
  )
}

function ScoreBadges({ scores, scale }: Pick<Disputed, 'scores'> & { scale: Scale }): ReactNode {
  const sorted = scores.toSorted((a, b) => a.score - b.score)
  const shown = sorted.length > MAX_NAMED_SCORES ? [sorted[0]!, sorted.at(-1)!] : sorted
  return (
    <>
      {shown.length < sorted.length && (
        <span className="text-muted text-xs">Lowest and highest of {sorted.length}</span>
      )}
      {shown.map(({ annotator, score }) => (
        <Badge key={annotator}>
          <bdi>{annotator}:</bdi> <b className="text-ink">{wordsFor(score, scale)}</b>
        </Badge>
      ))}
    </>
  )
}

export function DisputedItems({
  disputed,
  scale,
}: Pick<DashboardView, 'disputed'> & { scale: Scale }): ReactNode {
  if (disputed.length === 0) return null
  return (
    <Section title="Most disagreed on" lead="The items whose scores lie furthest apart.">
      <ol>
        {disputed.map(({ item, scores }, index) => (
          <ItemRow key={index} item={item}>
            <ScoreBadges scores={scores} scale={scale} />
          </ItemRow>
        ))}
      </ol>
    </Section>
  )
}

export function JudgementRow({
  judgement: { item, annotator, rating, score, leftOut },
  scale,
}: {
  judgement: Judgement
  scale: Scale
}): ReactNode {
  return (
    <ItemRow item={item} rating={rating}>
      {rating.omission && <Badge tone="warn">{rating.omission} omission</Badge>}
      {rating.errors?.map(({ severity, category }, index) => (
        <Badge key={index} tone={severity === 'major' ? 'bad' : 'warn'}>
          {severity} {leafOf(category)}
        </Badge>
      ))}
      <Badge>
        <bdi>
          {annotator}
          {leftOut && ' (left out)'}:
        </bdi>{' '}
        <b className="text-ink">
          {rating.cannotJudge
            ? 'cannot judge'
            : score === undefined
              ? 'no score yet'
              : wordsFor(score, scale)}
        </b>
      </Badge>
      {rating.comment && (
        <p dir="auto" className="bg-wash w-full rounded-md px-3 py-1.5 wrap-anywhere whitespace-pre-wrap">
          {rating.comment}
        </p>
      )}
    </ItemRow>
  )
}

/** The answers that say more than a score, the latest first. */
export function Remarks({
  remarks: { latest, count },
  scale,
}: Pick<DashboardView, 'remarks'> & { scale: Scale }): ReactNode {
  if (count === 0) return null
  const lead =
    count > latest.length && `The latest ${latest.length} of ${formatCount(count)}. Exports have them all.`
  return (
    <Section title="Comments and marks" lead={lead}>
      <ol>
        {latest.map((judgement) => (
          <JudgementRow
            key={`${judgement.item.key} ${judgement.annotator}`}
            judgement={judgement}
            scale={scale}
          />
        ))}
      </ol>
    </Section>
  )
}
