import type { Row } from '../base/row.ts'
import type { Description } from './create.ts'
import type { Draft, IndexEntry } from './draft.ts'
import { type Column, columnsOf } from './parquet-writer.ts'

/** A column of a table that is being imported, other than `id`. */
export interface ImportedColumn extends Column {
  /** Its name in the query that reads the input. */
  key: string
}

export interface Split {
  name: string
  rows: AsyncIterable<Row & { id: string }>
}

export type Written = Pick<Description, 'texts' | 'facets' | 'measures' | 'statistics'> & { notes: string[] }

/** How a table is stored so that it opens as one kind of dataset. */
export interface Layout {
  kind: string
  /** As that kind names and types them. */
  columns: ImportedColumn[]
  index: readonly Column[]
  write(draft: Draft, splits: readonly Split[], stored: readonly Column[]): Promise<Written>
}

/** Gives a layout if the table has the columns of one kind. */
export type LayoutFinder = (columns: readonly ImportedColumn[]) => Layout | undefined

export function storedColumns({ columns }: Pick<Layout, 'columns'>): Column[] {
  return [...columnsOf({ id: 'text' }), ...columns]
}

export async function writeSplits(
  draft: Draft,
  splits: readonly Split[],
  columns: readonly Column[],
  describe: (row: Row & { id: string }, split: string) => IndexEntry,
): Promise<void> {
  for (const { name, rows } of splits)
    await draft.writeSplit(name, columns, rows, (row) => describe(row, name))
}
