import type { Engine } from '../input/engine.ts'
import { KIND_MACRO } from './cell-types.ts'
import type { Relation, RelationColumn } from './relation.ts'

/** Few tables hold a surprise after these. */
export const FIRST_ROWS = 1000
const MIN_ROWS_OF_PIECE = 100
const SAMPLED_VALUES = 500
const EXCERPT_LENGTH = 200

/** What one column holds. */
export interface Profile extends RelationColumn {
  /** Those of its cells, if it is a column of cells. */
  kinds: string[]
  /** Its first values that are not empty, and of a long one the start, as a sentence. */
  sample: string[]
  /** The first cell that is not a number. */
  word: string | null
}

export interface Survey {
  profiles: Profile[]
  rows: number
  /** The mean size of a row. */
  rowBytes: number
  repeatedId: string | null
  rowsWithoutId: number
  /** Whether it took in every row. */
  isComplete: boolean
}

/** Mostly letters, and neither JSON nor one token of the kind that names are made of, such as `doc_12`. */
function isWords(value: string): boolean {
  const text = value.trim()
  if (/^\[?\{"/.test(text)) return false
  if (/^[!-~]+$/.test(text) && /[\d_/]/.test(text)) return false
  return text.replace(/[^\p{L}\p{M}]/gu, '').length > 0.5 * text.replace(/\s/g, '').length
}

/** Stops as soon as the answer is settled, since these tests are slow. */
function mostly({ sample }: Profile, test: (value: string) => boolean): boolean {
  let [passed, failed] = [0, 0]
  for (const value of sample) if (2 * (test(value) ? ++passed : ++failed) > sample.length) break
  return passed > failed
}

export const isProse = (profile: Profile): boolean => mostly(profile, isWords)
export const hasSentences = (profile: Profile): boolean =>
  mostly(profile, (value) => /\p{STerm}$|( \S+){4}/u.test(value))
export const looksNumeric = (profile: Profile): boolean =>
  mostly(profile, (value) => /^\s*-?(?!0\d)\d+([.,]\d+)*\s*$/.test(value))

function profileSql({ key, type }: RelationColumn): string {
  const kind = type === 'cell' ? `kind_of(${key})` : "'blank'"
  return `{
    kinds: map_keys(histogram(${kind})),
    sample: coalesce(arg_min(${key}, n, ${SAMPLED_VALUES}) FILTER (${key} <> ''), []),
    word: arg_min(left(${key}, 80), n) FILTER (${kind} = 'string' OR ${kind} LIKE 'comma%')
  } AS ${key}`
}

/** A piece's rows with their long values cut short, each with its size and a number that gives its order. */
function excerptsSql(columns: readonly RelationColumn[], piece: string, index: number): string {
  const excerpts = columns.map(
    ({ key }) =>
      `if(strlen(${key}) > ${8 * EXCERPT_LENGTH}, left(${key}, ${EXCERPT_LENGTH}) || '.', ${key}) AS ${key}`,
  )
  const bytes = `list_sum([${columns.map(({ key }) => `strlen(${key})`).join()}])`
  return `SELECT ${excerpts.join()}, ${bytes} AS bytes, (${index}::BIGINT << 40) + row_number() OVER () AS n FROM (${piece})`
}

/** A union holds each piece's buffers until its end, so these are read one by one. Gives the most rows in any. */
async function gather(engine: Engine, pieces: readonly string[]): Promise<number> {
  let most = 0
  for (const [index, sql] of pieces.entries()) {
    const [result] = await engine.all<{ Count: bigint }>(
      `${index ? 'INSERT INTO excerpts' : 'CREATE OR REPLACE TABLE excerpts AS'} ${sql}`,
    )
    most = Math.max(most, Number(result!.Count))
  }
  return most
}

/** Takes in the first rows of each file or, after such a survey, all of them. */
export async function surveyOf(
  engine: Engine,
  { columns, splits }: Relation,
  first?: Survey,
): Promise<Survey> {
  await engine.all(KIND_MACRO)
  const all = splits.flatMap((split) => split.pieces)
  const limit = first ? Infinity : Math.max(MIN_ROWS_OF_PIECE, Math.ceil(FIRST_ROWS / all.length))
  const pieces = all.map((sql, index) =>
    excerptsSql(columns, first ? sql : `FROM (${sql}) LIMIT ${limit}`, index),
  )
  // The excerpts of short rows are as large as the input.
  const isGathered = !first || first.rowBytes > 8 * EXCERPT_LENGTH
  const isComplete = !isGathered || (await gather(engine, pieces)) < limit
  const from = isGathered ? 'excerpts' : `(${pieces.join(' UNION ALL ')})`

  const id = `trimmed(coalesce(${columns.find(({ path }) => path.join() === 'id')?.key ?? "''"}, ''))`
  const [found] = await engine.all(
    `SELECT ${columns.map(profileSql).join()}, count(*)::DOUBLE AS rows, coalesce(avg(bytes), 0) AS rowBytes,
       count_if(${id} = '')::DOUBLE AS rowsWithoutId, count(DISTINCT nullif(${id}, ''))::DOUBLE AS ids FROM ${from}`,
  )
  const { rows, rowBytes, rowsWithoutId, ids } = found as Record<
    'rows' | 'rowBytes' | 'rowsWithoutId' | 'ids',
    number
  >
  const repeatedSql = `SELECT ${id} AS id FROM ${from} WHERE id <> '' GROUP BY id HAVING count(*) > 1 ORDER BY min(n) LIMIT 1`
  const [repeated] = ids + rowsWithoutId < rows ? await engine.all<{ id: string }>(repeatedSql) : []
  return {
    profiles: columns.map((column) => ({
      ...column,
      ...(found![column.key] as Omit<Profile, keyof RelationColumn>),
    })),
    rows,
    rowBytes,
    rowsWithoutId,
    repeatedId: repeated?.id ?? null,
    isComplete,
  }
}
