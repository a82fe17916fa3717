import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Figures } from '@/components/ui/figures.tsx'
import { IntervalTable } from '@/components/ui/interval-table.tsx'
import { Section } from '@/components/ui/page.tsx'
import {
  counted,
  formatAgreement,
  formatCount,
  formatInterval,
  formatScore,
  formatShare,
  headingOf,
} from '@/lib/base/format.ts'
import { type CampaignReport, totalProgress } from '@/lib/ratings/results.ts'
import { SCALES } from '@/lib/ratings/scales.ts'
import { DistributionChart } from './distribution-chart.tsx'

const MAX_PAIRS = 15

interface Reported {
  report: CampaignReport
}

function Figure({ name, value, children }: { name: string; value: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-muted text-xs font-medium">{name}</dt>
      <dd className="font-serif text-2xl font-semibold tabular-nums">{value}</dd>
      <dd className="text-muted text-xs">{children}</dd>
    </div>
  )
}

function Headline({ report }: Reported): ReactNode {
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

function Means({ report }: Reported): ReactNode {
  const { min, max } = SCALES[report.campaign.scale]
  const axis = { min, max, reference: report.mean ?? min }
  const groups = [
    { name: 'System', rows: report.bySystem },
    { name: headingOf(report.campaign.stratify ?? 'stratum'), rows: report.byStratum },
    { name: 'Annotator', rows: report.byAnnotator },
  ]
  return (
    <Section
      title="Means"
      lead="Intervals come from a seeded bootstrap over items. The dashed line is the overall mean."
    >
      {groups.map(
        ({ name, rows }, index) =>
          rows.length > 0 && (
            <IntervalTable key={index} headings={[name, 'Items', 'Mean']} rows={rows} axis={axis} />
          ),
      )}
    </Section>
  )
}

function Differences({ report: { differences, undefined: why } }: Reported): ReactNode {
  const ends = differences.flatMap(({ value, low, high }) => [value, low ?? 0, high ?? 0])
  const reach = Math.ceil(Math.max(1, ...ends.map(Math.abs)))
  return (
    <Section
      title="Differences between systems"
      lead="Paired on the same rows. An interval that crosses the dashed line leaves the order open."
    >
      {why.differences ? (
        <p>Undefined, because {why.differences}.</p>
      ) : (
        <IntervalTable
          headings={['Systems', 'Rows', 'Gap']}
          rows={differences.map((pair) => ({ ...pair, name: `${pair.first} − ${pair.second}` }))}
          axis={{ min: -reach, max: reach, reference: 0 }}
        />
      )}
    </Section>
  )
}

function Kappas({ report: { kappa, undefined: why } }: Reported): ReactNode {
  const isCut = kappa.length > MAX_PAIRS
  const shown = isCut ? kappa.toSorted((a, b) => (a.value ?? 2) - (b.value ?? 2)).slice(0, MAX_PAIRS) : kappa
  const lead = `Cohen’s kappa with quadratic weights${isCut ? `: the lowest ${MAX_PAIRS} of ${counted(kappa.length, 'pair')}` : ''}.`
  return (
    <Section title="Agreement in pairs" lead={lead}>
      {why.kappa ? (
        <p>Undefined, because {why.kappa}.</p>
      ) : (
        <Figures
          headings={['Annotators', 'Shared items', 'Kappa']}
          rows={shown.map(({ first, second, items, value, reason }) => [
            <>
              <bdi>{first}</bdi> and <bdi>{second}</bdi>
            </>,
            formatCount(items),
            value === null ? `Undefined: ${reason}` : formatAgreement(value),
          ])}
        />
      )}
    </Section>
  )
}

function Checks({ report: { progress } }: Reported): ReactNode {
  return (
    <Section
      title="Attention checks"
      lead="A check is passed when the damaged copy scores below its original. Checks never enter the results."
    >
      <Figures
        headings={['Annotator', 'Passed', 'Failed']}
        rows={progress.map(({ name, checks: { passed, failed } }) => [
          name,
          passed,
          failed > 0 ? <Badge tone="bad">{failed}</Badge> : 0,
        ])}
      />
    </Section>
  )
}

export function ReportSections({ report, hasChecks }: Reported & { hasChecks: boolean }): ReactNode {
  return (
    <>
      <Headline report={report} />
      <Means report={report} />
      {report.bySystem.length > 1 && <Differences report={report} />}
      <Kappas report={report} />
      {hasChecks && <Checks report={report} />}
    </>
  )
}
