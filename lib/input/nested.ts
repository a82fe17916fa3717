import type { Row } from '../base/row.ts'

/** Objects below this depth stay whole. */
export const MAX_PATH_LENGTH = 4

export function isRecord(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
}

/** Each value of a nested row, with the keys that lead to it. */
export function leavesOf(row: Row, parents: readonly string[] = []): [path: string[], value: unknown][] {
  return Object.entries(row).flatMap(([key, value]) => {
    const path = [...parents, key]
    return isRecord(value) && path.length < MAX_PATH_LENGTH ? leavesOf(value, path) : [[path, value]]
  })
}

/** `translation.en`, Hugging Face's layout for parallel text, becomes `en`; `pl.question` becomes `pl_question`. */
export function columnOfPath(path: readonly string[]): string {
  return path.slice(path.length > 1 && path[0] === 'translation' ? 1 : 0).join('_') || 'column'
}

/** A nested row under the column names that an import gives it. Of two values with one name, the first stays. */
export function flatRow(row: Row): Row {
  if (!Object.values(row).some(isRecord)) return row
  const flat = new Map<string, unknown>()
  for (const [path, value] of leavesOf(row))
    flat.set(columnOfPath(path), flat.get(columnOfPath(path)) ?? value)
  return Object.fromEntries(flat)
}
