import { InputError, messageOf } from '../base/errors.ts'
import { formatBytes, listed } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import { literal } from '../base/sql.ts'
import { incrementalParser, parseJson } from './json-syntax.ts'
import { MAX_ROW_LENGTH, readLineBatches, readText, startOf, type TextOptions } from './lines.ts'
import { isRecord, MAX_PATH_LENGTH } from './nested.ts'
import { firstRows, keysOfRows, respell, type Source, type TableOptions, type TableRow } from './source.ts'
import { csvSql, isWorthScanning, type Scan, type ScanColumn } from './scan.ts'
import { ValueTypes } from './value-types.ts'

const MAX_DEPTH = 100
const SAMPLE_LENGTH = 1_000_000

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
}

function rowAt(where: string, value: unknown, line: number): TableRow {
  if (isTooDeep(value))
    throw new InputError(`${where} ${line}: values are nested past the limit of ${MAX_DEPTH} levels.`)
  if (isRecord(value)) return { values: value, line }
  throw new InputError(`${where} ${line}: a row must be a JSON object, such as {"en": "Hello"}.`)
}

async function* readJsonLines(path: string, options: TextOptions): AsyncGenerator<TableRow[]> {
  let line = 0
  const valueOf = (text: string): unknown => {
    try {
      return parseJson(text)
    } catch (error) {
      throw new InputError(`${path}, line ${line}: this is not valid JSON. ${messageOf(error)}`)
    }
  }
  for await (const lines of readLineBatches(path, options)) {
    const rows: TableRow[] = []
    for (const text of lines) {
      line++
      if (/\S/.test(text)) rows.push(rowAt(`${path}, line`, valueOf(text), line))
    }
    yield rows
  }
}

/** Streams the items of an array, or else the values that follow one another in the file. */
async function* readValues(path: string, inArray: boolean, options: TextOptions): AsyncGenerator<unknown[]> {
  const parse = incrementalParser(inArray ? '$.*' : '$')
  let pending = 0
  const take = (piece?: string): unknown[] => {
    try {
      return parse(piece)
    } catch (error) {
      // The parser goes on to tell of its own state.
      const cause = messageOf(error)
        .replace(/ at chunk position "\d+" \(absolute position "(\d+)"\).*/s, ' at byte $1')
        .replace(/ in state .*/s, '')
      throw new InputError(`${path} is not valid JSON. ${piece ? cause : 'It ends too early'}.`)
    }
  }
  for await (const piece of readText(path, options)) {
    const values = take(piece)
    pending = values.length > 0 ? 0 : pending + piece.length
    if (pending > MAX_ROW_LENGTH)
      throw new InputError(
        `${path} has a JSON object over the limit of ${formatBytes(MAX_ROW_LENGTH)}. Save its rows as an array, or as JSON Lines.`,
      )
    yield values
  }
  yield take()
}

/** The rows of a file that is one object: a list under some key, columns as pandas writes them, or one row. */
function rowsInside(document: Row, notes: string[]): unknown[] {
  const entries = Object.entries(document)
  const lists = entries.filter(
    ([, value]) => Array.isArray(value) && value.length > 0 && value.every(isRecord),
  )
  if (lists.length > 1)
    throw new InputError(
      `There are rows under several keys (${lists.map(([key]) => key).join(', ')}). Save each list as a file.`,
    )
  if (lists[0] && !('id' in document)) {
    const others = entries.map(([key]) => key).filter((key) => key !== lists[0]![0])
    notes.push(
      `The rows are those under "${lists[0][0]}"${others.length > 0 ? `. Left out: ${listed(others)}` : ''}.`,
    )
    return lists[0][1] as unknown[]
  }
  const keysOf = (value: unknown): string[] => (typeof value === 'object' && value ? Object.keys(value) : [])
  const indices = keysOf(entries[0]?.[1])
  const numbered = indices.length > 0 && indices.every((index) => /^\d+$/.test(index))
  if (!numbered || entries.some(([, value]) => keysOf(value).join() !== indices.join())) return [document]
  return indices.map((index) =>
    Object.fromEntries(entries.map(([name, column]) => [name, (column as Row)[index]])),
  )
}

/** Goes by the content, since many a `.json` file is JSON Lines. */
async function findLayout(path: string, encoding?: string): Promise<'array' | 'lines' | 'objects'> {
  const start = (await startOf(readText(path, { encoding }), SAMPLE_LENGTH)).trimStart()
  if (!start) throw new InputError(`${path} is empty.`)
  if (start.startsWith('[')) return 'array'
  if (/^\{[^\S\n]*\n/.test(start)) return 'objects'
  return /\.(jsonl|ndjson)(\.gz)?$/i.test(path) || /^[^\n]*\}\s*\n\s*\{/.test(start) ? 'lines' : 'objects'
}

/**
 * Reads each object as a map of texts, since DuckDB's own typing would round a late fraction and drop a late key.
 * Undefined for rows with lists.
 */
function scanOf(
  path: string,
  sample: readonly Row[],
  renamed: ReadonlyMap<string, string>,
): Scan | undefined {
  const columns: ScanColumn[] = []
  const conditions: string[] = []
  function add(map: string, rows: readonly Row[], parents: string[]): boolean {
    const keys = [...new Set(rows.flatMap(Object.keys))]
    const known = keys.map((key) => `map_contains(${map}, ${literal(key)})::INT`).join(' + ')
    conditions.push(`coalesce(cardinality(${map}) = ${known || 0}, true)`)
    return keys.every((key) => {
      const values = rows.flatMap((row) => (Object.hasOwn(row, key) && row[key] !== null ? [row[key]] : []))
      const column = {
        path: [...parents, (parents.length === 0 && renamed.get(key)) || key],
        sql: `${map}[${literal(key)}]`,
      }
      if (values.length > 0 && values.every(isRecord) && column.path.length < MAX_PATH_LENGTH)
        return add(`${column.sql}::JSON::MAP(VARCHAR, VARCHAR)`, values, column.path)
      if (values.length === 0) conditions.push(`${column.sql} IS NULL`)
      const types = new ValueTypes()
      for (const value of values) types.observe(value)
      columns.push({ ...column, type: types.type })
      return values.every((value) => typeof value !== 'object')
    })
  }
  if (!add('json', sample, [])) return undefined
  // As lines of CSV, which DuckDB reads in smaller batches than it does JSON. No JSON holds this separator.
  const lines = csvSql(path, {
    width: 1,
    separator: '\x01',
    quote: '',
    rowBytes: Buffer.byteLength(JSON.stringify(sample)) / sample.length,
  })
  const from = `(SELECT json_transform(c0, '"MAP(VARCHAR, VARCHAR)"') AS json FROM ${lines} WHERE c0 <> '')`
  return { from, regular: ['json IS NOT NULL', ...conditions].join(' AND '), columns }
}

export async function openJson(path: string, options: TableOptions): Promise<Source> {
  const layout = await findLayout(path, options.encoding)
  const notes: string[] = []

  async function* read(textOptions: TextOptions): AsyncGenerator<TableRow[]> {
    if (layout === 'lines') return yield* readJsonLines(path, textOptions)
    let count = 0
    const toRows = (values: unknown[]): TableRow[] =>
      values.map((value) => rowAt(`${path}, row`, value, ++count))
    let held: unknown[] = []
    for await (const values of readValues(path, layout === 'array', textOptions)) {
      held = held.concat(values)
      if (layout === 'array' || count + held.length > 1) yield toRows(held.splice(0))
    }
    notes.length = 0
    yield toRows(isRecord(held[0]) ? rowsInside(held[0], notes) : held)
  }

  const sample = await firstRows(read({ encoding: options.encoding }))
  const keys = keysOfRows(path, sample)
  const columns = respell(keys, options.expect)
  const renamed = new Map(
    keys.map((key, index) => [key, columns[index]!] as const).filter(([key, name]) => key !== name),
  )
  const rename = ({ values, line }: TableRow): TableRow => ({
    values: Object.fromEntries(
      Object.entries(values).map(([key, value]) => [renamed.get(key) ?? key, value]),
    ),
    line,
  })
  async function* batches(): AsyncGenerator<TableRow[]> {
    for await (const rows of read(options)) yield renamed.size > 0 ? rows.map(rename) : rows
  }
  const isScanned = layout === 'lines' && isWorthScanning(path, options.encoding)
  const scan = isScanned
    ? scanOf(
        path,
        sample.map(({ values }) => values),
        renamed,
      )
    : undefined
  return { columns, typed: true, unit: layout === 'lines' ? 'line' : 'row', notes, scan, batches }
}
