import { basename } from 'node:path'
import { InputError } from '../base/errors.ts'
import { counted } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import { languageOfName } from './column-languages.ts'
import { readLineBatches, type TextOptions } from './lines.ts'
import type { Source, TableRow } from './source.ts'

/** Each file's column is what sets its name apart: `news.en` and `news.google.en` give `en` and `google_en`. */
function columnsOfFiles(paths: readonly string[]): string[] {
  const parted = (path: string): string[] =>
    path.replace(/(\.txt)?(\.gz)?$/i, '').split(/[/\\.]|_(?=[a-z]{2}$)/)
  if (paths.length === 1) {
    const suffix = parted(basename(paths[0]!)).slice(1).at(-1)
    return [suffix && languageOfName(suffix) ? suffix : 'text']
  }
  const names = paths.map((path) => basename(path))
  const parts = (new Set(names).size === names.length ? names : paths).map(parted)
  const shared = parts[0]!.findIndex((part, index) =>
    parts.some((other) => other[index] !== part || other.length === index + 1),
  )
  const columns = parts.map((name) => name.slice(shared).join('_'))
  return new Set(columns).size === columns.length ? columns : names
}

/** One file's lines, taken a few at a time. */
class LineCursor {
  ready: string[] = []
  count = 0
  readonly #batches: AsyncGenerator<string[]>

  constructor(path: string, options: TextOptions) {
    this.#batches = readLineBatches(path, options)
  }

  async refill(): Promise<void> {
    if (this.ready.length > 0) return
    this.ready = ((await this.#batches.next()).value as string[] | undefined) ?? []
    this.count += this.ready.length
  }

  /** Reads to the end, and says whether any text was left. Blank lines at the end shift nothing. */
  async drain(): Promise<boolean> {
    let hasText = false
    for (; this.ready.length > 0; await this.refill())
      hasText = this.ready.splice(0).some((line) => line.trim()) || hasText
    return hasText
  }

  async close(): Promise<void> {
    await this.#batches.return(undefined)
  }
}

/** Text files as the columns of one table: line n of each is row n. */
export function alignedSource(paths: readonly string[], { encoding, onProgress }: TextOptions): Source {
  const columns = columnsOfFiles(paths)
  async function* pair(cursors: readonly LineCursor[]): AsyncGenerator<TableRow[]> {
    for (let line = 0; ;) {
      for (const cursor of cursors) await cursor.refill()
      const count = Math.min(...cursors.map(({ ready }) => ready.length))
      if (count === 0) break
      const lines = cursors.map(({ ready }) => ready.splice(0, count))
      const rows: TableRow[] = []
      for (let row = 0; row < count; row++) {
        const values: Row = {}
        columns.forEach((column, index) => (values[column] = lines[index]![row]))
        line++
        if (lines.some((texts) => /\S/.test(texts[row]!))) rows.push({ values, line })
      }
      yield rows
    }
    if (!(await Promise.all(cursors.map((cursor) => cursor.drain()))).includes(true)) return
    const counts = paths.map((path, index) => `  ${path}: ${counted(cursors[index]!.count, 'line')}`)
    throw new InputError(
      ['Text files are paired line by line, but their line counts differ:', ...counts].join('\n'),
    )
  }
  async function* batches(): AsyncGenerator<TableRow[]> {
    const cursors = paths.map(
      (path, index) => new LineCursor(path, { encoding, onProgress: index ? undefined : onProgress }),
    )
    try {
      yield* pair(cursors)
    } finally {
      for (const cursor of cursors) await cursor.close()
    }
  }
  return { columns, typed: false, unit: 'line', notes: [], batches }
}
