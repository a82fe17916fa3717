import { isUtf8 } from 'node:buffer'
import { closeSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'
import { Checksum, type FileRecord } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'

export const LINE_FEED = 0x0a
const BYTE_ORDER_MARK = Buffer.from('\uFEFF')
/** Small enough to stay in the processor's cache between the checksum, the UTF-8 check and the search for lines. */
const BLOCK_BYTES = 1 << 18
const MAX_LINE_BYTES = 16_000_000

export interface FileToScan {
  path: string
  /** The kibibytes read so far, by all threads. */
  counter: Int32Array
}

export interface ScannedFile {
  lines: number
  /** Where the last line ends, were it to end with a line feed. */
  end: number
  record: FileRecord
}

/** `bytes` holds the line from `start` to its line feed at `end`. `offset` is where it starts in the file. */
type LineVisitor = (bytes: Buffer, start: number, end: number, line: number, offset: number) => void

function invalidLine(path: string, block: Buffer, linesBefore: number): InputError {
  const lines = block.toString('latin1').split('\n')
  const line = linesBefore + 1 + lines.findIndex((text) => !isUtf8(Buffer.from(text, 'latin1')))
  return new InputError(`${path}, line ${line}: the text is not valid UTF-8. Save the file as UTF-8.`)
}

function refuseLongLine(path: string, index: number): never {
  throw new InputError(`${path}, line ${index + 1}: the line is over 16 MB. Only LF or CRLF ends a line.`)
}

/** Visits each line of a file without decoding it. Only LF ends a line, and the last line may lack it. */
export function scanLines({ path, counter }: FileToScan, visit: LineVisitor): ScannedFile {
  const descriptor = openSync(path, 'r')
  const checksum = new Checksum()
  // Pages that are never written to cost nothing, so this is as cheap as one block until a line is long.
  const buffer = Buffer.allocUnsafe(MAX_LINE_BYTES + BLOCK_BYTES + 1)
  let [line, size, bufferOffset, held] = [0, 0, 0, 0]
  try {
    for (let atEnd = false; !atEnd;) {
      const read = readSync(descriptor, buffer, held, BLOCK_BYTES, null)
      checksum.update(buffer.subarray(held, held + read))
      Atomics.add(counter, 0, read >> 10)
      if (size === 0 && buffer.subarray(0, Math.min(read, 3)).equals(BYTE_ORDER_MARK)) {
        buffer.copyWithin(0, 3, read)
        ;[bufferOffset, held] = [3, -3]
      }
      size += read
      held += read
      atEnd = read === 0
      if (atEnd && held > 0) buffer[held++] = LINE_FEED

      const block = buffer.subarray(0, buffer.subarray(0, held).lastIndexOf(LINE_FEED) + 1)
      if (!isUtf8(block)) throw invalidLine(path, block, line)
      for (let start = 0; start < block.length; line++) {
        const end = block.indexOf(LINE_FEED, start)
        if (end - start > MAX_LINE_BYTES) refuseLongLine(path, line)
        visit(block, start, end, line, bufferOffset + start)
        start = end + 1
      }
      buffer.copyWithin(0, block.length, held)
      bufferOffset += block.length
      held -= block.length
      if (held > MAX_LINE_BYTES) refuseLongLine(path, line)
    }
  } finally {
    closeSync(descriptor)
  }
  return {
    lines: line,
    end: bufferOffset,
    record: { name: basename(path), bytes: size, xxh3: checksum.hex() },
  }
}
