import type { Row } from '../../base/row.ts'
import { isRecord, leavesOf } from '../../input/nested.ts'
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

/** A question may itself be an object, which a spreadsheet holds as text. */
function flattened(row: Row): [name: string, value: unknown][] {
  return leavesOf(row).flatMap(([path, value]) => {
    const question = path.at(-1) === 'question' ? unpacked(value) : undefined
    const leaves = isRecord(question) ? leavesOf(question, path) : [[path, value] as const]
    return leaves.map(([keys, leaf]): [string, unknown] => [keys.join('.'), leaf])
  })
}

export function cellsOf(row: Row): Cells {
  return new Map(flattened(row).map(([name, value]) => [foldName(name), value]))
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
