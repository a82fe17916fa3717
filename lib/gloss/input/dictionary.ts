import { InputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import { phraseKey } from '../../base/words.ts'
import { tableFormatOf } from '../../input/formats.ts'
import type { TextOptions } from '../../input/lines.ts'
import { flatRow } from '../../input/nested.ts'
import { openTable, type Table } from '../../input/read.ts'
import { cellText, ENGLISH_NAMES, findTextColumns, TARGET_NAMES } from './columns.ts'

/** The candidate translations of each phrase, by its `phraseKey`, in the file's order. */
export type Dictionary = Map<string, string[]>

const PHRASE_NAMES = ['phrase', 'term', 'word', 'headword']
const CANDIDATE_NAMES = ['translation', 'translations', 'candidates']
/** A JSON object with more keys than this is the dictionary itself, even if "English" and "Twi" are among them. */
const MAX_COLUMNS = 30

type Entry = [phrase: string, translations: unknown]

function namedColumns(table: Table): [string, string] | undefined {
  if (table.columns.length > MAX_COLUMNS) return undefined
  const firstOf = (names: string[]): string | undefined => names.find((name) => table.columns.includes(name))
  const { english = firstOf(PHRASE_NAMES), twi = firstOf(CANDIDATE_NAMES) } = findTextColumns(
    table,
    table.columns,
  )
  return english && twi ? [english, twi] : undefined
}

async function* entriesOf(path: string, { encoding }: TextOptions): AsyncGenerator<Entry> {
  const expect = [...ENGLISH_NAMES, ...PHRASE_NAMES, ...TARGET_NAMES, ...CANDIDATE_NAMES]
  const table = await openTable(path, { encoding, expect, presumeData: true })
  const columns = namedColumns(table)
  if (columns) {
    for await (const row of table.rows()) yield [cellText(table, row, columns[0]), row.values[columns[1]]]
  } else if (tableFormatOf(path) === 'json') {
    const unspelt = await openTable(path, { encoding })
    for await (const row of unspelt.rows()) yield* Object.entries(flatRow(row.values))
  } else {
    const headless = table.typed ? table : await openTable(path, { encoding, headerRow: 0 })
    const [first, second] = headless.columns
    if (!first || !second)
      throw new InputError(`${path} needs two columns, English and Twi. It has: ${listed(table.columns)}.`)
    for await (const row of headless.rows()) yield [cellText(headless, row, first), row.values[second]]
  }
}

/** Reads a table of phrases and translations, with or without a header, or a JSON object from one to the other. */
export async function readDictionary(path: string, options: TextOptions): Promise<Dictionary> {
  const dictionary: Dictionary = new Map()
  for await (const [phrase, translations] of entriesOf(path, options)) {
    const key = phraseKey(phrase)
    for (const translation of [translations ?? []].flat()) {
      if (typeof translation === 'object') {
        throw new InputError(`${path}: the translation of "${phrase}" must be a text or a list of texts.`)
      }
      const candidate = String(translation).trim().replace(/\s+/g, ' ')
      if (!key || !candidate) continue
      const known = dictionary.get(key)
      if (!known) dictionary.set(key, [candidate])
      else if (!known.some((other) => phraseKey(other) === phraseKey(candidate))) known.push(candidate)
    }
  }
  if (dictionary.size === 0) throw new InputError(`${path} has no entries.`)
  return dictionary
}
