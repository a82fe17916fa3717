import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { ReportTableView } from '@/components/ui/report-table.tsx'
import { samplePage } from '@/lib/dataset/links.ts'
import {
  agreementTable,
  breakdownTable,
  droppedTable,
  flagTable,
  rankingMetric,
  scoresTable,
} from '@/lib/evaluation/tables.ts'
import { pairMatrix, pairTable } from '@/lib/metrics/ranking-tables.ts'
import { plottedSystems } from './legend.tsx'
import { LengthPlot } from './length-plot.tsx'
import { PositionPlot } from './position-plot.tsx'
import { RankingPlot } from '@/components/ratings/ranking-plot.tsx'
import type { ResultProps } from './results.tsx'
import { PARAMETERS, useHref } from './use-choice.ts'

/** With more systems than this, the pairs are a square, and their list is folded away. */
const MAX_LISTED_SYSTEMS = 4

const FIRST_DROPPED = 15
const MORE_DROPPED = 100

function Pairs({ report }: ResultProps): ReactNode {
  const [hrefWith, [isListed, setListed]] = [useHref(), useState(false)]
  const metric = rankingMetric(report)
  const [first, second] = report.ranking.map(({ system }) => system)
  if (!first || !second) return null
  const hrefOf = (...pair: string[]): string => hrefWith({ [PARAMETERS.pair]: pair })
  const isLong = report.ranking.length > MAX_LISTED_SYSTEMS
  return (
    <Section
      title="Differences between systems"
      lead="Each pair leads to the rows and words on which the two differ most."
      actions={
        <Link href={hrefOf(first, second)} prefetch={false} className={buttonClass()}>
          Compare two systems
        </Link>
      }
    >
      {isLong && <ReportTableView table={pairMatrix(metric, metric, hrefOf)} dense />}
      {isLong && (
        <Button className="self-start" aria-expanded={isListed} onClick={() => setListed(!isListed)}>
          Every pair’s interval and p-value
        </Button>
      )}
      {(!isLong || isListed) && <ReportTableView table={pairTable(metric, metric, hrefOf)} />}
    </Section>
  )
}

function Faults({ dataset, report }: ResultProps): ReactNode {
  const [hrefWith, [shown, setShown]] = [useHref(), useState(FIRST_DROPPED)]
  const flagged = flagTable(report, (system, flag) =>
    hrefWith({ [PARAMETERS.flagged]: system, [PARAMETERS.flag]: flag }),
  )
  const dropped = droppedTable(report, shown, (id) => samplePage(dataset.name, id))
  return (
    <Section
      title="Faults"
      lead={
        flagged.rows.length === 0 && 'No output is missing, copies its source, stops early or repeats itself.'
      }
    >
      {[flagged, dropped].map(
        (table) => table.rows.length > 0 && <ReportTableView key={table.title} table={table} />,
      )}
      {dropped.note && (
        <Button look="quiet" className="self-start" onClick={() => setShown(shown + MORE_DROPPED)}>
          More terms
        </Button>
      )}
    </Section>
  )
}

export function Overview(props: ResultProps): ReactNode {
  const { report } = props
  const systems = plottedSystems(report.ranking.map(({ system }) => system))
  return (
    <>
      <Section title="Scores">
        <ReportTableView table={scoresTable(report)} />
        {report.ranking.length > 1 && <RankingPlot metric={rankingMetric(report)} />}
        {report.breakdowns.map((breakdown) => (
          <ReportTableView key={breakdown.key} table={breakdownTable(report, breakdown)} />
        ))}
        {report.agreement.map((agreement) => (
          <ReportTableView key={agreement.campaign} table={agreementTable(report, agreement)} />
        ))}
      </Section>
      <Pairs {...props} />
      <LengthPlot report={report} systems={systems} />
      <PositionPlot report={report} systems={systems} />
      <Faults {...props} />
    </>
  )
}
