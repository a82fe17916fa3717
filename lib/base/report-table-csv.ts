import { stringify } from 'csv-stringify/browser/esm/sync'
import { type Cell, cellText, type ReportTable } from './report-table.ts'

const FIGURE = /^[-−+]?\d+\.\d+$/

/** Figures go as numbers, or the guard against formulas would make text of the negative ones. */
function valueOf(cell: Cell): string | number {
  if (typeof cell === 'number') return cell
  const text = cellText(cell)
  return FIGURE.test(text) ? Number(text.replace('−', '-')) : text
}

/** Apart from the other formats, so that a page loads its library only for a download. */
export function tableCsv({ header, rows }: ReportTable): string {
  const records = [header, ...rows.map((row) => row.map(valueOf))]
  return stringify(records, { bom: true, record_delimiter: 'windows', escape_formulas: true })
}
