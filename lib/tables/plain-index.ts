import { identifier, literal, parquetSql } from '../base/sql.ts'
import { type Draft, PREVIEW_LENGTH } from '../dataset/draft.ts'
import type { Manifest } from '../dataset/manifest.ts'
import type { Engine } from '../input/engine.ts'
import type { Design } from './design.ts'
import { copyToParquet, MAX_COPIED_ROW_BYTES } from './shards.ts'

const MAX_FILTERS = 8
const MAX_FACET_VALUES = 200
const MAX_FACET_VALUE_LENGTH = 80
const NUMERIC = ['int32', 'int64', 'double']

/** The columns whose values are short, few and recurring. */
async function findFacets(
  engine: Engine,
  paths: readonly string[],
  { columns, plan }: Design,
): Promise<string[]> {
  const candidates = columns
    .filter(({ key, type }) => {
      const { sample } = plan.columns.find((column) => column.key === key)!.profile
      return (type === 'string' || type === 'boolean') && new Set(sample).size <= MAX_FACET_VALUES
    })
    .map(({ name }) => name)
  if (candidates.length === 0) return []
  const tests = candidates.map((name) => {
    const value = `nullif(${identifier(name)}::VARCHAR, '')`
    return `count(DISTINCT left(${value}, ${MAX_FACET_VALUE_LENGTH})) BETWEEN 2 AND least(${MAX_FACET_VALUES}, count(${value}) / 2)
      AND max(length(${value})) <= ${MAX_FACET_VALUE_LENGTH}`
  })
  const [found] = await engine.all<{ passed: boolean[] }>(
    `SELECT [${tests.join()}] AS passed FROM ${parquetSql(paths)}`,
  )
  return candidates.filter((_, index) => found!.passed[index]).slice(0, MAX_FILTERS)
}

/** Writes the index of a plain table from its shards, and says which of its columns are filters. */
export async function writePlainIndex(
  engine: Engine,
  draft: Draft,
  design: Design,
): Promise<Pick<Manifest, 'facets' | 'measures'>> {
  const { columns, texts, roles } = design
  const paths = draft.shards.map((_, shard) => draft.shardPath(shard))
  const facets = await findFacets(engine, paths, design)
  const measures = columns
    .filter(({ type }) => NUMERIC.includes(type))
    .map(({ name }) => name)
    .filter((name, index) => index < MAX_FILTERS || name === 'line')
  const isFree = (name: string): boolean => !columns.some((column) => column.name.toLowerCase() === name)
  const split = new Set(draft.shards.map((shard) => shard.split)).size > 1 && isFree('split') ? ['split'] : []
  const length = texts.length > 0 && isFree('characters') ? ['characters'] : []

  const previewed =
    texts.length > 0 ? [texts[0]!.column] : columns.slice(0, MAX_FILTERS).map(({ name }) => name)
  const text =
    previewed.map((name) => `coalesce(${identifier(name)}::VARCHAR, '')`).join(" || ' · ' || ") || "''"
  const start = `replace(replace(left(${text}, ${PREVIEW_LENGTH}), chr(10), ' '), chr(9), ' ')`
  const listOf = (values: readonly string[]): string => `[${values.map(literal).join()}]`
  const shard = `list_position(${listOf(paths)}, _shard)`
  const list = [
    'id',
    ...split.map(() => `${listOf(draft.shards.map((file) => file.split))}[${shard}] AS split`),
    ...new Set([...facets, roles.document ?? [], ...measures].flat().map(identifier)),
    ...length.map(() => `length(${text})::INTEGER AS characters`),
    `${start} || if(length(${text}) > ${PREVIEW_LENGTH}, '…', '') AS _preview`,
    `(${shard} - 1)::INTEGER AS _shard, file_row_number::INTEGER AS _row`,
  ]
  const sql = `SELECT ${list.join()} FROM ${parquetSql(paths, "filename = '_shard'")}`
  // Its groups follow the shards', and those of long rows are tiny. To sort makes full ones.
  const regrouped =
    design.plan.survey.rowBytes > MAX_COPIED_ROW_BYTES ? `FROM (${sql}) ORDER BY _shard, _row` : sql
  await draft.replaceIndex((path) => copyToParquet(engine, regrouped, path))
  return { facets: [...split, ...facets], measures: [...length, ...measures] }
}
