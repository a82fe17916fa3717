import { guardFormula } from '../../base/formulas.ts'
import { plainValue, type Row } from '../../base/row.ts'
import { withLanguageColumns } from '../../input/stated-languages.ts'
import { ParquetEncoder } from '../parquet-writer.ts'
import { type ExportedTable, textBytes, textOfValue, type Writer } from './table.ts'
import { xmlDamage } from './xml.ts'

const MAX_CELL_LENGTH = 32_767

export const parquet: Writer = {
  takesBytes: true,
  async *write({ columns, rows, metadata, texts, roles }) {
    const ready: Uint8Array[] = []
    const described = { ...metadata, ...(texts && { hexapla: JSON.stringify({ texts, roles }) }) }
    const encoder = new ParquetEncoder(columns, (bytes) => ready.push(bytes.slice()), described)
    for await (const row of rows) {
      encoder.append(row as Row)
      if (ready.length > 0) yield* ready.splice(0)
    }
    encoder.finish()
    yield* ready
  },
}

/** What a Buffer of UTF-8 stands for, also in a list. */
function decoded(cell: unknown): unknown {
  return Buffer.isBuffer(cell) ? cell.toString() : Array.isArray(cell) ? cell.map(decoded) : cell
}

/**
 * UTF-8 with one character for each byte. Quoting and escaping touch only ASCII, so they work on this as they do on
 * the text, and several times as fast.
 */
function asBytes(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1')
}

/** Lines made of `asBytes` text. */
function lineBytes(
  start: string,
  table: ExportedTable,
  lineOf: (row: Row) => string,
): AsyncGenerator<Uint8Array> {
  return textBytes(start, table.rows, lineOf, undefined, 'latin1')
}

export const jsonl: Writer = {
  takesBytes: true,
  write(table) {
    const { names, cellsOf } = withLanguageColumns(table)
    const keys = names.map((name) => asBytes(`${JSON.stringify(name)}:`))
    const jsonOf = (cell: unknown): string =>
      Buffer.isBuffer(cell)
        ? JSON.stringify(cell.toString('latin1'))
        : asBytes(JSON.stringify(plainValue(decoded(cell))))
    const pairOf = (cell: unknown, index: number): string => keys[index] + jsonOf(cell)
    return lineBytes('', table, (row) => `{${cellsOf(row).map(pairOf).join()}}\n`)
  },
}

function unquotedField(cell: unknown): string {
  if (Buffer.isBuffer(cell)) {
    // Whether it needs a guard shows in its first character that is no apostrophe.
    const start = cell.toString('utf8', 0, 4)
    if (!start.startsWith("'") && guardFormula(start) === start) return cell.toString('latin1')
  }
  const value = decoded(cell)
  return asBytes(typeof value === 'string' ? guardFormula(value) : textOfValue(value))
}

function delimited(separator: string, needsQuotes: RegExp): Writer {
  const fieldOf = (cell: unknown): string => {
    const text = unquotedField(cell)
    return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text
  }
  const lineOf = (cells: unknown[]): string => `${cells.map(fieldOf).join(separator)}\r\n`
  return {
    takesBytes: true,
    write(table) {
      const { names, cellsOf } = withLanguageColumns(table)
      // Excel reads the file as UTF-8 only after a byte-order mark.
      return lineBytes(asBytes('\uFEFF') + lineOf(names), table, (row) => lineOf(cellsOf(row)))
    },
  }
}

// A spreadsheet may split a CSV file at semicolons or tabs, and what followed one would go unguarded.
export const csv = delimited(',', /[",;\t\r\n]/)
export const tsv = delimited('\t', /["\t\r\n]/)

export const xlsx: Writer = {
  maxRows: 1_048_575,
  damageTo(text) {
    if (text.length > MAX_CELL_LENGTH) return 'be cut at 32,767 characters, the most in a cell'
    return text.includes('\r') ? 'lose its carriage returns' : xmlDamage(text)
  },
  async *write(table) {
    const { default: writeWorkbook } = await import('write-excel-file/node')
    const { names, cellsOf } = withLanguageColumns(table)
    const cellOf = (value: unknown): { value: string | number | boolean } | null => {
      if (value === null) return null
      const plain = plainValue(value)
      const isTyped = typeof plain === 'boolean' || Number.isFinite(plain)
      return { value: isTyped ? (plain as number | boolean) : textOfValue(plain).slice(0, MAX_CELL_LENGTH) }
    }
    const sheet = [names.map(cellOf)]
    for await (const row of table.rows) sheet.push(cellsOf(row as Row).map(cellOf))
    yield await writeWorkbook(sheet, { stickyRowsCount: 1 }).toBuffer()
  },
}
