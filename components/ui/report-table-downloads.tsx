'use client'

import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { type ReportTable, tableLatex, tableMarkdown } from '@/lib/base/report-table.ts'
import { Button } from './button.tsx'
import { Menu } from './menu.tsx'
import { saveFile } from './report-table-save.ts'

const FORMATS: [label: string, extension: string, write: (table: ReportTable) => string | Promise<string>][] =
  [
    ['CSV', 'csv', async (table) => (await import('@/lib/base/report-table-csv.ts')).tableCsv(table)],
    ['Markdown', 'md', (table) => `${tableMarkdown(table)}\n`],
    ['LaTeX', 'tex', (table) => `${tableLatex(table)}\n`],
  ]

export function TableDownloads({ table, name }: { table: ReportTable; name: string }): ReactNode {
  return (
    <Menu label={<Download role="img" aria-label={`Download the table: ${name}`} />}>
      <div className="grid grid-cols-3 gap-2">
        {FORMATS.map(([label, extension, write]) => (
          <Button key={label} onClick={async () => saveFile(`${name}.${extension}`, await write(table))}>
            {label}
          </Button>
        ))}
      </div>
    </Menu>
  )
}
