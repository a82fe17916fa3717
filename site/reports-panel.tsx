import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { ForestPlot } from '@/components/ratings/forest-plot.tsx'
import { Section } from '@/components/ui/page.tsx'
import { ReportTableView } from '@/components/ui/report-table.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { published } from './catalogue.ts'

export function ReportsPanel({ dataset }: DatasetProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-4">
      {published(dataset.name).reports.map(({ title, notes, signature, tables }, index) => (
        <Section key={index} title={title}>
          {notes.length > 0 && <Notice>{notes.join('\n')}</Notice>}
          {tables.map(({ plot, ...table }) => (
            <ReportTableView key={table.title} table={table} of={title}>
              {plot && <ForestPlot plot={plot} />}
            </ReportTableView>
          ))}
          <p className="text-muted font-mono text-xs wrap-anywhere">{signature}</p>
        </Section>
      ))}
    </div>
  )
}
