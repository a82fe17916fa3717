import { appendFileSync, statSync } from 'node:fs'
import type { Row } from '../base/row.ts'
import { isRecord, leavesOf } from '../input/nested.ts'
import { checkWidth } from '../input/source.ts'
import { csvSql, type Scan, type ScanColumn } from '../input/scan.ts'
import type { Table } from '../input/table.ts'
import { ValueTypes } from '../input/value-types.ts'

/** Of UTF-8, for each unit of a string's length. */
const MAX_BYTES_PER_UNIT = 3

/** DuckDB holds 2,048 rows of a file at once, so a file of long rows is kept short. */
const MAX_LONG_SEGMENT_LENGTH = 16_000_000
const FEW_ROWS = 4096

interface StagedColumn {
  path: string[]
  index: number
  types: ValueTypes
}

/** A file of rows that came while the table had one number of columns. */
interface Segment {
  file: string
  width: number
  rows: number
  length: number
  longest: number
  hasBreaks: boolean
}

function fieldOf(value: unknown): string {
  if (value == null) return ''
  const text =
    typeof value === 'string' ? value : typeof value === 'object' ? JSON.stringify(value) : String(value)
  return `"${text.includes('"') ? text.replaceAll('"', '""') : text}"`
}

function scanOf({ file, width, rows, longest, hasBreaks }: Segment, columns: readonly ScanColumn[]): Scan {
  // A thread that starts inside a cell of several lines can take one of them for a row.
  const more = [String.raw`new_line = '\n'`, `parallel = ${!hasBreaks}`]
  const sizes = { rowBytes: statSync(file).size / rows, maxRowBytes: MAX_BYTES_PER_UNIT * longest + 1 }
  return {
    from: csvSql(file, { width: width + 1, separator: ',', quote: '"', ...sizes, more }),
    columns: columns.slice(0, width),
  }
}

/** Writes a table's rows to files that DuckDB can scan, whose names begin with `stem`. */
export async function stage(table: Table, stem: string, limit = Infinity): Promise<Scan[]> {
  const columns = new Map<string, StagedColumn>()
  const segments: Segment[] = []
  let [text, count] = ['', 0]
  const flush = (): void => {
    if (text) appendFileSync(segments.at(-1)!.file, text)
    text = ''
  }
  const addColumn = (key: string): StagedColumn => {
    checkWidth(table.path, columns.size + 1)
    return columns
      .set(key, { path: key.split('\0'), index: columns.size + 1, types: new ValueTypes() })
      .get(key)!
  }
  const flat = (values: Row): Row =>
    table.typed && Object.values(values).some(isRecord)
      ? Object.fromEntries(leavesOf(values).map(([path, value]) => [path.join('\0'), value]))
      : values

  // A typed table's first columns may be the parents of nested ones.
  if (!table.typed) table.columns.forEach(addColumn)
  for await (const rows of table.batches()) {
    for (const { values } of rows.slice(0, limit - count)) {
      // The first field is spare, so that no line is empty.
      const fields = ['0']
      const row = flat(values)
      for (const key in row) {
        const column = columns.get(key) ?? addColumn(key)
        if (table.typed) column.types.observe(row[key])
        fields[column.index] = fieldOf(row[key])
      }
      fields.length = columns.size + 1
      const last = segments.at(-1)
      if (last?.width !== columns.size || (last.length > MAX_LONG_SEGMENT_LENGTH && last.rows < FEW_ROWS)) {
        flush()
        segments.push({
          file: `${stem}-${segments.length}.csv`,
          width: columns.size,
          rows: 0,
          length: 0,
          longest: 0,
          hasBreaks: false,
        })
      }
      const [segment, line] = [segments.at(-1)!, `${fields.join()}\n`]
      segment.longest = Math.max(segment.longest, line.length)
      segment.hasBreaks ||= line.indexOf('\n') < line.length - 1
      segment.length += line.length
      segment.rows++
      text += line
    }
    flush()
    if ((count += rows.length) >= limit) break
  }
  const scanned = [...columns.values()].map(({ path, index, types }): ScanColumn => {
    const type = table.typed ? types.type : 'cell'
    // Beside lists, an empty text is a missing one.
    return { path, type, sql: type?.endsWith('[]') ? `nullif(c${index}, '')` : `c${index}` }
  })
  return segments.map((segment) => scanOf(segment, scanned))
}
