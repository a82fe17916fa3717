import { join } from 'node:path'
import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { literal } from '../base/sql.ts'
import { TRAINING_SPLIT } from '../dataset/splits.ts'
import { type Engine, THREADS } from '../input/engine.ts'
import { splitOfCell } from '../input/file-names.ts'
import type { Part } from '../input/input.ts'
import { checkWidth, foldName } from '../input/source.ts'
import type { Scan, ValueType } from '../input/scan.ts'
import { stage } from './stage.ts'

const MAX_SPLITS = 50

export interface RelationColumn {
  /** Its name in the SQL. */
  key: string
  path: string[]
  type: ValueType
}

/** All that is being imported, as SQL that gives each split's rows with every value as text. */
export interface Relation {
  columns: RelationColumn[]
  /** DuckDB keeps the order of one scan's rows, but not that of a union, so each scan is a piece. */
  splits: { name: string; pieces: string[] }[]
  /** Whether each piece is meant for one thread. */
  isRanged: boolean
  /** Whether the pieces are filtered from larger scans. */
  isFiltered?: boolean
  notes: string[]
}

export interface RelationOptions {
  /** Whether DuckDB reads by itself the files that it can. An irregular row then fails any query. */
  direct: boolean
  /** Of each part that is not read directly. */
  limit?: number
  /** Whether a column named `split` gives the splits. */
  splitsByColumn: boolean
}

/** One part may lack columns, as a test split lacks its labels; but then it may not have others of its own. */
function checkColumns(first: Part, other: Part): void {
  const own = ({ columns, format }: Part): string[] =>
    columns.filter((name) => format !== 'text' || name !== 'line')
  const covers = (a: Part, b: Part): boolean => own(b).every((name) => a.columns.includes(name))
  const areExchanged = [first, other].every(({ format }) => format === 'tmx' || format === 'xliff')
  if (areExchanged || covers(first, other) || covers(other, first)) return
  const described = [first, other].map(({ paths, columns }) => `  ${listed(paths)}: ${listed(columns)}`)
  throw new InputError(['These have different columns. Import them apart:', ...described].join('\n'))
}

function mergedType(types: readonly (ValueType | undefined)[]): ValueType {
  const known = [...new Set(types.filter((type) => type !== undefined))]
  if (known.includes('binary')) return 'binary'
  if (known.length <= 1) return known[0] ?? 'cell'
  if (known.every((type) => type === 'cell' || type === 'double')) return 'cell'
  const areNumberLists = known.every((type) => /^(int|double).*\[\]$/.test(type))
  return areNumberLists ? (known.includes('double[]') ? 'double[]' : 'int64[]') : 'string'
}

function selectOf({ from, regular, columns }: Scan, merged: readonly RelationColumn[]): string {
  const sqlByPath = new Map(columns.map(({ path, sql }) => [path.join('\0'), sql]))
  const list = merged.map(({ key, path, type }, index) => {
    const value = (type !== 'binary' && sqlByPath.get(path.join('\0'))) || 'NULL::VARCHAR'
    return `${regular && index === 0 ? `CASE WHEN ${regular} THEN ${value} ELSE error('A row is irregular.') END` : value} AS ${key}`
  })
  return `SELECT ${list.join()} FROM ${from}`
}

function bySplit(pieces: readonly { split: string; sql: string }[]): Relation['splits'] {
  return [...groupBy(pieces, ({ split }) => split)].map(([name, group]) => ({
    name,
    pieces: group.map(({ sql }) => sql),
  }))
}

/** Divides the files' splits by a column. Undefined if its values are not splits' names. */
async function divided(
  engine: Engine,
  { splits }: Relation,
  key: string,
): Promise<Relation['splits'] | undefined> {
  const shares: { split: string; sql: string }[] = []
  const cell = `coalesce(${key}, '')`
  for (const [name, sql] of splits.flatMap(({ name, pieces }) =>
    pieces.map((piece) => [name, piece] as const),
  )) {
    const found = await engine.all<{ value: string }>(
      `SELECT ${cell} AS value FROM (SELECT *, row_number() OVER () AS n FROM (${sql})) GROUP BY value ORDER BY min(n) LIMIT ${MAX_SPLITS + 1}`,
    )
    const values = found.map(({ value }) => value)
    if (
      values.length > MAX_SPLITS ||
      values.some((value) => splitOfCell(value) === null || /^\s*\d/.test(value))
    )
      return undefined
    for (const [split, spellings] of groupBy(values, (value) => splitOfCell(value) ?? name))
      shares.push({
        split,
        sql: `FROM (${sql}) WHERE ${cell} IN (${spellings.map(literal).join()})`,
      })
  }
  return bySplit(shares)
}

export async function relationOf(
  engine: Engine,
  parts: readonly Part[],
  options: RelationOptions,
): Promise<Relation> {
  for (const part of parts) checkColumns(parts[0]!, part)
  const scans: { split: string; scan: Scan }[] = []
  for (const [index, part] of parts.entries()) {
    const stem = join(engine.folder, `${options.direct ? 'first' : 'second'}-${index}`)
    const own = options.direct && part.scan ? [part.scan] : await stage(part, stem, options.limit)
    scans.push(...own.map((scan) => ({ split: part.split ?? TRAINING_SPLIT, scan })))
  }
  if (scans.length === 0)
    throw new InputError(
      `${listed(
        parts.map(({ path }) => path),
        3,
      )}: there are no rows to import.`,
    )
  const byPath = groupBy(
    scans.flatMap(({ scan }) => scan.columns),
    ({ path }) => path.join('\0'),
  )
  if (byPath.size === 0) throw new InputError(`${parts[0]!.path}: its rows have no columns.`)
  checkWidth('The table', byPath.size)
  const columns = [...byPath.values()].map((same, index) => ({
    key: `v${index}`,
    path: same[0]!.path,
    type: mergedType(same.map(({ type }) => type)),
  }))
  const splits = bySplit(
    scans.flatMap(({ split, scan }) =>
      (scan.ranges ?? ['true']).map((range) => ({ split, sql: `${selectOf(scan, columns)} WHERE ${range}` })),
    ),
  )
  const isRanged = scans.every(({ scan }) => scan.ranges)
  // Each further thread would hold a row group of its own.
  await engine.all(`SET threads = ${isRanged ? 1 : THREADS}`)
  const isNamed =
    parts.some(({ split }) => split !== undefined && split !== TRAINING_SPLIT) && options.splitsByColumn
  const relation = {
    columns,
    splits,
    isRanged,
    notes: isNamed ? ['The files’ names give the splits. --split NAME gives all rows one.'] : [],
  }

  const splitColumn = columns.find(({ path }) => foldName(path.join('.')) === 'split')
  if (!splitColumn || !options.splitsByColumn) return relation
  const byColumn = await divided(engine, relation, splitColumn.key)
  if (!byColumn)
    return {
      ...relation,
      notes: [
        ...relation.notes,
        'The column "split" stays a column, since its values are not the names of splits.',
      ],
    }
  return {
    columns: columns.filter((column) => column !== splitColumn),
    splits: byColumn,
    isRanged,
    isFiltered: true,
    notes: ['The column "split" gives the splits. --split NAME gives all rows one, and keeps the column.'],
  }
}
