import { InputError, messageOf } from '../base/errors.ts'
import { counted } from '../base/format.ts'
import { freeName } from '../base/free-name.ts'
import type { Row } from '../base/row.ts'
import { alignedTexts } from './aligned-names.ts'
import { SIDE_FILE } from './classify.ts'
import { parseJson } from './json-syntax.ts'
import { readLineBatches, type TextOptions } from './lines.ts'
import { firstRows, keysOfRows, type Source, type TableOptions, type TableRow } from './source.ts'
import { Tally } from './tally.ts'

/** What follows the document's id in an ids file: more fields, or the UN corpus's line numbers. */
const AFTER_ID = /(\t| [a-z]{2}:\d).*/s

export const documentOfId = (line: string): string => line.replace(AFTER_ID, '').trim()

/** The columns that a line of each kind of side file gives. */
const SIDE_COLUMNS: Record<string, (line: string) => Row> = {
  ids: (line) => ({ ids: line, document: documentOfId(line) }),
  docs(line) {
    const fields = line.split('\t').map((field) => field.trim())
    return fields.length > 1 ? { domain: fields[0], document: fields[1] } : { document: fields[0] }
  },
  meta: (line) => (line.trim() ? (parseJson(line) as Row) : {}),
}

/** One file's lines, taken a few at a time. */
class LineCursor {
  ready: string[] = []
  count = 0
  /** The count without any blank lines at the end. */
  filledCount = 0
  readonly #batches: AsyncGenerator<string[]>

  constructor(path: string, options: TextOptions) {
    this.#batches = readLineBatches(path, options)
  }

  async refill(): Promise<void> {
    if (this.ready.length > 0) return
    this.ready = ((await this.#batches.next()).value as string[] | undefined) ?? []
    const last = this.ready.findLastIndex((line) => /\S/.test(line))
    if (last >= 0) this.filledCount = this.count + last + 1
    this.count += this.ready.length
  }

  async close(): Promise<void> {
    await this.#batches.return(undefined)
  }
}

/** Streams the same run of lines from each file. */
async function* readInStep(
  paths: readonly string[],
  { encoding, onProgress }: TextOptions,
): AsyncGenerator<string[][]> {
  const cursors = paths.map(
    (path, index) => new LineCursor(path, { encoding, onProgress: index ? undefined : onProgress }),
  )
  try {
    for (;;) {
      for (const cursor of cursors) await cursor.refill()
      const count = Math.min(...cursors.map(({ ready }) => ready.length))
      if (count === 0) break
      yield cursors.map(({ ready }) => ready.splice(0, count))
    }
    for (const cursor of cursors) while (cursor.ready.splice(0).length > 0) await cursor.refill()
    // Blank lines at the end shift nothing.
    const agree = (key: 'count' | 'filledCount'): boolean =>
      cursors.every((cursor) => cursor[key] === cursors[0]![key])
    if (agree('count') || agree('filledCount')) return
    const counts = paths.map((path, index) => `  ${path}: ${counted(cursors[index]!.count, 'line')}`)
    throw new InputError(
      ['Text files are paired line by line, but their line counts differ:', ...counts].join('\n'),
    )
  } finally {
    for (const cursor of cursors) await cursor.close()
  }
}

/** Text files as the columns of one table: line n of each is row n. */
export async function openAligned(paths: readonly string[], options: TableOptions): Promise<Source> {
  const texts = alignedTexts(paths, options.languagePair)
  const sides = paths.filter((path) => SIDE_FILE.test(path))
  const isExport = sides.some((path) => /\.meta(\.gz)?$/i.test(path))
  const lineColumn = freeName('line', '_', (name) => texts.some(({ column }) => column === name))
  const notes: string[] = []
  const tally = new Tally(notes)

  function sideValues(path: string, text: string, line: number): Row {
    try {
      return SIDE_COLUMNS[SIDE_FILE.exec(path)![1]!.toLowerCase()]!(text)
    } catch (error) {
      throw new InputError(`${path}, line ${line}: this is not valid JSON. ${messageOf(error)}`)
    }
  }
  async function* read(textOptions: TextOptions): AsyncGenerator<TableRow[]> {
    tally.start()
    let line = 0
    for await (const runs of readInStep([...texts.map(({ path }) => path), ...sides], textOptions)) {
      const rows: TableRow[] = []
      for (let row = 0; row < runs[0]!.length; row++) {
        line++
        if (!runs.some((lines) => /\S/.test(lines[row]!))) {
          tally.add('Lines that are blank in every file, left out', line)
          continue
        }
        const values: Row = {}
        texts.forEach(({ column }, index) => (values[column] = runs[index]![row]))
        sides.forEach((path, index) =>
          Object.assign(values, sideValues(path, runs[texts.length + index]![row]!, line)),
        )
        // An export's rows keep the lines that they had.
        if (!isExport) values[lineColumn] = String(line)
        rows.push({ values, line })
      }
      yield rows
    }
    tally.finish()
  }
  return {
    columns: keysOfRows(paths[0]!, await firstRows(read({ encoding: options.encoding }))),
    typed: isExport,
    unit: 'line',
    notes,
    dialect: 'Each line is a row, and each file a column (--separator).',
    languages: new Map(texts.flatMap(({ column, language }) => (language ? [[column, language]] : []))),
    roles: new Map(texts.flatMap(({ column, role }) => (role ? [[column, role]] : []))).set(
      'domain',
      'other',
    ),
    batches: () => read(options),
  }
}
