import type { ReactNode } from 'react'
import { Section } from '@/components/ui/page.tsx'
import { ReportTableView } from '@/components/ui/report-table.tsx'
import {
  counted,
  formatAgreement,
  formatCount,
  formatInterval,
  formatScore,
  formatShare,
  headingOf,
} from '@/lib/base/format.ts'
import { totalProgress } from '@/lib/ratings/progress.ts'
import { SCALES } from '@/lib/ratings/scales.ts'
import type { DashboardView } from '@/lib/ratings/views.ts'
import { DistributionChart } from './distribution-chart.tsx'
import { ForestPlot } from './forest-plot.tsx'

function Figure({ name, value, children }: { name: string; value: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-muted text-xs font-medium">{name}</dt>
      <dd className="font-serif text-2xl font-semibold tabular-nums">{value}</dd>
      <dd className="text-muted text-xs">{children}</dd>
    </div>
  )
}

function Headline({ report }: Pick<DashboardView, 'report'>): ReactNode {
  const { mean, interval, alpha, undefined: why } = report
  const { done, total } = totalProgress(report.progress)
  return (
    <Section title="Results">
      <div className="grid items-center gap-6 md:grid-cols-2">
        <dl className="grid grid-cols-2 gap-4">
          <Figure name="Mean" value={mean === null ? 'Undefined' : formatScore(mean)}>
            {interval ? `95% interval ${formatInterval(interval)}` : `No interval, because ${why.interval}`}
          </Figure>
          <Figure name="Krippendorff’s alpha" value={alpha === null ? 'Undefined' : formatAgreement(alpha)}>
            {alpha === null
              ? `Because ${why.alpha}`
              : `${headingOf(report.level)}; 0 is chance, 1 is perfect`}
          </Figure>
          <Figure name="Ratings" value={formatCount(report.ratings)}>
            Of {counted(report.items, 'item')}
            {report.unscored > 0 && `, and ${formatCount(report.unscored)} “cannot judge”`}
          </Figure>
          <Figure name="Progress" value={formatShare(done, total)}>
            {formatCount(done)} of {counted(total, 'answer')}
          </Figure>
        </dl>
        <DistributionChart bins={report.distribution} scale={SCALES[report.campaign.scale]} />
      </div>
    </Section>
  )
}

export function ReportSections({ report, tables }: Pick<DashboardView, 'report' | 'tables'>): ReactNode {
  return (
    <>
      <Headline report={report} />
      <Section
        title="In detail"
        lead="Intervals come from a seeded bootstrap over items. A dashed line is the overall mean, or no difference."
      >
        {tables.map(({ plot, ...table }, index) =>
          table.rows.length > 0 ? (
            <ReportTableView key={index} table={table}>
              {plot && <ForestPlot plot={plot} />}
            </ReportTableView>
          ) : (
            <p key={index} className="mt-3">
              <b className="font-semibold">{table.title}.</b> {table.note}
            </p>
          ),
        )}
      </Section>
    </>
  )
}
