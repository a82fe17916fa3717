'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { counted, formatAgreement, formatCount, formatPercent, formatShare } from '@/lib/base/format.ts'
import type { Overview, Reviewer } from '@/lib/gloss/review/overview.ts'

function ReviewerRow({ reviewer, onToggle }: { reviewer: Reviewer; onToggle: () => void }): ReactNode {
  const { name, excluded, agreement, precision } = reviewer
  const { estimate, judged } = precision
  const detail = 'text-muted block text-xs whitespace-nowrap'
  return (
    <tr className={excluded ? 'text-muted' : undefined}>
      <th scope="row" className="wrap-anywhere">
        <bdi>{name}</bdi>
        <span className={`${detail} font-normal`}>
          {excluded ? 'Left out' : `${formatCount(judged)} judged`}
        </span>
      </th>
      <td>
        {estimate ? formatPercent(estimate.value) : '–'}
        {estimate && (
          <span className={detail}>
            {formatShare(estimate.low!, 1)}–{formatShare(estimate.high!, 1)}
          </span>
        )}
      </td>
      <td>
        {formatShare(agreement.same, agreement.pairs)}
        {agreement.pairs > 0 && (
          <span className={detail}>
            {formatCount(agreement.same)} of {formatCount(agreement.pairs)}
          </span>
        )}
      </td>
      <td>
        <Button once aria-label={excluded ? `Count ${name} again` : `Leave out ${name}`} onClick={onToggle}>
          {excluded ? 'Count' : 'Leave out'}
        </Button>
      </td>
    </tr>
  )
}

export function PrecisionSection({ overview, path }: { overview: Overview; path: string }): ReactNode {
  const { precision, agreement, reviewers, seed } = overview
  const { sampled, judged, accepted, split, estimate } = precision
  const { mutate, error } = useChange()
  return (
    <Section
      title="Bracket precision"
      lead={`From a sample of ${counted(sampled, 'bracket')}, drawn with seed ${seed}.`}
    >
      {estimate ? (
        <div data-testid="precision">
          <p className="tabular-nums">
            <span className="me-3 font-serif text-3xl font-semibold">{formatPercent(estimate.value)}</span>{' '}
            95% interval {formatPercent(estimate.low!)} to {formatPercent(estimate.high!)}
          </p>
          <p className="text-muted mt-1">
            {formatCount(accepted)} of the {formatCount(judged)} judged were accepted as built.
            {split > 0 &&
              ` Reviewers differ on ${formatCount(split)} more, and each of those counts by the share who accepted it.`}
            {judged < sampled && ` Still to be judged: ${formatCount(sampled - judged)}.`}
          </p>
        </div>
      ) : (
        <p className="text-muted">Nothing in the sample has been judged by a reviewer who counts.</p>
      )}
      {agreement.pairs > 0 && (
        <p data-testid="agreement">
          Two verdicts on one term agree in {formatCount(agreement.same)} of{' '}
          {counted(agreement.pairs, 'pair')} ({formatShare(agreement.same, agreement.pairs)}).
          {agreement.alpha !== null &&
            ` Krippendorff’s alpha, on whether a sampled bracket is right, is ${formatAgreement(agreement.alpha)}.`}
        </p>
      )}
      <table aria-label="By reviewer" className="figures max-sm:[&_:is(th,td)]:px-1!">
        <thead>
          <tr>
            <th>Reviewer</th>
            <th>Precision</th>
            <th>Agreement</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {reviewers.map((reviewer) => (
            <ReviewerRow
              key={reviewer.id}
              reviewer={reviewer}
              onToggle={() =>
                mutate({
                  path,
                  method: 'PATCH',
                  body: { reviewer: { id: reviewer.id, excluded: !reviewer.excluded } },
                })
              }
            />
          ))}
        </tbody>
      </table>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </Section>
  )
}
