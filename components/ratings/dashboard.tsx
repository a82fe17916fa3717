import { Download } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Page, Section } from '@/components/ui/page.tsx'
import { Empty, Notice } from '@/components/ui/status.tsx'
import { LinkList } from '@/components/workspace/answers/link-list.tsx'
import { formatCount, formatDate, formatView } from '@/lib/base/format.ts'
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS } from '@/lib/dataset/export-formats.ts'
import { datasetPage, withQuery } from '@/lib/dataset/links.ts'
import { UNSPECIFIED } from '@/lib/dataset/options.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import { campaignApi } from '@/lib/ratings/pages.ts'
import { reportOf, type Results } from '@/lib/ratings/results.ts'
import { SCALES } from '@/lib/ratings/scales.ts'
import { showLink } from '@/lib/workspace/links.ts'
import { CloseButton, LiveUpdates, WordingForm } from './campaign-controls.tsx'
import { DisputedItems, Remarks } from './item-notes.tsx'
import { ReportSections } from './report-sections.tsx'

interface DashboardProps {
  results: Results
  origin: string | undefined
  /** What the very dataset that was drawn from is called now, if the workspace still has it. */
  datasetName?: string
}

function Provenance({ campaign, datasetName }: { campaign: Campaign; datasetName?: string }): ReactNode {
  const { dataset, view, scale, size, candidates, stratify, seed } = campaign
  return (
    <>
      {SCALES[scale].label}. Drawn with seed {seed}: {formatCount(size)} of {formatCount(candidates)} in{' '}
      {datasetName ? (
        <Link href={withQuery(datasetPage(datasetName), view ?? '')} prefetch={false} className="link">
          {datasetName}
        </Link>
      ) : (
        dataset.name
      )}
      {formatView(view)}
      {stratify && `, stratified by ${stratify}`}.
    </>
  )
}

function Exports({ id }: { id: string }): ReactNode {
  return EXPORT_FORMAT_NAMES.toReversed().map((format) => (
    <a key={format} href={`${campaignApi(id)}/export?format=${format}`} download className={buttonClass()}>
      <Download aria-hidden />
      {EXPORT_FORMATS[format].label}
    </a>
  ))
}

export function Dashboard({ results, origin, datasetName }: DashboardProps): ReactNode {
  const { campaign, annotators } = results
  const { id, title, instructions, notes, closedAt } = campaign
  const { attribution = UNSPECIFIED } = campaign.dataset
  const report = reportOf(results)
  const people = annotators.map(({ link }, index) => {
    const { done, total } = report.progress[index]!
    return { ...showLink(link), done, total }
  })
  return (
    <Page
      title={title}
      lead={<Provenance campaign={campaign} datasetName={datasetName} />}
      actions={
        <>
          {annotators.some(({ judgements }) => judgements.size > 0) && <Exports id={id} />}
          <CloseButton id={id} closed={closedAt !== null} />
        </>
      }
    >
      {closedAt === null ? (
        <LiveUpdates id={id} cursor={results.cursor} />
      ) : (
        <Notice>Closed on {formatDate(closedAt)}. No answers are taken.</Notice>
      )}
      {notes.length > 0 && <Notice tone="warn">{notes.join('\n')}</Notice>}
      <Section title="Annotators" lead="Send each person their own link. They need no account.">
        <LinkList people={people} addPath={`${campaignApi(id)}/links`} origin={origin} />
      </Section>
      {report.ratings > 0 ? (
        <ReportSections report={report} hasChecks={results.items.some(({ checkOf }) => checkOf)} />
      ) : (
        <Empty title="No ratings yet">Means, intervals and agreement appear here as they come in.</Empty>
      )}
      <DisputedItems disputed={report.disputed} results={results} />
      <Remarks results={results} />
      <WordingForm id={id} title={title} instructions={instructions} />
      <p className="text-muted text-xs wrap-anywhere">
        Campaign <code>{id}</code> · Signature <code className="select-all">{report.signature}</code>
        {attribution !== UNSPECIFIED && <span className="block">Text: {attribution}</span>}
      </p>
    </Page>
  )
}
