import { extname } from 'node:path'
import { InputError } from '../base/errors.ts'
import { languageOfName } from './column-languages.ts'
import { type ReaderOptions, SEPARATORS, type TableFormat, tableFormatOf } from './formats.ts'
import { isColumnName } from './header.ts'
import { readText, startOf } from './lines.ts'

export type FileFormat = TableFormat | 'bars' | 'tmx' | 'xliff' | 'wmt' | 'zip' | 'text'

/** A file in a format that we do not read, with its name. */
export interface Unread {
  unread: string
}

const SNIFFED_LENGTH = 10_000
const BINARY =
  /\.(xls|ods|numbers|docx?|odt|pptx?|pdf|epub|tar|tgz|tar\.gz|7z|rar|bz2|xz|zst|arrow|feather|sqlite|db|pkl|mo|wav|mp[34]|flac|ogg|png|jpe?g|gif|webp)$/i
/** Files of line-aligned facts about a corpus, whose lines may hold tabs or JSON. */
export const SIDE_FILE = /\.(ids|docs|meta)(\.gz)?$/i

const XML_ROOT =
  /^\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>\s*)*<(?:\w+:)?([\w.-]+)[\s/>]/is
const XML_FORMATS = new Map<string, FileFormat>([
  ['tmx', 'tmx'],
  ['xliff', 'xliff'],
  ['dataset', 'wmt'],
])
const MARKUP: [name: string, ending: RegExp, start?: RegExp][] = [
  ['gettext PO', /\.pot?$/i, /^msgid ".*"\n(".*"\n)*msgstr /m],
  ['subtitles', /\.(srt|vtt|ass|ssa)$/i, /^WEBVTT|^\s*\d+\n\d\d:\d\d:\d\d[,.]\d+ -->/],
  ['HTML', /\.x?html?$/i, /^\s*<(!doctype html|html)[\s>]/i],
  ['SGML', /\.sgml?$/i, /^\s*<(src|ref|tst)set\s/i],
  ['RTF', /\.rtf$/i, /^\{\\rtf/],
  ['CoNLL', /\.conllu?$/i],
  ['YAML', /\.ya?ml$/i],
  ['LaTeX', /\.tex$/i, /^\s*\\documentclass/],
  ['localisation strings', /\.(properties|strings|ftl|ini)$/i],
]

function markupOf(name: string, start: string): FileFormat | Unread | undefined {
  const [markup] = MARKUP.find(([, ending, pattern]) => ending.test(name) || pattern?.test(start)) ?? []
  if (markup) return { unread: markup }
  const root = XML_ROOT.exec(start)?.[1]
  const isXml = /\.(xml|tmx|tbx|xlf|xliff|sdlxliff)$/i.test(name) || /^\s*<\?xml/.test(start)
  if (root === 'tmx' || root === 'xliff' || (isXml && XML_FORMATS.has(root ?? '')))
    return XML_FORMATS.get(root!)
  return isXml ? { unread: root ? `XML with the root <${root}>` : 'XML without a root element' } : undefined
}

/** A table is often saved as `.txt`. A file that is named for a language is that language's text, tabs and all. */
function layoutOf(name: string, start: string): FileFormat {
  if (SIDE_FILE.test(name) || languageOfName(extname(name).slice(1))) return 'text'
  const lines = start.split('\n').filter((line) => /\S/.test(line))
  const mostly = (mark: string | RegExp): boolean =>
    2 * lines.filter((line) => (typeof mark === 'string' ? line.includes(mark) : mark.test(line))).length >
    lines.length
  if (/^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(start)) return 'json'
  if (mostly(SEPARATORS.bars)) return 'bars'
  if (mostly(/\S\t/)) return 'tsv'
  const names = lines[0]?.replaceAll('"', '').split(/[,;|]/) ?? []
  return names.filter(isColumnName).length >= 2 && mostly(/[,;|]/) ? 'csv' : 'text'
}

/** What a file holds, by its name or else by its first lines. */
export async function classify(
  path: string,
  { encoding, separator }: ReaderOptions,
): Promise<FileFormat | Unread> {
  const named = /\.zip$/i.test(path) ? 'zip' : tableFormatOf(path)
  if (named) return named
  if (BINARY.test(path)) return { unread: extname(path) }
  // What cannot be read is refused if it comes to be used, which a folder's stray files do not.
  const start = await startOf(readText(path, { encoding }), SNIFFED_LENGTH).catch(() => undefined)
  if (start === undefined) return /\.tmx(\.gz)?$/i.test(path) ? 'tmx' : 'text'
  if (start.trim() === '') return 'text'
  const name = path.replace(/\.gz$/i, '')
  const markup = markupOf(name, start.slice(0, SNIFFED_LENGTH))
  return markup ?? (!separator ? layoutOf(name, start) : separator === 'none' ? 'text' : 'csv')
}

export function refuseUnread(path: string, { unread }: Unread): never {
  throw new InputError(
    `${path} is in a format that Hexapla does not read: ${unread}. Save it as a table (Parquet, JSON, CSV, TSV or xlsx), TMX, XLIFF or line-aligned text.`,
  )
}
