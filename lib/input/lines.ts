import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { codeOf, InputError, isInputError, messageOf } from '../base/errors.ts'
import { formatBytes } from '../base/format.ts'

/** Small enough for a piece and its rows to be freed while they are young, which costs least. */
const CHUNK_BYTES = 1 << 16
const READ_BYTES = 1 << 20
/** In characters. The longest rows that people bring, whole books in several languages, are a tenth of this. */
export const MAX_ROW_LENGTH = 64_000_000

export interface TextOptions {
  /** A label from the Encoding Standard, such as windows-1250. By default, UTF-8. */
  encoding?: string
  /** Told what share of the file has been read, from 0 to 1. */
  onProgress?: (share: number) => void
}

/** The size of a file that a user named, or else the reason why it cannot be read. */
export async function sizeOfFile(path: string): Promise<number> {
  const found = await stat(path).catch((error: unknown) => {
    throw new InputError(codeOf(error) === 'ENOENT' ? `${path} does not exist.` : messageOf(error))
  })
  if (!found.isFile()) throw new InputError(`${path} is not a file.`)
  return found.size
}

function decoderOf(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true })
  } catch {
    throw new InputError(`"${encoding}" is not a known encoding. Examples: windows-1252, utf-16le, gb18030.`)
  }
}

export function countBreaks(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

async function* inChunks(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const bytes of stream)
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
      yield bytes.subarray(start, start + CHUNK_BYTES)
}

/** Streams a text file in pieces, without its byte-order mark and with its line ends as they are. */
export async function* readRawText(
  path: string,
  { encoding = 'utf-8', onProgress }: TextOptions,
): AsyncGenerator<string> {
  const size = await sizeOfFile(path)
  const decoder = decoderOf(encoding)
  const isPacked = /\.gz$/i.test(path)
  const file = createReadStream(path, { highWaterMark: isPacked ? CHUNK_BYTES : READ_BYTES })
  const bytes = isPacked ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file
  let line = 1
  const refusal = (before: string): InputError =>
    new InputError(
      `${path}, line ${line + countBreaks(before)}: this is not ${decoder.encoding.toUpperCase()} text. ` +
        'Name the file’s encoding with --encoding (such as windows-1252 or utf-16le), or save it as UTF-8.',
    )
  let chunk: Buffer = Buffer.alloc(0)
  try {
    for await (chunk of inChunks(bytes)) {
      const text = decoder.decode(chunk, { stream: true })
      // UTF-16 can pass for another encoding, but for its zero bytes or its reversed byte-order mark.
      if (line === 1 && /^\ufffe|\0[^\0]\0[^\0]\0/.test(text.slice(0, 1000))) throw refusal('')
      line += countBreaks(text)
      onProgress?.(file.bytesRead / size)
      yield text
    }
    yield decoder.decode()
  } catch (error) {
    if (isInputError(error)) throw error
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new InputError(`${path} cannot be read: ${messageOf(error)}`)
    const lenient = new TextDecoder(encoding).decode(chunk)
    throw refusal(lenient.slice(0, lenient.indexOf('\ufffd', line > 1 ? 3 : 0)))
  }
}

/** A lone carriage return ends a line only where most lines end so: elsewhere it would shift the lines. */
function lineEndOf(text: string): RegExp {
  const loneReturns = text.replace(/\r+\n|[^\r]+/g, '').length
  return loneReturns > countBreaks(text) ? /\r\n?/g : /\r+\n/g
}

/** Streams a text file in pieces, without its byte-order mark and with every line end as `\n`. */
export async function* readText(path: string, options: TextOptions = {}): AsyncGenerator<string> {
  let lineEnd: RegExp | undefined
  let held = ''
  for await (const piece of readRawText(path, options)) {
    const text = held + piece
    // A carriage return at the end may be half of a CRLF.
    held = piece && text.endsWith('\r') ? '\r' : ''
    const whole = held ? text.slice(0, -1) : text
    if (!lineEnd && /[\r\n]/.test(whole)) lineEnd = lineEndOf(whole)
    if (whole) yield whole.includes('\r') ? whole.replace(lineEnd!, '\n') : whole
  }
}

export function refuseLongRow(path: string, line: number): never {
  throw new InputError(
    `${path}, line ${line}: a row is longer than the limit of ${formatBytes(MAX_ROW_LENGTH)}.`,
  )
}

/** Streams a text file's lines, many at a time. Blank lines are kept, since they hold an alignment. */
export async function* readLineBatches(path: string, options: TextOptions = {}): AsyncGenerator<string[]> {
  let rest = ''
  let count = 0
  for await (const text of readText(path, options)) {
    const lines = text.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop()!
    count += lines.length
    if (rest.length > MAX_ROW_LENGTH) refuseLongRow(path, count + 1)
    if (lines.length > 0) yield lines
  }
  if (rest) yield [rest]
}

/** All of a text file's lines. */
export async function readLines(path: string, options: TextOptions = {}): Promise<string[]> {
  const batches: string[][] = []
  for await (const batch of readLineBatches(path, options)) batches.push(batch)
  return batches.flat()
}

/** At least so many characters from the start of a text, or all of it. */
export async function startOf(pieces: AsyncIterable<string>, length: number): Promise<string> {
  let start = ''
  for await (const piece of pieces) if ((start += piece).length >= length) break
  return start
}
