import { statSync } from 'node:fs'
import { InputError } from '../base/errors.ts'
import { WHITE_SPACE } from '../base/white-space.ts'
import { type FileToScan, type ScannedFile, scanLines } from './lines.ts'
import { countWords, isBlank } from './words.ts'

const MAX_LINES = 250_000_000
const MAX_RUNS = 2_000_000
const CARRIAGE_RETURN = 0x0d
/** A line of WMT's `.docs`. In other ids files, what follows a tab is a line's number or its text. */
const DOMAIN_AND_DOCUMENT =
  /^(canary|news|social|speech|literary|conversation|ecommerce|dialogue)\t\S*[a-z]\S*\s*$/i

/** Consecutive lines of one document. A run ends where the next starts. */
export interface Run {
  name: string
  /** Only WMT's files give it. */
  domain?: string
  start: number
}

function startsWithField(bytes: Buffer, start: number, field: Buffer): boolean {
  for (let at = 0; at < field.length; at++) if (bytes[start + at] !== field[at]) return false
  return isBlank(bytes, start + field.length, start + field.length + 1)
}

export function scanIds(file: FileToScan): ScannedFile & { runs: Run[] } {
  const runs: Run[] = []
  let current: Buffer | undefined
  let hasDomains = false
  const scanned = scanLines(file, (bytes, start, end, line) => {
    if (current && startsWithField(bytes, start, current)) return
    const text = bytes.toString('utf8', start, end)
    if (line === 0)
      hasDomains = /\.docs$/i.test(file.path) ? /\S\t\S/.test(text) : DOMAIN_AND_DOCUMENT.test(text)
    const [domain, name] = hasDomains
      ? text.trim().split('\t')
      : [undefined, text.split(WHITE_SPACE).find(Boolean)]
    if (!name)
      throw new InputError(`${file.path}, line ${line + 1}: the line is blank, and should name a document.`)
    if (name !== runs.at(-1)?.name) runs.push({ name, domain, start: line })
    if (runs.length > MAX_RUNS) {
      throw new InputError(
        `${file.path}, line ${line + 1}: the document has changed over 2 million times, the most a build takes. The first field should name a document, not a sentence, and a document's lines should lie together.`,
      )
    }
    current = Buffer.from(hasDomains ? text.trim() : name)
  })
  return { ...scanned, runs }
}

/** The number of words in each line. */
export function scanWords(file: FileToScan): Uint32Array {
  // Room for a line a byte, since untouched memory costs nothing. Shared, to reach the main thread without a copy.
  const room = Math.min(statSync(file.path).size, MAX_LINES)
  const words = new Uint32Array(new SharedArrayBuffer(4 * room))
  const { lines } = scanLines(file, (bytes, start, end, line) => {
    if (line === MAX_LINES)
      throw new InputError(`${file.path} has over 250 million lines, the most a build takes.`)
    words[line] = countWords(bytes, start, end)
  })
  return words.subarray(0, lines)
}

/** What lies before each cut, a cut being a line at which some stretch of a chain starts or ends. */
export interface ScannedText extends ScannedFile {
  offsets: Float64Array
  blanksBefore: Uint32Array
  blankLines: number
  hasCrLf: boolean
}

export function scanText({ cuts, ...file }: FileToScan & { cuts: Uint32Array }): ScannedText {
  const offsets = new Float64Array(cuts.length)
  const blanksBefore = new Uint32Array(cuts.length)
  let [cut, blankLines, hasCrLf] = [0, 0, false]
  const scanned = scanLines(file, (bytes, start, end, line, offset) => {
    if (line === cuts[cut]) {
      offsets[cut] = offset
      blanksBefore[cut++] = blankLines
    }
    if (isBlank(bytes, start, end)) blankLines++
    if (end > start && bytes[end - 1] === CARRIAGE_RETURN) hasCrLf = true
  })
  offsets.fill(scanned.end, cut)
  blanksBefore.fill(blankLines, cut)
  return { ...scanned, offsets, blanksBefore, blankLines, hasCrLf }
}
