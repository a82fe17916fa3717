import { Tokenizer, TokenParser } from '@streamparser/json'
import { InputError, messageOf } from '../base/errors.ts'
import { formatBytes } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import { MAX_ROW_LENGTH, readLineBatches, readText, type TextOptions } from './lines.ts'
import { checkWidth, respell, type Source, type TableOptions, type TableRow } from './source.ts'

const MAX_DEPTH = 100
/** Python writes these for a missing or endless number, though JSON has no such words. */
const STRING_OR_NON_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g

export function isRecord(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
}

/** Keeps as text an integer too long for a number, such as a 64-bit id, which would otherwise be rounded. */
class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    const number = Number(digits)
    return /^-?\d+$/.test(digits) && !Number.isSafeInteger(number) ? (digits as unknown as number) : number
  }
}

/** Gives a function that takes the next piece of JSON, or nothing at the end, and returns the values completed. */
function incrementalParser(path: '$' | '$.*'): (piece?: string) => unknown[] {
  const values: unknown[] = []
  const tokenizer = new ExactTokenizer()
  const parser = new TokenParser({ paths: [path], keepStack: false, separator: '' })
  tokenizer.onToken = (token) => parser.write(token)
  parser.onValue = ({ value }) => values.push(value)
  return (piece) => {
    if (piece !== undefined) tokenizer.write(piece)
    else for (const stage of [tokenizer, parser]) stage.end()
    return values.splice(0)
  }
}

function holdsRoundedInteger(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsRoundedInteger)
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
}

function parseLine(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text)
    return !isTooDeep(value) && holdsRoundedInteger(value) ? incrementalParser('$')(text)[0] : value
  } catch (error) {
    const mended = text.replace(STRING_OR_NON_NUMBER, (_, string?: string) => string ?? 'null')
    if (mended === text) throw error
    return parseLine(mended)
  }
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
      return parseLine(text)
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
    notes.push(`The rows are those under "${lists[0][0]}".`)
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
  let start = ''
  for await (const piece of readText(path, { encoding })) {
    start = (start + piece).trimStart()
    if (start.startsWith('[')) return 'array'
    if (/\n\s*\S/.test(start) || start.length > MAX_ROW_LENGTH) break
  }
  if (!start) throw new InputError(`${path} is empty.`)
  if (/^\{[^\S\n]*\n/.test(start)) return 'objects'
  return /\.(jsonl|ndjson)(\.gz)?$/i.test(path) || /^[^\n]*\}\s*\n\s*\{/.test(start) ? 'lines' : 'objects'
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

  const keys = new Set<string>()
  for await (const rows of read({ encoding: options.encoding })) {
    for (const { values } of rows) for (const key of Object.keys(values)) keys.add(key)
    if (keys.size > 0) break
  }
  checkWidth(path, keys.size)
  const columns = respell([...keys], options.expect)
  const renamed = new Map(
    [...keys].map((key, index) => [key, columns[index]!] as const).filter(([key, name]) => key !== name),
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
  return { columns, typed: true, unit: layout === 'lines' ? 'line' : 'row', notes, batches }
}
