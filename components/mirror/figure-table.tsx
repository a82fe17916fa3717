import type { ReactNode } from 'react'
import { Figures } from '@/components/ui/figures.tsx'
import type { ReportTable } from '@/lib/mirror/report/tables.ts'

interface FigureTableProps {
  table: ReportTable
  /** Tells this table from the same one of another model. */
  model: string
  /** A chart, to stand beside the table. */
  children?: ReactNode
}

export function FigureTable({
  table: { title, note, header, rows },
  model,
  children,
}: FigureTableProps): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-1 not-first:mt-3">
      <h3 className="font-semibold wrap-anywhere">{title}</h3>
      <p className="text-muted max-w-3xl">{note}</p>
      <div className="grid items-center gap-x-8 gap-y-2 md:auto-cols-fr md:grid-flow-col">
        <div role="group" aria-label={`${title}, ${model}`} tabIndex={0} className="overflow-x-auto">
          <Figures headings={header} rows={rows} className="[&_tbody_th]:min-w-32 [&_td]:whitespace-nowrap" />
        </div>
        {children}
      </div>
    </div>
  )
}
