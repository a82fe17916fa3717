import { groupBy, inBatches } from '../base/collections.ts'
import { counted } from '../base/format.ts'

/** With fewer documents, a test on whole ones could tell next to nothing. */
const MIN_DOCUMENTS = 20
const MAX_RUN = 10

/** What is resampled. Rows of one document are not independent, so they stay together. */
export interface Units {
  kind: 'rows' | 'documents' | 'runs'
  documents: number
  /** The rows of each unit. */
  members: number[][]
}

/** `rows` are in reading order. One without a document stands alone. */
export function unitsOf(rows: readonly number[], documentOf: (row: number) => string | undefined): Units {
  const documents = [...groupBy(rows, (row) => documentOf(row) || row).values()]
  if (!rows.some((row) => documentOf(row))) return { kind: 'rows', documents: 0, members: documents }
  const isFew = documents.length < MIN_DOCUMENTS && documents.length < rows.length
  return {
    kind: isFew ? 'runs' : 'documents',
    documents: documents.length,
    members: isFew ? documents.flatMap((own) => [...inBatches(own, MAX_RUN)]) : documents,
  }
}

export interface UnitCounts extends Omit<Units, 'members'> {
  count: number
}

/** What a ranking's reader must know of its tests. */
export function describeTests({ kind, documents, count }: UnitCounts): string {
  const units =
    kind === 'runs' ? `${counted(count, 'run')} of up to ${MAX_RUN} rows` : counted(count, kind.slice(0, -1))
  const reach =
    kind === 'runs'
      ? ` With only ${counted(documents, 'document')}, they speak for those documents alone.`
      : ''
  return `Pairs are told apart by two-sided paired permutation tests at the 5% level, on ${units}, not corrected for their number.${reach}`
}
