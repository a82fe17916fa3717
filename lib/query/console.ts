import { messageOf } from '../base/errors.ts'
import { guardFormula } from '../base/formulas.ts'
import type { Engine, ResultTable } from './engine.ts'
import { identifier, literal } from './sql.ts'

/** The last query's result stays in the engine, to be shown in part and saved whole. */
const RESULT = '_result'

/** A string, a quoted name, a comment or a semicolon. */
const TOKEN = /\bE'(?:[^'\\]|\\.)*'|'[^']*'|"[^"]*"|(\$\w*\$).*?\1|--[^\n]*|\/\*.*?\*\/|;/gis
const QUERY = /^\s*(\(|(select|from|with|values|table|pivot|unpivot)\b)/i

export interface ConsoleResult extends ResultTable {
  /** Whether `resultFile` can save it. The answer of a statement such as DESCRIBE is only shown. */
  isKept: boolean
}

/** Cuts typed SQL before its last statement, and says whether that is a query. */
export function lastStatement(sql: string): { before: string; last: string; isQuery: boolean } {
  const bare = sql.replace(TOKEN, (token) =>
    token === ';' ? token : (/^[-/]/.test(token) ? ' ' : '_').repeat(token.length),
  )
  const end = bare.replace(/[\s;]+$/, '').length
  const start = bare.lastIndexOf(';', end - 1) + 1
  return { before: sql.slice(0, start), last: sql.slice(start, end), isQuery: QUERY.test(bare.slice(start)) }
}

interface ResultColumn {
  column_name: string
  column_type: string
}

/** The kept result, with each value as DuckDB writes it. */
async function resultAsText(engine: Engine, limit = ''): Promise<[ResultColumn[], (string | null)[][]]> {
  const columns = await engine.query<ResultColumn>(`DESCRIBE ${RESULT}`)
  const texts = columns.map(({ column_name }) => `CAST(${identifier(column_name)} AS VARCHAR)`)
  const { rows } = await engine.run(`SELECT ${texts.join(', ')} FROM ${RESULT} ${limit}`)
  return [columns, rows as (string | null)[][]]
}

/**
 * Runs what a user typed. The result goes into a table, since a streamed one would hide an error. DuckDB itself
 * writes each value as text, since this version's Arrow misreads types such as intervals and decimals in a list.
 */
export async function runTyped(engine: Engine, sql: string, maxRows: number): Promise<ConsoleResult> {
  const { before, last, isQuery } = lastStatement(sql)
  if (!isQuery) return { ...(await engine.run(sql, maxRows)), isKept: false }
  if (before) await engine.run(before, 0)
  await engine.run(`CREATE OR REPLACE TEMP TABLE ${RESULT} AS\n${last}`).catch((error: unknown) => {
    // The message should count the lines that the user typed, and not ours.
    const shift = before.split('\n').length - 2
    throw new Error(messageOf(error).replace(/^LINE (\d+)/m, (_, line) => `LINE ${Number(line) + shift}`))
  })
  const [columns, rows] = await resultAsText(engine, `LIMIT ${maxRows}`)
  const [counted] = await engine.query<{ total: number }>(`SELECT count(*) AS total FROM ${RESULT}`)
  return { columns: columns.map(({ column_name }) => column_name), rows, total: counted!.total, isKept: true }
}

/** As in an export, text is made safe for a spreadsheet, which reads UTF-8 only after a byte-order mark. */
async function resultAsCsv(engine: Engine): Promise<Blob> {
  const [columns, rows] = await resultAsText(engine)
  const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`
  const fieldOf = (cell: string | null, index: number): string =>
    cell === null ? '' : quoted(columns[index]!.column_type === 'VARCHAR' ? guardFormula(cell) : cell)
  const header = columns.map(({ column_name }) => quoted(guardFormula(column_name)))
  return new Blob([
    '\uFEFF',
    ...[header, ...rows.map((row) => row.map(fieldOf))].map((cells) => `${cells.join()}\r\n`),
  ])
}

async function resultAsParquet(engine: Engine): Promise<Blob> {
  const columns = await engine.query<ResultColumn>(`DESCRIBE ${RESULT}`)
  // Parquet would round the type that sums have. A sum too large for a BIGINT is refused instead.
  const cells = columns.map(({ column_name, column_type }) => {
    const name = identifier(column_name)
    return column_type === 'HUGEINT' ? `CAST(${name} AS BIGINT) AS ${name}` : name
  })
  const file = `${RESULT}.parquet`
  await engine.run(`COPY (SELECT ${cells.join(', ')} FROM ${RESULT}) TO ${literal(file)} (FORMAT PARQUET)`)
  return new Blob([await engine.takeFile(file)])
}

/** The whole of the last query's result. */
export function resultFile(engine: Engine, format: 'parquet' | 'csv'): Promise<Blob> {
  return format === 'csv' ? resultAsCsv(engine) : resultAsParquet(engine)
}
