import { Download, Eye } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Page, Section } from '@/components/ui/page.tsx'
import { Empty, Notice } from '@/components/ui/status.tsx'
import { LinkList } from '@/components/workspace/answers/link-list.tsx'
import { counted, formatCount, formatDate, formatView } from '@/lib/base/format.ts'
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS } from '@/lib/dataset/export-formats.ts'
import { datasetPage, withQuery } from '@/lib/dataset/links.ts'
import { UNSPECIFIED } from '@/lib/dataset/options.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import { campaignApi, previewPage } from '@/lib/ratings/pages.ts'
import { scaleOf, SCALES } from '@/lib/ratings/scales.ts'
import type { DashboardView } from '@/lib/ratings/views.ts'
import { CloseButton, ClosedNotice, LiveUpdates, WordingForm } from './campaign-controls.tsx'
import { DisputedItems, Remarks } from './item-notes.tsx'
import { OpenLink } from './open-link.tsx'
import { Quality } from './quality.tsx'
import { ReportSections } from './report-sections.tsx'

interface DashboardProps {
  view: DashboardView
  origin: string | undefined
  /** What the very dataset that was drawn from is called now, if the workspace still has it. */
  datasetName?: string
}

function Provenance({ campaign, datasetName }: { campaign: Campaign; datasetName?: string }): ReactNode {
  const { dataset, view, scale, size, candidates, stratify, seed, passages, perItem, sideBySide } = campaign
  return (
    <>
      {SCALES[scale].label}
      {sideBySide && ', side by side'}. Drawn with seed {seed}:{' '}
      {passages
        ? `${counted(size, 'row')} in ${counted(passages, 'passage')}, from ${counted(candidates, 'document')}`
        : `${formatCount(size)} of ${formatCount(candidates)}`}{' '}
      in{' '}
      {datasetName ? (
        <Link href={withQuery(datasetPage(datasetName), view ?? '')} prefetch={false} className="link">
          {datasetName}
        </Link>
      ) : (
        dataset.name
      )}
      {formatView(view)}
      {stratify && `, stratified by ${stratify}`}.
      {perItem && ` Each row goes to ${counted(perItem, 'annotator')}.`}
    </>
  )
}

function Exports({ campaign: { id, scale } }: { campaign: Campaign }): ReactNode {
  return [...EXPORT_FORMAT_NAMES.toReversed(), ...(scale === 'mqm' ? (['tsv'] as const) : [])].map(
    (format) => (
      <a key={format} href={`${campaignApi(id)}/export?format=${format}`} download className={buttonClass()}>
        <Download aria-hidden />
        {format === 'tsv' ? 'Google’s TSV' : EXPORT_FORMATS[format].label}
      </a>
    ),
  )
}

export function Dashboard({ view, origin, datasetName }: DashboardProps): ReactNode {
  const { report, tables, people, openLink, disputed, remarks, hasAnswers, cursor } = view
  const { campaign } = report
  const { id, title, instructions, notes, closedAt } = campaign
  const { attribution = UNSPECIFIED } = campaign.dataset
  return (
    <Page
      title={title}
      lead={<Provenance campaign={campaign} datasetName={datasetName} />}
      actions={
        <>
          {hasAnswers && <Exports campaign={campaign} />}
          <a href={previewPage(id)} className={buttonClass()}>
            <Eye aria-hidden />
            Preview
          </a>
          <CloseButton id={id} closed={closedAt !== null} />
        </>
      }
    >
      {closedAt === null ? (
        <LiveUpdates id={id} cursor={cursor} />
      ) : (
        <ClosedNotice id={id} since={formatDate(closedAt)} archived={campaign.archived} />
      )}
      {notes.length > 0 && <Notice tone="warn">{notes.join('\n')}</Notice>}
      {openLink && <OpenLink campaign={campaign} link={openLink} origin={origin} />}
      <Section title="Annotators" lead="Send each person their own link. They need no account.">
        <LinkList people={people} addPath={`${campaignApi(id)}/links`} origin={origin} />
      </Section>
      {report.ratings > 0 ? (
        <ReportSections report={report} tables={tables} />
      ) : (
        <Empty title="No ratings yet">Means, intervals and agreement appear here as they come in.</Empty>
      )}
      {people.length > 0 && (hasAnswers || campaign.perItem) && (
        <Quality campaign={campaign} people={people} progress={report.progress} />
      )}
      <DisputedItems disputed={disputed} scale={scaleOf(campaign)} />
      <Remarks remarks={remarks} scale={scaleOf(campaign)} />
      <WordingForm id={id} title={title} instructions={instructions} />
      <p className="text-muted text-xs wrap-anywhere">
        Campaign <code>{id}</code> · Signature <code className="select-all">{report.signature}</code>
        {attribution !== UNSPECIFIED && <span className="block">Text: {attribution}</span>}
      </p>
    </Page>
  )
}
