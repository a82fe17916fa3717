import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Empty, Loading, Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { evaluationApi } from '@/lib/evaluation/pages.ts'
import type { EvaluationReport } from '@/lib/evaluation/report.ts'
import { DroppedTerms } from './dropped-terms.tsx'
import { FlaggedOutputs } from './flagged-outputs.tsx'
import { LengthPlot } from './length-plot.tsx'
import { PositionPlot } from './position-plot.tsx'
import { Scores } from './scores.tsx'
import type { Choice, ShownSystem } from './use-choice.ts'

/** A report, with its systems in the same order. */
export interface ReportProps {
  report: EvaluationReport
  systems: ShownSystem[]
}

export function Results({
  dataset,
  choice: { request, systems },
}: DatasetProps & { choice: Choice }): ReactNode {
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['evaluation', dataset.name, request, systems],
    queryFn: async (): Promise<ReportProps> => ({
      report: await callApi<EvaluationReport>(evaluationApi(dataset.name, 'report'), { body: request }),
      systems,
    }),
    placeholderData: keepPreviousData,
  })
  if (error) return <Notice tone="bad">{error.message}</Notice>
  if (!data) return <Loading>Comparing the systems…</Loading>
  const {
    notes,
    signature,
    systems: [first],
  } = data.report
  return (
    <div aria-busy={isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
      {notes.length > 0 && (
        <Notice tone={data.report.systems.some(({ missing }) => missing) ? 'warn' : 'neutral'}>
          {notes.join('\n')}
        </Notice>
      )}
      {first!.rows === 0 ? (
        <Empty title="There are no rows to compare">
          Change what is counted above, or compare fewer systems.
        </Empty>
      ) : (
        <>
          <Scores {...data} measure="chrf" />
          <Scores {...data} measure="terms" />
          <LengthPlot {...data} />
          <PositionPlot {...data} />
          <DroppedTerms {...data} />
          <FlaggedOutputs {...data} />
        </>
      )}
      <p className="text-muted font-mono text-xs wrap-anywhere">{signature}</p>
    </div>
  )
}
