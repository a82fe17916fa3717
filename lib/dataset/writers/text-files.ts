import { appendFileSync, createReadStream } from 'node:fs'
import { join } from 'node:path'
import { Zip, ZipDeflate } from 'fflate'
import { InputError } from '../../base/errors.ts'
import { plainValue, type Row } from '../../base/row.ts'
import { scratchFolder } from '../../base/scratch.ts'
import { withLanguageColumns } from '../../input/stated-languages.ts'
import { type ExportedTable, partsOf, textOfValue, type Writer } from './table.ts'

const FLUSH_LENGTH = 1 << 22
/** fflate writes no Zip64. */
const MAX_ZIP_BYTES = 2 ** 32 - 1

const endingOf = (column: string): string => `${column.replace(/[^\p{L}\p{M}\p{N} ._()[\]+-]/gu, '_')}.txt`

/**
 * Writes a file for each split and text, with a row on each line, and gives their names. A `.meta` file has the
 * other columns, as a JSON object on each line.
 */
export async function writeTextFiles(table: ExportedTable, folder: string, stem: string): Promise<string[]> {
  const endings = new Map(partsOf(table).texts.map(({ column }) => [column, endingOf(column)]))
  if (endings.size === 0) throw new InputError('Text files are for text, and this table has no text column.')
  if (new Set(endings.values()).size < endings.size)
    throw new InputError('Two columns would have the same file name. Export as Parquet or JSON Lines.')
  const { names, cellsOf } = withLanguageColumns(table)
  const waiting = new Map<string, string>()
  let length = 0
  const flush = (): void => {
    for (const [name, text] of waiting) {
      appendFileSync(join(folder, name), text)
      waiting.set(name, '')
    }
    length = 0
  }
  for await (const row of table.rows as AsyncIterable<Row>) {
    const start = /^\w+$/.test(textOfValue(row.split)) ? `${stem}.${row.split as string}` : stem
    const add = (ending: string, line: string): void => {
      const name = `${start}.${ending}`
      waiting.set(name, `${waiting.get(name) ?? ''}${line}\n`)
      length += line.length
    }
    for (const [column, ending] of endings) add(ending, textOfValue(row[column]).replace(/\r\n?|\n/g, ' '))
    const cells = cellsOf(row).map((cell, index) => [names[index]!, plainValue(cell)] as const)
    add('meta', JSON.stringify(Object.fromEntries(cells.filter(([name]) => !endings.has(name)))))
    if (length > FLUSH_LENGTH) flush()
  }
  flush()
  return [...waiting.keys()]
}

/** Line-aligned text files, in one archive. */
export const zip: Writer = {
  damageTo: (text) => (/[\r\n]/.test(text) ? 'have spaces in place of its line breaks' : undefined),
  async *write(table) {
    const { folder, remove } = scratchFolder()
    try {
      const ready: Uint8Array[] = []
      let size = 0
      const archive = new Zip((error, bytes) => {
        if (error) throw error
        ready.push(bytes)
      })
      for (const name of await writeTextFiles(table, folder, 'corpus')) {
        const entry = new ZipDeflate(name, { level: 1 })
        entry.mtime = '2000-01-01T12:00'
        archive.add(entry)
        for await (const bytes of createReadStream(join(folder, name)) as AsyncIterable<Buffer>) {
          if ((size += bytes.length) > MAX_ZIP_BYTES)
            throw new InputError('The text is over the limit of 4 GB for a zip. Export it as .txt files.')
          entry.push(bytes)
          yield* ready.splice(0)
        }
        entry.push(new Uint8Array(), true)
      }
      archive.end()
      yield* ready
    } finally {
      remove()
    }
  },
}
