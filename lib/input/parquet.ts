import { resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { type DuckDBType, DuckDBTypeId } from '@duckdb/node-api'
import { z } from 'zod'
import { sum } from '../base/collections.ts'
import { InputError, isInputError, messageOf } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import { identifier, literal, parquetSql, patternOf } from '../base/sql.ts'
import { type Engine, openEngine, withEngine } from './engine.ts'
import { parseJson } from './json-syntax.ts'
import { sizeOfFile } from './lines.ts'
import { MAX_PATH_LENGTH } from './nested.ts'
import {
  checkWidth,
  type ColumnRole,
  respell,
  type Source,
  type TableOptions,
  type TableRow,
} from './source.ts'
import type { ScanColumn } from './scan.ts'

const BATCH_ROWS = 200
const LONG_BATCH_ROWS = 8
/** A column of texts this long on average is not left to DuckDB. */
const LONG_TEXT_BYTES = 5000
/** Before compression. */
const RANGE_BYTES = 100_000_000
/** DuckDB decodes so many rows at a time, however few are wanted. */
const VECTOR_ROWS = 2048
/** The digits that a floating-point number keeps. */
const MAX_DECIMAL_DIGITS = 15

/** What an export says of its columns. */
const description = z.object({
  texts: z.array(z.object({ column: z.string(), language: z.string() })),
  roles: z.object({
    source: z.string().optional(),
    references: z.array(z.string()),
    systems: z.array(z.string()),
    document: z.string().optional(),
  }),
})

function scalarOf(type: DuckDBType): 'string' | 'boolean' | 'int32' | 'int64' | 'double' {
  const name = DuckDBTypeId[type.typeId]
  if (type.typeId === DuckDBTypeId.DECIMAL) return type.width <= MAX_DECIMAL_DIGITS ? 'double' : 'string'
  if (/^(U?TINYINT|U?SMALLINT|INTEGER)$/.test(name)) return 'int32'
  if (/^(UINTEGER|BIGINT)$/.test(name)) return 'int64'
  return /^(FLOAT|DOUBLE)$/.test(name) ? 'double' : name === 'BOOLEAN' ? 'boolean' : 'string'
}

const fieldSql = (sql: string, index: number): string => `struct_extract_at(${sql}, ${index + 1})`

/** A value as JSON would give it. Times are ISO 8601, and bytes that are not text are null. */
function plainSql(sql: string, type: DuckDBType): string {
  if (type.typeId === DuckDBTypeId.LIST)
    return `list_transform(${sql}, lambda item: ${plainSql('item', type.valueType)})`
  if (type.typeId === DuckDBTypeId.STRUCT) {
    const fields = type.entryNames.map(
      (name, index) => `${literal(name)}: ${plainSql(fieldSql(sql, index), type.entryTypes[index]!)}`,
    )
    return `CASE WHEN ${sql} IS NOT NULL THEN {${fields.join()}} END`
  }
  if (type.typeId === DuckDBTypeId.MAP) return `to_json(${sql})`
  if (type.typeId === DuckDBTypeId.BLOB) return `try(decode(${sql}))`
  if (DuckDBTypeId[type.typeId].startsWith('TIMESTAMP')) return `replace(${sql}::VARCHAR, ' ', 'T')`
  const scalar = scalarOf(type)
  return scalar === 'string' ? `${sql}::VARCHAR` : scalar === 'double' ? `${sql}::DOUBLE` : sql
}

async function scanColumns(
  engine: Engine,
  from: string,
  path: string[],
  sql: string,
  type: DuckDBType,
): Promise<ScanColumn[]> {
  if (type.typeId === DuckDBTypeId.STRUCT && path.length < MAX_PATH_LENGTH) {
    const columns: ScanColumn[] = []
    for (const [index, name] of type.entryNames.entries())
      columns.push(
        ...(await scanColumns(engine, from, [...path, name], fieldSql(sql, index), type.entryTypes[index]!)),
      )
    return columns
  }
  const plain = plainSql(sql, type)
  const isNested = /STRUCT|MAP|\[/.test(String(type))
  if (String(type).includes('BLOB')) {
    // Older writers store text as bytes, without saying so.
    const [row] = isNested
      ? []
      : await engine.all(`SELECT count(${sql}) = count(${plain}) AS text FROM (FROM ${from} LIMIT 10)`)
    return [{ path, sql: `decode(${sql})`, type: row?.text ? 'string' : 'binary' }]
  }
  if (!isNested) {
    const scalar = scalarOf(type)
    return [
      { path, sql: `${plain}::VARCHAR`, type: scalar === 'string' || scalar === 'double' ? scalar : 'cell' },
    ]
  }
  const isFlatList = type.typeId === DuckDBTypeId.LIST && !/STRUCT|MAP|\[/.test(String(type.valueType))
  return [
    {
      path,
      sql: `to_json(${plain})::VARCHAR`,
      type: isFlatList ? `${scalarOf(type.valueType)}[]` : 'string',
    },
  ]
}

function rangesOf(rows: number, bytes: number): string[] {
  const count = Math.ceil(bytes / RANGE_BYTES)
  if (count <= 1) return ['true']
  const startOf = (range: number): number => VECTOR_ROWS * Math.ceil((range * rows) / count / VECTOR_ROWS)
  const starts = [...new Set(Array.from({ length: count + 1 }, (_, range) => startOf(range)))]
  return starts
    .slice(1)
    .map((end, range) => `file_row_number >= ${starts[range]} AND file_row_number < ${end}`)
}

async function statedBy(engine: Engine, file: string): Promise<Pick<Source, 'languages' | 'roles'>> {
  const [row] = await engine.all<{ json: string }>(
    `SELECT try(decode(value)::JSON) AS json FROM parquet_kv_metadata(${literal(patternOf(file))}) WHERE key = 'hexapla'`,
  )
  const { texts, roles } = description.safeParse(JSON.parse(row?.json ?? 'null')).data ?? {}
  if (!texts || !roles) return {}
  const named = {
    source: roles.source,
    reference: roles.references,
    system: roles.systems,
    document: roles.document,
  }
  return {
    languages: new Map(texts.map(({ column, language }) => [column, language])),
    roles: new Map(
      Object.entries(named).flatMap(([role, columns = []]) =>
        [columns].flat().map((column) => [column, role as ColumnRole]),
      ),
    ),
  }
}

export async function openParquet(path: string, { expect, onProgress }: TableOptions): Promise<Source> {
  const refuse = (error: unknown): never => {
    throw isInputError(error)
      ? error
      : new InputError(`${path} cannot be read as Parquet: ${messageOf(error)}`)
  }
  if ((await sizeOfFile(path)) === 0) throw new InputError(`${path} is empty.`)
  const from = parquetSql([resolve(path)])
  return withEngine(async (engine): Promise<Source> => {
    const fields = await engine.columnsOf(from)
    checkWidth(path, fields.length)
    const columns = respell(
      fields.map(([name]) => name),
      expect,
    )
    const scanned: ScanColumn[] = []
    for (const [index, [name, type]] of fields.entries())
      scanned.push(...(await scanColumns(engine, from, [columns[index]!], identifier(name), type)))
    const chunks = await engine.all<{ name: string; bytes: number }>(
      `SELECT path_in_schema AS name, sum(total_uncompressed_size)::DOUBLE AS bytes FROM parquet_metadata(${literal(patternOf(resolve(path)))}) GROUP BY name`,
    )
    const [{ total }] = (await engine.all(`SELECT count(*)::DOUBLE AS total FROM ${from}`)) as [
      { total: number },
    ]
    const isLong = ([name, type]: (typeof fields)[number]): boolean =>
      String(type) === 'VARCHAR' &&
      chunks.some((chunk) => chunk.name === name && chunk.bytes > total * LONG_TEXT_BYTES)
    const long = fields.filter(isLong)
    const pairs = fields.map(
      (field, index) =>
        `${literal(columns[index]!)}, ${isLong(field) ? 'NULL' : plainSql(identifier(field[0]), field[1])}`,
    )
    const ranges = fields.some(([name]) => /^file_row_number$/i.test(name))
      ? ['true']
      : rangesOf(
          total,
          sum(chunks, ({ bytes }) => bytes),
        )

    async function* batches(): AsyncGenerator<TableRow[]> {
      const texts =
        long.length > 0
          ? (await import('./parquet-pages.ts')).readTextColumns(
              path,
              long.map(([name]) => name),
            )
          : undefined
      const reader = await openEngine()
      const rows: TableRow[] = []
      let line = 0
      try {
        for await (const { json } of reader.stream(
          `SELECT json_object(${pairs.join()}) AS json FROM ${from}`,
        )) {
          const values = parseJson(json as string) as Row
          const cells = texts && ((await texts.next()).value as (string | null)[])
          long.forEach((field, index) => (values[columns[fields.indexOf(field)]!] = cells![index]))
          if (rows.push({ values, line: ++line }) < (texts ? LONG_BATCH_ROWS : BATCH_ROWS)) continue
          yield rows.splice(0)
          onProgress?.(line / total)
          // Lets signals through, and lets the native codec's buffers be freed.
          await setImmediate()
        }
        if (line < total) throw new Error(`it is damaged after row ${line}.`)
        yield rows
      } catch (error) {
        refuse(error)
      } finally {
        await texts?.return(undefined)
        reader.close()
      }
    }
    const scan = long.length > 0 ? undefined : { from, ranges, columns: scanned }
    const stated = await statedBy(engine, resolve(path))
    return {
      columns,
      typed: true,
      unit: 'row',
      notes: [],
      scan,
      ...stated,
      batches,
    }
  }).catch(refuse)
}
