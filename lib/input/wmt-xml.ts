import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { formatBytes, listed } from '../base/format.ts'
import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import { sizeOfFile } from './lines.ts'
import { type ColumnRole, keysOfRows, type Source, type TableOptions, type TableRow } from './source.ts'
import { childrenOf, languageOf, readRecords, type XmlElement, XmlFindings } from './xml.ts'

/** The files are joined in memory. A year's test sets with all their systems are about a third of this. */
const MAX_BYTES = 1_000_000_000
const ROLES = new Map<string, ColumnRole>([
  ['src', 'source'],
  ['ref', 'reference'],
  ['hyp', 'system'],
])

const languageOfSide = ({ attributes }: XmlElement): string =>
  languageOf(attributes.lang ?? attributes.language ?? UNKNOWN_LANGUAGE)

function columnOf({ name, attributes }: XmlElement): string {
  if (name === 'src') return 'source'
  return name === 'ref'
    ? `ref${(attributes.translator ?? '').replace(/^ref/, '')}`
    : (attributes.system ?? 'system')
}

function segmentsOf(element: XmlElement): XmlElement[] {
  return childrenOf(element).flatMap((child) => (child.name === 'seg' ? child : segmentsOf(child)))
}

/** WMT's test sets: a row for each segment, and a column for the source, each reference and each system. */
export async function openWmtXml(paths: readonly string[], options: TableOptions): Promise<Source> {
  if (sum(await Promise.all(paths.map(sizeOfFile)), (size) => size) > MAX_BYTES)
    throw new InputError(`${listed(paths)}: WMT’s XML is over the limit of ${formatBytes(MAX_BYTES)}.`)
  const found = new XmlFindings()
  const rows = new Map<string, TableRow>()
  const pairs = new Set<string>()
  const { from, to } = options.languagePair ?? {}

  function addSide(path: string, document: XmlElement, side: XmlElement): void {
    const [column, { id: name = '', ...facts }] = [columnOf(side), document.attributes]
    found.languages.set(column, languageOfSide(side))
    found.roles.set(column, ROLES.get(side.name)!)
    for (const [index, segment] of segmentsOf(side).entries()) {
      const id = `${name}:${segment.attributes.id ?? index + 1}`
      const [text, row] = [
        found.textOf(segment),
        rows.get(id) ?? { values: { id, document: name, ...facts }, line: segment.line },
      ]
      const { values } = rows.set(id, row).get(id)!
      if (Object.hasOwn(values, column) && values[column] !== text)
        throw new InputError(
          `${path}, line ${segment.line}: "${column}" already has another text for the segment ${id}.`,
        )
      values[column] = text
    }
  }

  for (const path of paths) {
    for await (const documents of readRecords(path, ['doc'], options)) {
      for (const document of documents) {
        const sides = childrenOf(document).filter((side) => ROLES.has(side.name) || void found.leaveOut(side))
        const source = sides.find(({ name }) => name === 'src')
        const language = source ? languageOfSide(source) : from
        const targets = sides.filter((side) => side !== source)
        for (const side of targets) if (language) pairs.add(`${language}-${languageOfSide(side)}`)
        // It is refused below, once all of the pairs are known.
        if (!from && pairs.size > 1) continue
        const wanted = targets.filter((side) => !to || languageOfSide(side) === to)
        if (from && (language !== from || (targets.length > 0 && wanted.length === 0)))
          found.tally.add('Documents of another language pair, left out', document.line)
        else {
          if (wanted.length < targets.length)
            found.tally.add('Documents whose other languages are left out', document.line)
          for (const side of source ? [source, ...wanted] : wanted) addSide(path, document, side)
        }
      }
    }
  }
  if (from ? rows.size === 0 && pairs.size > 0 : pairs.size > 1)
    throw new InputError(
      `${listed(paths)} holds the language pairs ${listed([...pairs], 30)}. Choose one with --pair.`,
    )
  if (rows.size === 0)
    throw new InputError(`${listed(paths)} is not in WMT’s format: it has no <doc> with segments.`)
  found.tally.finish()

  // The texts come first, whichever file or document they were first met in.
  const all = [...rows.values()]
  const columns = [...new Set(['id', ...found.languages.keys(), ...keysOfRows(paths[0]!, all)])]
  const { languages, roles, notes } = found
  async function* batches(): AsyncGenerator<TableRow[]> {
    yield all
  }
  return { columns, typed: false, unit: 'line', notes, languages, roles, batches }
}
