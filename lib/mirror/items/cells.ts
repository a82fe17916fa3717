import type { Row } from '../../base/row.ts'
import { foldName } from '../../input/source.ts'

/** A row's values by folded name. What is nested has a dotted name, such as `question.stem`. */
export type Cells = Map<string, unknown>

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`
const PYTHON_LIST = new RegExp(String.raw`^\[\s*(?:(?:${QUOTED})[,\s]*)+\]$`, 's')

/** A spreadsheet holds a list or an object as text: JSON, or a list as Python prints it. */
export function unpacked(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value
  try {
    return JSON.parse(value)
  } catch {
    if (!PYTHON_LIST.test(value.trim())) return value
    const unescape = (text: string): string =>
      text.replace(/\\([n'"\\])/g, (_, next: string) => (next === 'n' ? '\n' : next))
    return value.match(new RegExp(QUOTED, 'gs'))!.map((quoted) => unescape(quoted.slice(1, -1)))
  }
}

function* flattened(row: Row, prefix = ''): Generator<[string, unknown]> {
  for (const [key, given] of Object.entries(row)) {
    const value = key === 'question' ? unpacked(given) : given
    if (value && typeof value === 'object' && !Array.isArray(value))
      yield* flattened(value as Row, `${prefix}${key}.`)
    else yield [prefix + key, given]
  }
}

export function cellsOf(row: Row): Cells {
  return new Map([...flattened(row)].map(([name, value]) => [foldName(name), value]))
}

/** One language's cells in a row that holds several: `question` for `question_en` or `en.question`. */
export function partOf(row: Row, part: string): Cells {
  const cells: Cells = new Map()
  const folded = foldName(part)
  for (const [name, value] of flattened(row)) {
    const key = foldName(name)
    const suffix = name.trim().slice(-part.length - 1)
    if (key.startsWith(`${folded}.`)) cells.set(key.slice(folded.length + 1), value)
    else if (/^[\s_-]/.test(suffix) && foldName(suffix) === folded)
      cells.set(key.slice(0, -folded.length), value)
  }
  return cells
}

export function textIn(value: unknown): string {
  return value == null ? '' : String(value).replace(/\r\n?/g, '\n').trim().normalize()
}

/** The first of some columns that is filled. */
export function firstFilled(
  cells: Cells,
  names: readonly string[],
): { name: string; value: unknown } | undefined {
  const name = names.find((candidate) => textIn(cells.get(foldName(candidate))) !== '')
  return name === undefined ? undefined : { name, value: cells.get(foldName(name)) }
}
