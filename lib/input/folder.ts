import { readdirSync, statSync } from 'node:fs'
import { basename, extname, join, relative } from 'node:path'
import { groupBy, sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { isFolder, isWithin } from '../base/files.ts'
import { listed } from '../base/format.ts'
import { classify, type FileFormat } from './classify.ts'
import { type LanguagePair, languageOfName } from './column-languages.ts'
import { pairOfPath } from './file-names.ts'
import type { TableOptions } from './source.ts'

const MAX_DEPTH = 8
const MAX_FILES = 100_000
const HIDDEN = /^(\.|~\$|__MACOSX$|_SUCCESS$|_(common_)?metadata$|Thumbs\.db$)/
const ABOUT_THE_DATA =
  /^(readme|licen[cs]e|notice|citation|disclaimer|copying)(\.(txt|cff|bib|rst))?$|^(manifest|state|dataset_(dict|infos?))\.json$|\.(md|py|sh)$/i

export interface InputFile {
  path: string
  format: FileFormat
}

/** A hidden folder is listed as one entry. */
function filesUnder(folder: string, depth = 0): string[] {
  if (depth > MAX_DEPTH) throw new InputError(`${folder} is more than ${MAX_DEPTH} folders deep.`)
  const paths = readdirSync(folder)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) && !HIDDEN.test(basename(path)) ? filesUnder(path, depth + 1) : path))
  if (paths.length > MAX_FILES) throw new InputError(`${folder} holds more than the limit of 100,000 files.`)
  return paths
}

const nameOfPair = (pair?: LanguagePair): string | undefined => pair && `${pair.from}-${pair.to}`

/** A small table beside aligned texts is about them, as a file of scores is. */
function prefersTexts(texts: readonly InputFile[], tables: readonly InputFile[]): boolean {
  const bytesOf = (files: readonly InputFile[]): number => sum(files, ({ path }) => statSync(path).size)
  const paired = texts.filter(({ path }) => pairOfPath(path))
  const named = texts.filter(({ path }) => languageOfName(extname(path).slice(1)))
  return (
    tables.length === 0 || paired.length > 1 || (named.length > 1 && bytesOf(texts) > 10 * bytesOf(tables))
  )
}

/** A folder's data: its tables or its line-aligned texts. The notes name each other file, and why it is left out. */
export async function dataFilesOf(
  folder: string,
  options: TableOptions,
  notes: string[],
): Promise<InputFile[]> {
  const all = filesUnder(folder)
  // Hugging Face keeps a dataset's rows there.
  const data = join(folder, 'data')
  const hasData = all.some((path) => path !== data && isWithin(path, data))
  const wanted = nameOfPair(options.languagePair)
  const leftOut: [reason: string, path: string][] = []
  const found: InputFile[] = []
  for (const path of all) {
    const pair = nameOfPair(pairOfPath(path))
    if (HIDDEN.test(basename(path))) leftOut.push(['hidden', path])
    else if (ABOUT_THE_DATA.test(basename(path))) leftOut.push(['not data', path])
    else if (hasData && !isWithin(path, data)) leftOut.push(['outside data/', path])
    else if (wanted && pair && pair !== wanted) leftOut.push(['of another language pair', path])
    else {
      const format = await classify(path, options)
      if (typeof format === 'string' && format !== 'zip') found.push({ path, format })
      else
        leftOut.push([
          format === 'zip'
            ? 'zips, which are read only by name'
            : `in a format that is not read (${format.unread})`,
          path,
        ])
    }
  }
  const [texts, tables] = [
    found.filter(({ format }) => format === 'text'),
    found.filter(({ format }) => format !== 'text'),
  ]
  const ofTexts = prefersTexts(texts, tables)
  for (const { path } of ofTexts ? tables : texts)
    leftOut.push([ofTexts ? 'tables beside line-aligned texts' : 'text files beside tables', path])
  const reasons = [...groupBy(leftOut, ([reason]) => reason)].map(
    ([reason, entries]) =>
      `Left out as ${reason}: ${listed(
        entries.map(([, path]) => relative(folder, path)),
        20,
      )}.`,
  )
  notes.push(...reasons)

  const pairs = [
    ...new Set(
      (wanted ? all : texts.map(({ path }) => path)).flatMap((path) => nameOfPair(pairOfPath(path)) ?? []),
    ),
  ]
  if (wanted ? pairs.length > 0 && !pairs.includes(wanted) : ofTexts && pairs.length > 1)
    throw new InputError(`${folder} holds the language pairs ${listed(pairs, 30)}. Choose one with --pair.`)
  if (found.length === 0)
    throw new InputError([`${folder} holds no tables or text files.`, ...reasons].join('\n'))
  // The first text is the source where nothing else tells, and English most often is.
  if (ofTexts) return texts.sort((a, b) => Number(b.path.endsWith('.en')) - Number(a.path.endsWith('.en')))
  if (new Set(tables.map(({ format }) => format)).size > 1) {
    throw new InputError(
      `${folder} holds tables in several formats, which may be copies or unrelated. Choose among ${listed(tables.map(({ path }) => relative(folder, path)))}.`,
    )
  }
  return tables
}
