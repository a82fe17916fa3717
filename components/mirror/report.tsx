import { Download } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { ReportTableView } from '@/components/ui/report-table.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { describeDesign } from '@/lib/mirror/describe.ts'
import { studyApi, studyPage } from '@/lib/mirror/pages.ts'
import type { ModelReport, MirrorReport } from '@/lib/mirror/report/analyse.ts'
import { describeRatings } from '@/lib/mirror/report/sentences.ts'
import { auditTable, gapTables, trendTables } from '@/lib/mirror/report/tables.ts'
import { describeTranslation } from '@/lib/mirror/report/translation.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { TrendChart } from './charts.tsx'
import { Facts, History, Lines } from './design-record.tsx'
import { Overview, Verdict } from './overview.tsx'

interface ModelProps {
  model: ModelReport
  report: MirrorReport
}

export function NoReport({ study }: { study: string }): ReactNode {
  return (
    <Empty title="Nothing is scored yet">
      The report appears as soon as a model has scores.{' '}
      <Link href={studyPage(study)} className="link">
        Go to the steps
      </Link>
      .
    </Empty>
  )
}

function Figures({ model, report }: ModelProps): ReactNode {
  if (model.suites.length === 0) return null
  return (
    <Section
      title={<span className="wrap-anywhere">{model.model}</span>}
      lead={`Run by ${model.runners.join(' and ')}.`}
    >
      {gapTables(model, report).map((table) => (
        <ReportTableView key={table.title} table={table} of={model.model} />
      ))}
      {trendTables(model).map((table) => (
        <ReportTableView key={table.title} table={table} of={model.model}>
          <TrendChart title={table.title} axis={table.header[2]!} trend={table.trend} />
        </ReportTableView>
      ))}
      <ReportTableView table={auditTable(model.audit, report.languages)} of={model.model} />
    </Section>
  )
}

export function StudyReport({ report }: { report: MirrorReport }): ReactNode {
  const { title, models, design, history, translation, ratings, notes, signature } = report
  const downloads = Object.entries({ Markdown: 'md', JSON: 'json' }).map(([format, extension]) => (
    <a
      key={format}
      href={`${studyApi(title, 'report')}?format=${format.toLowerCase()}`}
      download={`${title}-report.${extension}`}
      className={buttonClass()}
    >
      <Download aria-hidden /> {format}
    </a>
  ))
  return (
    <>
      <Section title="Overview" actions={downloads}>
        <Overview report={report} />
      </Section>
      <Section title="Verdict">
        {models.map((model) => (
          <Verdict key={model.model} model={model} />
        ))}
      </Section>
      {models.map((model) => (
        <Figures key={model.model} model={model} report={report} />
      ))}
      <Section title="Translation and ratings">
        <Lines lines={[...describeTranslation(translation!), describeRatings(ratings)]} />
        {ratings && (
          <Link href={campaignPage(ratings.campaign)} prefetch={false} className="link self-start">
            Open the campaign
          </Link>
        )}
      </Section>
      <Section title="Design">
        <History history={history} />
        <Facts lines={describeDesign(design!)} />
        <Lines lines={notes} />
        <code className="text-muted text-xs wrap-anywhere">{signature}</code>
      </Section>
    </>
  )
}
