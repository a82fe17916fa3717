'use client'

import { type ReactNode, useState } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage, Words } from '@/components/ui/passage.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { formatCount } from '@/lib/base/format.ts'
import type { MarkedText } from '@/lib/gloss/review/marked-line.ts'
import type { Dispute } from '@/lib/gloss/review/overview.ts'
import type { Ruling } from '@/lib/gloss/review/verdicts.ts'
import { VerdictBadge } from '../term-facts.tsx'

const PAGE = 20

interface DisputesProps {
  disputes: Dispute[]
  path: string
  hash: string
  language: string
}

const isSettled = ({ alternatives }: Dispute): boolean => alternatives.some(({ settled }) => settled)

function Line({
  text: [before, marked, after],
  language,
}: {
  text: MarkedText
  language: string
}): ReactNode {
  return (
    <Passage language={language}>
      {before}
      {marked && <mark className="bg-highlight text-ink rounded-sm">{marked}</mark>}
      {after}
    </Passage>
  )
}

function DisputedTerm({
  dispute,
  path,
  hash,
  language,
}: Omit<DisputesProps, 'disputes'> & { dispute: Dispute }): ReactNode {
  const { key, english, twi, alternatives, rivals } = dispute
  const { mutate, error } = useChange()
  const settle = (ruling?: Ruling): void =>
    mutate({ path, method: 'PATCH', body: { settle: { hash, key, ruling } } })
  return (
    <article aria-label={english[1]} className="flex flex-col gap-2 border-t pt-3">
      <h3 className="text-base font-medium">
        <Words language="en">{english[1]}</Words>{' '}
        {isSettled(dispute) ? <Badge tone="good">Settled</Badge> : <VerdictBadge verdict="disputed" />}
      </h3>
      <div className="grid gap-x-8 gap-y-1 md:grid-cols-2">
        <Line text={english} language="en" />
        <Line text={twi} language={language} />
      </div>
      {rivals.length > 0 && (
        <p className="text-muted">
          Some of the same words have been given to <Words language="en">{rivals.join(', ')}</Words>.
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {alternatives.map(({ ruling, words, reviewers, settled }) => (
          <Button
            key={JSON.stringify(ruling)}
            once
            aria-pressed={settled}
            className="min-h-11 flex-col items-start! gap-0! py-1 text-start whitespace-normal! max-sm:w-full"
            onClick={() => settle(settled ? undefined : ruling)}
          >
            <span>
              <VerdictBadge verdict={ruling.verdict} />{' '}
              {words ? <Words language={language}>{words}</Words> : 'No brackets'}
            </span>
            <bdi className="text-muted text-xs wrap-anywhere">{reviewers.join(', ') || 'No reviewer'}</bdi>
          </Button>
        ))}
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </article>
  )
}

/** A settled term keeps its place, so that the next one never slides under the pointer. */
export function Disputes({ disputes, ...shared }: DisputesProps): ReactNode {
  const open = disputes.filter((dispute) => !isSettled(dispute))
  const [settledBefore] = useState(() => new Set(disputes.filter(isSettled).map(({ key }) => key)))
  const ordered = disputes.toSorted(
    (one, other) => Number(settledBefore.has(one.key)) - Number(settledBefore.has(other.key)),
  )
  const [shown, setShown] = useState(PAGE)
  return (
    <Section
      title="Disputed terms"
      lead={`${formatCount(open.length)} of ${formatCount(disputes.length)} still to settle. Choose the verdict that holds, or choose it again to reopen the term. An open one stays as built.`}
    >
      {ordered.slice(0, shown).map((dispute) => (
        <DisputedTerm key={dispute.key} dispute={dispute} {...shared} />
      ))}
      {shown < ordered.length && (
        <Button className="self-start" onClick={() => setShown(shown + PAGE)}>
          Show more
        </Button>
      )}
    </Section>
  )
}
