import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { ReportTableView } from '@/components/ui/report-table.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { counted } from '@/lib/base/format.ts'
import { languageName } from '@/lib/base/languages.ts'
import type { MirrorReport, ModelReport } from '@/lib/mirror/report/analyse.ts'
import { differencesTables, gapsBySuite, modelsTable } from '@/lib/mirror/report/overview.ts'
import { caveatsOf } from '@/lib/mirror/report/sentences.ts'
import { VERDICT_TITLES } from '@/lib/mirror/report/verdict.ts'
import { ForestPlot } from './charts.tsx'

/** Every model beside the others. */
export function Overview({ report }: { report: MirrorReport }): ReactNode {
  const { models, languages, history, decisions } = report
  const warnings = [
    models.some(({ unfinished }) => unfinished) && 'The work is not finished, so these figures may change.',
    history.length > 1 && `The design has ${counted(history.length - 1, 'amendment')}, listed at the end.`,
    ...decisions,
  ].filter(Boolean)
  return (
    <>
      {warnings.length > 0 && <Notice tone="warn">{warnings.join('\n')}</Notice>}
      <ReportTableView table={modelsTable(report)} />
      <ForestPlot
        models={models.map(({ model }) => model)}
        suites={gapsBySuite(report)}
        axis={`${languageName(languages.pivot)} minus ${languageName(languages.native)}, in points`}
      />
      {differencesTables(report).map((table) => (
        <ReportTableView key={table.title} table={table} />
      ))}
    </>
  )
}

export function Verdict({ model }: { model: ModelReport }): ReactNode {
  const { verdict, explanation } = model
  const caveats = caveatsOf(model)
  return (
    <div className="flex min-w-0 flex-col items-start gap-1.5 border-t pt-3">
      <h3 className="text-muted font-medium wrap-anywhere">{model.model}</h3>
      <p className="flex flex-wrap items-center gap-x-3">
        <span className="font-serif text-xl">{verdict ? VERDICT_TITLES[verdict] : 'No verdict yet'}</span>
        {verdict && <Badge tone="accent">{verdict}</Badge>}
      </p>
      <p className="max-w-3xl">{explanation}</p>
      {caveats.length > 0 && <Notice tone="warn">{caveats.join('\n')}</Notice>}
    </div>
  )
}
