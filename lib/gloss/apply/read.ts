import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isFolder, stemOf } from '../../base/files.ts'
import { classify } from '../../input/classify.ts'
import { readLines } from '../../input/lines.ts'
import type { Documents } from '../input/document.ts'
import { joined, readRows, refuseRepeatedIds } from '../input/read.ts'
import type { ColumnOptions } from '../input/table.ts'

const MARKDOWN = /\.(md|markdown)$/i

function markdownIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => MARKDOWN.test(name) && !/^(\.|readme\.)/i.test(name))
  return names.sort().map((name) => join(folder, name))
}

async function readFile(path: string, options: ColumnOptions): Promise<Documents> {
  if (isFolder(path) || (!MARKDOWN.test(path) && (await classify(path, options)) !== 'text'))
    return readRows([path], options, false)
  const [stem, lines] = [stemOf(path), await readLines(path, options)]
  const texts = MARKDOWN.test(path)
    ? [{ id: stem, english: lines.join('\n') }]
    : lines.map((english, index) => ({ id: `${stem}-${index + 1}`, english }))
  return { documents: texts.map((text) => ({ ...text, twi: '' })), skipped: [], notes: [], files: [path] }
}

/** A Markdown file is one document. A table has one in each row, and other text on each line, blank ones too. */
export async function readEnglish(paths: readonly string[], options: ColumnOptions): Promise<Documents> {
  const read: Documents[] = []
  for (const path of paths) {
    const markdown = isFolder(path) ? markdownIn(path) : []
    for (const file of markdown.length > 0 ? markdown : [path]) read.push(await readFile(file, options))
  }
  refuseRepeatedIds(joined(read).documents)
  return joined(read)
}
