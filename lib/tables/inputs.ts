import { basename } from 'node:path'
import { groupBy, sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import { alignedSource } from '../input/aligned.ts'
import { tableFormatOf } from '../input/formats.ts'
import { isRecord } from '../input/json.ts'
import { readLineBatches, sizeOfFile } from '../input/lines.ts'
import { openTable, refuseOtherFormats } from '../input/read.ts'
import type { Source, TableOptions } from '../input/source.ts'
import type { TaskContext } from '../workspace/task.ts'
import { splitOf } from './files.ts'

/** Joins the keys that lead to a nested value. No real key holds it. */
export const NESTING = '\0'
const MAX_DEPTH = 4

/** A table, or a set of text files that make one. */
interface Part {
  paths: string[]
  split: string
  bytes: number
  source: Source
}

/** All that is being imported, as rows that can be read more than once. */
export interface Inputs {
  splits: string[]
  notes(): string[]
  /** Streams a split's rows with nested objects spread into columns, and reports progress as `stage`. */
  read(split: string, stage: string): AsyncGenerator<{ rows: Row[]; typed: boolean }>
}

function flatten(row: Row, prefix = '', depth = 1, flat: Row = {}): Row {
  for (const [key, value] of Object.entries(row)) {
    if (isRecord(value) && depth < MAX_DEPTH) flatten(value, prefix + key + NESTING, depth + 1, flat)
    else flat[prefix + key] = value
  }
  return flat
}

/** A spreadsheet's "Text (tab delimited)" is a table, though it is named `.txt`. */
async function hasTabs(path: string, encoding?: string): Promise<boolean> {
  for await (const lines of readLineBatches(path, { encoding }))
    return 2 * lines.filter((line) => /\S\t/.test(line)).length > lines.length
  return false
}

async function areTables(files: readonly string[], encoding?: string): Promise<boolean> {
  files.forEach(refuseOtherFormats)
  const texts = files.filter((file) => !tableFormatOf(file))
  if (texts.length === 0) return true
  if (texts.length === files.length) return files.length === 1 && hasTabs(files[0]!, encoding)
  throw new InputError(`Import tables and text files apart. These are not named as tables: ${listed(texts)}.`)
}

/** Text files of different splits (`train.en`, `train.fr`, `dev.en`, `dev.fr`) pair within their split. */
function groupTextFiles(files: readonly string[]): string[][] {
  const groups = [...groupBy(files, splitOf).values()]
  return groups.every((group) => group.length === groups[0]!.length) ? groups : [[...files]]
}

/** One part may lack columns, as a test split lacks its labels; but then it may not have others of its own. */
function checkColumns(first: Part, other: Part): void {
  const covers = (a: Part, b: Part): boolean =>
    b.source.columns.every((name) => a.source.columns.includes(name))
  if (covers(first, other) || covers(other, first)) return
  const described = [first, other].map(({ paths, source }) => `  ${listed(paths)}: ${listed(source.columns)}`)
  throw new InputError(['These have different columns. Import them apart:', ...described].join('\n'))
}

export async function openInputs(
  files: readonly string[],
  options: TableOptions,
  progress: TaskContext['progress'],
): Promise<Inputs> {
  const tables = await areTables(files, options.encoding)
  const parts: Part[] = []
  let report: TableOptions['onProgress']
  const onProgress = (share: number): void => report?.(share)
  for (const paths of tables ? files.map((file) => [file]) : groupTextFiles(files)) {
    const bytes = sum(await Promise.all(paths.map(sizeOfFile)), (size) => size)
    const expect = [...new Set(['id', ...(parts[0]?.source.columns ?? [])])]
    const source = tables
      ? await openTable(paths[0]!, { ...options, expect, onProgress })
      : alignedSource(paths, { ...options, onProgress })
    parts.push({ paths, split: splitOf(paths[0]!), bytes, source })
    checkColumns(parts[0]!, parts.at(-1)!)
  }
  const bySplit = groupBy(parts, ({ split }) => split)
  const inOrder = [...bySplit.values()].flat()
  const total = sum(parts, ({ bytes }) => bytes)
  return {
    splits: [...bySplit.keys()],
    notes: () =>
      parts.flatMap(({ paths, source }) => source.notes.map((note) => `${basename(paths[0]!)}: ${note}`)),
    async *read(split, stage) {
      for (const part of bySplit.get(split)!) {
        const before = sum(inOrder.slice(0, inOrder.indexOf(part)), ({ bytes }) => bytes)
        report = (share) => progress({ stage, done: Math.round(before + share * part.bytes), total })
        report(0)
        const { typed } = part.source
        for await (const batch of part.source.batches()) {
          const isNested = (row: Row): boolean => typed && Object.values(row).some(isRecord)
          yield { rows: batch.map(({ values }) => (isNested(values) ? flatten(values) : values)), typed }
        }
      }
    },
  }
}
