import { extname } from 'node:path'
import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { counted } from '../../base/format.ts'
import { languageOfName } from '../../input/column-languages.ts'
import { readLines, type TextOptions } from '../../input/lines.ts'
import type { Documents } from './document.ts'

/** What follows the document's id in the UN corpus's ids file, or in a table. */
const AFTER_ID = /(\t| [a-z]{2}:\d).*/

const languageOfFile = (path: string): string | undefined => languageOfName(extname(path).slice(1))

const equallyLong = (texts: string[][]): boolean => texts.every(({ length }) => length === texts[0]!.length)

const withoutBlankEnd = (lines: string[]): string[] =>
  lines.slice(0, lines.findLastIndex((line) => /\S/.test(line)) + 1)

/** Reads English, its translation and perhaps document ids, from files that pair by line number. */
export async function readTextFiles(paths: string[], stem: string, options: TextOptions): Promise<Documents> {
  if (paths.length > 3 || paths.length < 2) {
    throw new InputError(
      `Plain text comes as two files, English and its translation, and perhaps a third with document ids. Given: ${paths.join(', ')}. A table's name must end in .csv, .tsv, .jsonl, .json, .parquet or .xlsx.`,
    )
  }
  // A shell's `corpus.*` lists the files by name, whatever their roles.
  const role = (path: string): number =>
    languageOfFile(path) === 'en' ? 0 : extname(path) === '.ids' ? 2 : 1
  const files = paths.toSorted((one, other) => role(one) - role(other))
  const whole = await Promise.all(files.map((path) => readLines(path, options)))
  const texts = equallyLong(whole) ? whole : whole.map(withoutBlankEnd)
  const [english, twi, ids] = texts as [string[], string[], string[]?]
  if (!equallyLong(texts)) {
    const counts = files.map((path, index) => `${path} has ${counted(texts[index]!.length, 'line')}`)
    throw new InputError(`The files pair by line number, but ${counts.join(' and ')}.`)
  }

  function idOf(line: number): string {
    const id = ids ? ids[line]!.replace(AFTER_ID, '').trim() : `${stem}-${line + 1}`
    if (!id) throw new InputError(`${files[2]}, line ${line + 1}: the document id is missing.`)
    return id
  }

  const sidesOf = (line: number): number => [english, twi].filter((lines) => /\S/.test(lines[line]!)).length
  const bySides = groupBy(english.keys(), sidesOf)
  // A carriage return inside a line must not make two lines of it.
  const join = (text: string[], lines: number[]): string =>
    lines.map((line) => text[line]!.replaceAll('\r', ' ')).join('\n')
  return {
    documents: [...groupBy(bySides.get(2) ?? [], idOf)].map(([id, lines]) => ({
      id,
      english: join(english, lines),
      twi: join(twi, lines),
    })),
    skipped: (bySides.get(1) ?? []).map((line) => ({
      id: idOf(line),
      reason: `line ${line + 1} is blank on one side`,
    })),
    language: languageOfFile(files[1]!),
    notes: [],
    files,
  }
}
