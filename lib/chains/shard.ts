import { closeSync, openSync, readSync } from 'node:fs'
import { sum } from '../base/collections.ts'
import type { Row } from '../base/row.ts'
import { type Column, ParquetFile, type Part, type WrittenFile } from '../dataset/parquet-writer.ts'
import { LINE_FEED } from './lines.ts'

const PREVIEW_BYTES = 800

/** From the first byte of a line to just past the line feed of a later one. */
export type ByteRange = [start: number, end: number]

export interface ShardJob {
  path: string
  columns: Column[]
  sources: { language: string; path: string; hasCrLf: boolean }[]
  /** `ranges` has an entry for each source. */
  chains: { metadata: Row; ranges: ByteRange[][] }[]
}

export interface WrittenShard {
  file: WrittenFile
  parts: Part[]
  /** The start of each chain's English. */
  previews: string[]
}

function withoutCarriageReturns(text: Buffer): Buffer {
  let [length, start] = [0, 0]
  for (let end = text.indexOf('\r\n'); end >= 0; end = text.indexOf('\r\n', start)) {
    length += text.copy(text, length, start, end)
    start = end + 1
  }
  return text.subarray(0, length + text.copy(text, length, start))
}

const lengthOf = (ranges: ByteRange[]): number => sum(ranges, ([start, end]) => end - start)

function readText(text: Buffer, descriptor: number, ranges: ByteRange[], hasCrLf: boolean): Buffer {
  let filled = 0
  for (const [start, end] of ranges) {
    readSync(descriptor, text, filled, end - start, start)
    filled += end - start
    // The file's last line may lack it.
    text[filled - 1] = LINE_FEED
  }
  return (hasCrLf ? withoutCarriageReturns(text) : text).subarray(0, -1)
}

/** Copies chains from the corpus into one Parquet file, as bytes. */
export function writeShard({ path, columns, sources, chains }: ShardJob): WrittenShard {
  const descriptors = sources.map((source) => openSync(source.path, 'r'))
  try {
    const file = new ParquetFile(path, columns)
    const previews: string[] = []
    for (const { metadata, ranges } of chains) {
      file.appendInPlace(sum(ranges, lengthOf), (memory) => {
        const row = { ...metadata }
        let used = 0
        for (const [index, { language, hasCrLf }] of sources.entries()) {
          const text = memory.subarray(used, (used += lengthOf(ranges[index]!)))
          row[language] = readText(text, descriptors[index]!, ranges[index]!, hasCrLf)
        }
        previews.push((row.en as Buffer).toString('utf8', 0, PREVIEW_BYTES))
        return row
      })
    }
    return { file: file.close(), parts: file.parts, previews }
  } finally {
    descriptors.forEach((descriptor) => closeSync(descriptor))
  }
}
