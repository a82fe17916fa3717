import { clsx } from 'clsx'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { type Cell, cellText, type ReportTable } from '@/lib/base/report-table.ts'
import { TONES } from './badge.tsx'
import { Words } from './passage.tsx'
import { TableDownloads } from './report-table-downloads.tsx'

interface ReportTableViewProps {
  table: ReportTable
  /** Tells this table from another of the same title on the page. */
  of?: string
  /** For a table of many columns. */
  dense?: boolean
  /** A chart, to stand beside the table. */
  children?: ReactNode
}

function CellView({ cell }: { cell: Cell }): ReactNode {
  if (typeof cell !== 'object') return <bdi>{cellText(cell)}</bdi>
  const text = cell.language ? (
    <Words language={cell.language}>{cell.text}</Words>
  ) : (
    <bdi>{cellText(cell)}</bdi>
  )
  const look = clsx(cell.strong && 'font-semibold', cell.tone && ['-mx-1 rounded px-1', TONES[cell.tone]])
  return cell.href ? (
    <Link href={cell.href} prefetch={false} className={clsx(look, cell.tone ? 'hover:underline' : 'link')}>
      {text}
    </Link>
  ) : (
    <span className={look}>{text}</span>
  )
}

/** A report's table with its title, its note and its downloads. */
export function ReportTableView({ table, of, dense, children }: ReportTableViewProps): ReactNode {
  const { title, note, header, rows, rules = [] } = table
  const label = of ? `${title}, ${of}` : title
  return (
    <div className="flex min-w-0 flex-col gap-1 not-first:mt-3">
      <div className="flex items-center justify-between gap-3">
        <h3 className="font-semibold wrap-anywhere">{title}</h3>
        <TableDownloads table={table} name={label} />
      </div>
      {note && <p className="text-muted max-w-3xl">{note}</p>}
      <div className="grid items-center gap-x-8 gap-y-2 md:auto-cols-fr md:grid-flow-col">
        <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
          <table
            className={clsx(
              'figures [&_td]:whitespace-nowrap max-sm:[&_:is(th,td):not(:first-child)]:px-1.5',
              dense && 'text-xs [&_:is(th,td)]:px-1.5! [&_th]:whitespace-nowrap',
            )}
          >
            <thead>
              <tr>
                {header.map((heading, column) => (
                  <th key={column} scope="col" className="first:bg-surface start-0 first:sticky">
                    <bdi>{heading}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([name, ...cells], row) => (
                <tr key={row} className={clsx(rules.includes(row) && 'border-t-edge border-t-2')}>
                  <th scope="row" className="bg-surface sticky start-0 min-w-24 wrap-anywhere sm:min-w-32">
                    <CellView cell={name!} />
                  </th>
                  {cells.map((cell, column) => (
                    <td key={column}>
                      <CellView cell={cell} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {children}
      </div>
    </div>
  )
}
