'use client'

import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { ReportTableView } from '@/components/ui/report-table.tsx'
import { Empty, Loading, Notice } from '@/components/ui/status.tsx'
import { SaveProblem, SaveStatus } from '@/components/workspace/answers/save-status.tsx'
import { useOutbox } from '@/components/workspace/answers/use-outbox.ts'
import type { Decision } from '@/lib/audit/decisions.ts'
import type { AuditSummary } from '@/lib/audit/results.ts'
import type { Listing, Tally } from '@/lib/audit/review.ts'
import { callApi } from '@/lib/base/api.ts'
import { counted, formatCount, formatView } from '@/lib/base/format.ts'
import type { Dataset, TextColumn } from '@/lib/dataset/manifest.ts'
import type { Snapshot } from '@/lib/workspace/answers/answer.ts'
import { ListControls } from './list-controls.tsx'
import { Overview } from './overview.tsx'
import { UnitList } from './unit-list.tsx'
import { changeRequest, queryOf, useRequest } from './use-request.ts'

interface WorkbenchProps {
  /** The route of the audit, for this person. */
  api: string
  link: string
  audit: AuditSummary
  texts: TextColumn[]
  snapshot: Snapshot<Decision>
  /** Only the owner's page has it, and so the dataset's filters and links to its rows. */
  dataset?: Dataset
  /** The owner's further actions. */
  children?: ReactNode
}

/** An audit's counts and rows, with the means to decide them. */
export function Workbench({
  api,
  link,
  audit,
  texts,
  snapshot,
  dataset,
  children,
}: WorkbenchProps): ReactNode {
  // The browser keeps unsent answers by this path, and another build may come to have the dataset's name.
  const answers = useOutbox(`${api}/decisions?for=${link}`, snapshot)
  const request = useRequest(dataset)
  const query = queryOf(request ?? {})
  const sample = request?.sample
  // Rows stay where they are while they are being decided, so the list is not fetched again for a decision.
  const listing = useQuery({
    queryKey: ['audit', audit.file, 'rows', query],
    queryFn: async () => ({ ...(await callApi<Listing>(`${api}?${query}`)), query }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchOnWindowFocus: false,
  })
  const saved = [...answers.entries.values()].filter(({ status }) => status === 'saved')
  const lastSaved = saved.reduce((last, { madeAt }) => Math.max(last, madeAt), 0)
  const { data: tally } = useQuery({
    queryKey: ['audit', audit.file, 'tally', sample, saved.length, lastSaved],
    queryFn: () => callApi<Tally>(`${api}?${queryOf({ tally: 1, sample })}`),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  if (!request) {
    return (
      <Empty title="This address names a filter that the audit does not have">
        <Button onClick={() => changeRequest({ flag: '', status: '', order: '', sample: '' })}>
          Show all
        </Button>
      </Empty>
    )
  }
  const { keep, drop, edit } = tally?.verdicts ?? { keep: 0, drop: 0, edit: 0 }
  const decided = `${formatCount(keep)} kept, ${formatCount(drop)} dropped, ${formatCount(edit)} edited.`
  return (
    <>
      <Section
        title={`${formatCount(audit.flagged)} of ${counted(audit.total, audit.unit)} flagged`}
        lead={
          [tally && decided, audit.against && `Compared with ${audit.against}.`].filter(Boolean).join(' ') ||
          '\u00a0'
        }
        actions={
          <>
            <Button onClick={() => changeRequest({ sample: sample ? '' : '1', flag: '', status: '' })}>
              {sample ? 'Leave the human audit' : 'Start a human audit'}
            </Button>
            {children}
          </>
        }
      >
        {sample ? (
          tally?.trust && <ReportTableView table={tally.trust} dense />
        ) : (
          <Overview audit={audit} chosen={request.flag} />
        )}
      </Section>
      <Section
        title={
          listing.data
            ? counted(listing.data.total, audit.unit) + (sample ? ' to judge' : formatView(request.view))
            : 'Rows'
        }
        actions={<SaveStatus state={answers} />}
      >
        <ListControls api={api} request={request} unit={audit.unit} />
        <SaveProblem state={answers} />
        {listing.error && <Notice tone="bad">{listing.error.message}</Notice>}
        {listing.data ? (
          <UnitList
            key={listing.data.query}
            listing={listing.data}
            fetchedAt={listing.dataUpdatedAt}
            isStale={listing.isPlaceholderData}
            page={request.page}
            shrinks={request.status !== undefined}
            onReload={() => void listing.refetch()}
            answers={answers}
            texts={texts}
            dataset={dataset?.name}
          />
        ) : (
          !listing.error && <Loading>Fetching the rows…</Loading>
        )}
      </Section>
    </>
  )
}
