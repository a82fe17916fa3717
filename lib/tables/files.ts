import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { isFolder } from '../base/files.ts'
import { listed } from '../base/format.ts'
import { languageOfName } from '../input/column-languages.ts'
import { tableFormatOf } from '../input/formats.ts'

const NOT_DATA =
  /^([._~]|(readme|licen[cs]e|notice|citation|disclaimer)\b|(manifest|state|dataset_(dict|infos?))\.json$)|\.(md|py|pdf|ya?ml)$/i
const MAX_DEPTH = 8
const SPLIT = /(?:^|[^a-z])(train|test|dev|devtest|valid|validation|val)(?:set|ing)?(?![a-z])/

function isLanguageFile(path: string): boolean {
  return languageOfName(extname(path).slice(1)) !== undefined
}

function filesUnder(folder: string, depth = 0): string[] {
  if (depth > MAX_DEPTH) throw new InputError(`${folder} is more than ${MAX_DEPTH} folders deep.`)
  return readdirSync(folder)
    .filter((name) => !NOT_DATA.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .flatMap((name) =>
      isFolder(join(folder, name)) ? filesUnder(join(folder, name), depth + 1) : join(folder, name),
    )
}

/** A folder's tables, which Hugging Face keeps under `data/`; or, if it has none to speak of, its other files. */
function dataFilesOf(folder: string, notes: string[]): string[] {
  const inData = isFolder(join(folder, 'data')) ? filesUnder(join(folder, 'data')) : []
  const files = inData.length > 0 ? inData : filesUnder(folder)
  if (files.length === 0)
    throw new InputError(
      `${folder} holds no tables or text files. Markdown, PDF and hidden files do not count.`,
    )
  const [tables, texts] = [files.filter(tableFormatOf), files.filter((file) => !tableFormatOf(file))]
  const bytesOf = (paths: string[]): number => sum(paths, (path) => statSync(path).size)
  // A small table beside aligned texts is about them, as a file of scores is.
  const ofTexts =
    tables.length === 0 || (texts.filter(isLanguageFile).length > 1 && bytesOf(texts) > 10 * bytesOf(tables))
  const others = (ofTexts ? tables : texts).map((file) => basename(file))
  if (others.length > 0)
    notes.push(`Only the folder’s ${ofTexts ? 'text files' : 'tables'} were read, and not ${listed(others)}.`)
  // The first text is the one previewed, and English is most often the source.
  if (ofTexts) return texts.sort((a, b) => Number(b.endsWith('.en')) - Number(a.endsWith('.en')))
  if (new Set(tables.map(tableFormatOf)).size > 1) {
    throw new InputError(
      `${folder} holds tables in several formats, which may be copies or unrelated. Choose among ${listed(tables.map((file) => basename(file)))}.`,
    )
  }
  return tables
}

/** The files that the user means, with each folder replaced by its data. */
export function findFiles(paths: readonly string[], notes: string[]): string[] {
  const files = paths.flatMap((path) => (isFolder(path) ? dataFilesOf(path, notes) : path))
  const resolved = files.map((file) => resolve(file))
  const repeated = files.find((_, index) => resolved.indexOf(resolved[index]!) !== index)
  if (repeated) throw new InputError(`${repeated} is given twice.`)
  return files
}

/** The split that a file's name tells, or else its folder's: `dev.tsv`, `NAME-00000-of-00002.parquet`, `test/0.csv`. */
export function splitOf(path: string): string {
  const [name, folder] = [basename(path), basename(dirname(path)).toLowerCase()]
  const inFolder = SPLIT.exec(folder)?.[1] === folder ? folder : undefined
  return /^(\w+)-\d{5}-of-\d{5}/.exec(name)?.[1] ?? SPLIT.exec(name.toLowerCase())?.[1] ?? inFolder ?? 'train'
}

/** What to call a dataset: the name that its inputs share, or else the first one's. */
export function inputName(paths: readonly string[]): string {
  const first = resolve(paths[0]!)
  if (isFolder(first)) return basename(first)
  const stems = paths.map((path) =>
    basename(path)
      .replace(/\.gz$/i, '')
      .split(/(?=[.-])/)
      .slice(0, -1),
  )
  const shared = stems[0]!.findIndex((part, index) => stems.some((stem) => stem[index] !== part))
  return stems[0]!.slice(0, shared < 0 ? undefined : shared).join('') || basename(first).split('.')[0]!
}
