import type { Engine } from '../input/engine.ts'
import { KIND_MACRO } from './cell-types.ts'
import { numberedSql, type Relation, type RelationColumn } from './relation.ts'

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
  const excerpt = `if(strlen(${key}) > ${8 * EXCERPT_LENGTH}, left(${key}, ${EXCERPT_LENGTH}) || '.', ${key})`
  const kind = type === 'cell' ? `kind_of(${key})` : "'blank'"
  return `{
    kinds: map_keys(histogram(${kind})),
    sample: coalesce(arg_min(${excerpt}, n, ${SAMPLED_VALUES}) FILTER (${key} <> ''), []),
    word: arg_min(left(${key}, 80), n) FILTER (${kind} = 'string' OR ${kind} LIKE 'comma%')
  } AS ${key}`
}

/** Takes in the first rows of each file, or all of them. */
export async function surveyOf(
  engine: Engine,
  { columns, splits }: Relation,
  firstOnly: boolean,
): Promise<Survey> {
  await engine.all(KIND_MACRO)
  const pieces = splits.flatMap((split) => split.pieces)
  const limit = firstOnly ? Math.max(MIN_ROWS_OF_PIECE, Math.ceil(FIRST_ROWS / pieces.length)) : undefined
  const numbered = numberedSql(pieces, limit)
  const id = `trimmed(coalesce(${columns.find(({ path }) => path.join() === 'id')?.key ?? "''"}, ''))`
  const bytes = `list_sum([${columns.map(({ key }) => `strlen(${key})`).join()}])`
  const [found] = await engine.all(
    `SELECT ${columns.map(profileSql).join()}, count(*)::DOUBLE AS rows, coalesce(avg(${bytes}), 0) AS rowBytes,
       count_if(${id} = '')::DOUBLE AS rowsWithoutId, count(DISTINCT nullif(${id}, ''))::DOUBLE AS ids FROM ${numbered}`,
  )
  const { rows, rowBytes, rowsWithoutId, ids } = found as Record<
    'rows' | 'rowBytes' | 'rowsWithoutId' | 'ids',
    number
  >
  const [repeated] =
    ids + rowsWithoutId < rows
      ? await engine.all<{ id: string }>(
          `SELECT ${id} AS id FROM ${numbered} WHERE id <> '' GROUP BY id HAVING count(*) > 1 ORDER BY min(n) LIMIT 1`,
        )
      : []
  return {
    profiles: columns.map((column) => ({
      ...column,
      ...(found![column.key] as Omit<Profile, keyof RelationColumn>),
    })),
    rows,
    rowBytes,
    rowsWithoutId,
    repeatedId: repeated?.id ?? null,
    isComplete: !limit || rows < limit,
  }
}
