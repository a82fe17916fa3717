import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { openInput } from './input.ts'
import type { TableOptions, TableRow } from './source.ts'
import type { Table } from './table.ts'

export type { Table, TableOptions, TableRow }

/** Opens a file, or a zip, that holds one table in any format. Plain text is read as a TSV file. */
export async function openTable(path: string, options: TableOptions = {}): Promise<Table> {
  const { parts } = await openInput([path], { ...options, tablesOnly: true })
  if (parts.length === 1) return parts[0]!
  throw new InputError(`${path} holds several tables. Give one of ${listed(parts.map((part) => part.path))}.`)
}

export function requireColumns(table: Table, names: readonly string[]): void {
  const missing = names.filter((name) => !table.columns.includes(name))
  if (missing.length === 0) return
  throw new InputError(
    `${table.path} has no column ${missing.map((name) => `"${name}"`).join(' or ')}. Its columns are: ${listed(table.columns, 20) || 'none'}.`,
  )
}
