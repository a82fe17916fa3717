import { SaxesParser } from 'saxes'
import { InputError } from '../base/errors.ts'
import { languageOfCode } from './column-languages.ts'
import { MAX_ROW_LENGTH, readRawText, refuseLongRow, type TextOptions } from './lines.ts'
import { type ColumnRole, firstRows, keysOfRows, type Source, type TableRow } from './source.ts'
import { Tally } from './tally.ts'

const MAX_DEPTH = 100
/** Inline elements whose content is the original format's markup, in TMX and XLIFF. Others wrap text. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut'])

export interface XmlElement {
  /** Without its namespace's prefix. */
  name: string
  attributes: Record<string, string | undefined>
  /** Empty for an element that lies outside every record. */
  children: (XmlElement | string)[]
  parent?: XmlElement
  line: number
}

/** Streams the elements with these names, each with all that it holds. No DTD is read, and no entity expanded. */
export async function* readRecords(
  path: string,
  names: readonly string[],
  options: TextOptions,
): AsyncGenerator<XmlElement[]> {
  const parser = new SaxesParser()
  const records: XmlElement[] = []
  let open: XmlElement | undefined
  let record: XmlElement | undefined
  let [depth, pending] = [0, 0]
  const refuse = (cause: string): never => {
    throw new InputError(`${path}, line ${parser.line}: ${cause}`)
  }
  const addText = (text: string): void => void (record && open!.children.push(text))
  parser.on('error', ({ message }) =>
    refuse(`this is not well-formed XML: ${message.replace(/^\d+:\d+: /, '')}`),
  )
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) refuse(`elements are nested past the limit of ${MAX_DEPTH} levels.`)
    const element = {
      name: name.slice(name.indexOf(':') + 1),
      attributes,
      children: [],
      parent: open,
      line: parser.line,
    }
    if (record) open!.children.push(element)
    else if (names.includes(element.name)) record = element
    open = element
  })
  parser.on('closetag', () => {
    if (open === record) {
      records.push(record!)
      record = undefined
    }
    open = open!.parent
    depth--
  })
  for await (const piece of readRawText(path, options)) {
    parser.write(piece)
    pending = records.length > 0 ? 0 : pending + piece.length
    if (pending > MAX_ROW_LENGTH) refuseLongRow(path, parser.line)
    yield records.splice(0)
  }
  parser.close()
}

export function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => typeof child !== 'string')
}

export function ancestorOf({ parent }: XmlElement, name: string): XmlElement | undefined {
  return parent && (parent.name === name ? parent : ancestorOf(parent, name))
}

/** A code in its usual form, or as it stands if it is not one that we know. */
export const languageOf = (code: string): string => languageOfCode(code) ?? code

/** What a reader of XML learns as it goes. */
export class XmlFindings {
  readonly languages = new Map<string, string>()
  readonly roles = new Map<string, ColumnRole>()
  readonly notes: string[] = []
  readonly tally = new Tally(this.notes)

  /** An element's text, without its inline codes. */
  textOf({ children }: XmlElement): string {
    let text = ''
    for (const child of children) {
      if (typeof child === 'string') text += child
      // XLIFF 2 spells out a character that XML forbids.
      else if (child.name === 'cp' && /^0*(10|[\da-f]?)[\da-f]{1,4}$/i.test(child.attributes.hex ?? ''))
        text += String.fromCodePoint(parseInt(child.attributes.hex!, 16))
      else {
        this.tally.add('Inline codes, left out of the text', child.line)
        if (!CODES.has(child.name)) text += this.textOf(child)
      }
    }
    return text
  }

  /** Adds a fact about a row. Several of one name go on lines of their own, and none takes a text's column. */
  addFact(values: TableRow['values'], typed: string, value: string): void {
    const name = this.languages.has(typed) || typed === '__proto__' ? `${typed}_2` : typed
    values[name] = Object.hasOwn(values, name) ? `${values[name] as string}\n${value}` : value
  }

  leaveOut({ name, line }: XmlElement): void {
    this.tally.add(`<${name}> elements, left out`, line)
  }
}

/** A table whose rows come from the records of one file. */
export async function xmlSource(
  path: string,
  names: readonly string[],
  options: TextOptions,
  rowsOf: (record: XmlElement, found: XmlFindings) => TableRow[],
): Promise<Source> {
  const found = new XmlFindings()
  async function* read(textOptions: TextOptions): AsyncGenerator<TableRow[]> {
    found.tally.start()
    for await (const records of readRecords(path, names, textOptions)) {
      const rows: TableRow[] = []
      for (const record of records) rows.push(...rowsOf(record, found))
      yield rows
    }
    found.tally.finish()
  }
  const columns = keysOfRows(path, await firstRows(read({ encoding: options.encoding })))
  const { languages, roles, notes } = found
  return { columns, typed: false, unit: 'line', notes, languages, roles, batches: () => read(options) }
}
