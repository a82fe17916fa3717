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
import { scaleOf } from '@/lib/ratings/scales.ts'
import type { RatingsTable } from '@/lib/ratings/tables.ts'
import type { DashboardView } from '@/lib/ratings/views.ts'
import { DistributionChart } from './distribution-chart.tsx'
import { ForestPlot } from './forest-plot.tsx'
import { RankingPlot } from './ranking-plot.tsx'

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
    <Section title="Results" lead={report.leftOut.length > 0 && `Left out: ${report.leftOut.join(', ')}.`}>
      <div className="grid items-center gap-6 md:grid-cols-2">
        <dl className="grid grid-cols-2 gap-4">
          <Figure name={report.measure} value={mean === null ? 'Undefined' : formatScore(mean)}>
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
        <DistributionChart bins={report.distribution} scale={scaleOf(report.campaign)} />
      </div>
    </Section>
  )
}

function TableSection({
  table: { plot, ranking, dense, folded, ...table },
}: {
  table: RatingsTable
}): ReactNode {
  if (table.rows.length === 0) {
    return (
      <p className="mt-3">
        <b className="font-semibold">{table.title}.</b> {table.note}
      </p>
    )
  }
  const view = (
    <ReportTableView table={table} dense={dense}>
      {plot && <ForestPlot plot={plot} />}
      {ranking && <RankingPlot metric={ranking} />}
    </ReportTableView>
  )
  if (!folded) return view
  return (
    <details className="mt-3">
      <summary className="w-fit font-semibold">
        {table.title} <span className="text-muted font-normal">({counted(table.rows.length, 'row')})</span>
      </summary>
      {view}
    </details>
  )
}

export function ReportSections({ report, tables }: Pick<DashboardView, 'report' | 'tables'>): ReactNode {
  return (
    <>
      <Headline report={report} />
      <Section
        title="In detail"
        lead="Intervals come from a seeded bootstrap, over documents where they are known. A dashed line is the overall mean."
      >
        {tables.map((table, index) => (
          <TableSection key={index} table={table} />
        ))}
      </Section>
    </>
  )
}
