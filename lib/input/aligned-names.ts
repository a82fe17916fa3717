// What the names of line-aligned files tell: which of them belong together, and each one's column.
import { basename, dirname } from 'node:path'
import { groupBy } from '../base/collections.ts'
import { SIDE_FILE } from './classify.ts'
import {
  columnOfLanguage,
  type LanguagePair,
  languageOfCode,
  languageOfName,
  pairOfName,
} from './column-languages.ts'
import { pairOfPath, splitOfPath } from './file-names.ts'
import type { ColumnRole } from './source.ts'

export interface AlignedText {
  path: string
  column: string
  language?: string
  role?: ColumnRole
}

/** WMT's folders. */
const FOLDER_ROLES: [RegExp, ColumnRole][] = [
  [/(^|[/\\])sources[/\\][^/\\]+$/, 'source'],
  [/(^|[/\\])references[/\\][^/\\]+$/, 'reference'],
  [/(^|[/\\])system-outputs[/\\]([^/\\]+[/\\])?[^/\\]+$/, 'system'],
]

const withoutEnding = (path: string): string => path.replace(/(\.txt)?(\.gz)?$/i, '')
/** The dot in `Claude-3.5` parts no words. */
const wordsOf = (path: string): string[] =>
  withoutEnding(path).split(/[/\\]|(?<!\d)\.|\.(?!\d)|_(?=[a-z]{2}$)/)
const stemOfMeta = (path: string): string | undefined => /^(.*\.)meta(\.gz)?$/i.exec(path)?.[1]

/** Drops the words with which all names begin, but never a name's last. */
function withoutSharedStart(names: readonly string[][]): string[][] {
  const shared = names[0]!.findIndex((word, index) =>
    names.some((other) => other[index] !== word || other.length === index + 1),
  )
  return names.map((words) => words.slice(shared))
}

/** Each file's column is what sets its name apart: `news.en` and `news.google.en` give `en` and `google_en`. */
function columnsOf(paths: readonly string[]): string[] {
  const names = paths.map((path) => basename(path))
  const areDistinct = (columns: string[]): boolean => new Set(columns).size === columns.length
  if (!areDistinct(names)) {
    const folders = withoutSharedStart(paths.map((path) => wordsOf(dirname(path)))).map((words) =>
      words.join('_'),
    )
    return areDistinct(folders)
      ? folders
      : withoutSharedStart(paths.map(wordsOf)).map((words) => words.join('_'))
  }
  // A name that ends in its pair, as `en-cs.txt` does, is the source's.
  const words = names
    .map(wordsOf)
    .map((all) => (pairOfName(all.at(-1)!) ? [...all, 'source'] : all).filter((word) => !pairOfName(word)))
  const columns = withoutSharedStart(words).map((name) => name.join('_'))
  return areDistinct(columns) ? columns : names
}

/** The texts of one set, with the source first where the names tell it. */
export function alignedTexts(paths: readonly string[], chosenPair?: LanguagePair): AlignedText[] {
  const texts = paths.filter((path) => !SIDE_FILE.test(path))
  // Beside a `.meta` file, as an export writes them, the names are the columns' own.
  const stem = paths.map(stemOfMeta).find(Boolean)
  if (stem && texts.every((path) => path.startsWith(stem)))
    return texts.map((path) => ({ path, column: withoutEnding(path.slice(stem.length)) }))
  const columns = texts.length > 0 ? columnsOf(texts) : []
  const described = texts.map((path, index): AlignedText => {
    const [namedPair, name] = [pairOfPath(path), columns[index]!]
    const pair = namedPair ?? chosenPair
    const last = wordsOf(basename(path)).at(-1)!
    const ofPair = [pair?.from, pair?.to].find((side) => side && side === languageOfCode(last))
    const own = ofPair ?? languageOfName(last)
    const isSource =
      /(^|_)(source|src)(_|$)/i.test(name) || (own !== undefined && own === pair?.from && name === last)
    const role =
      FOLDER_ROLES.find(([folder]) => namedPair && folder.test(path))?.[1] ??
      (isSource ? 'source' : undefined)
    const language = (role === 'system' ? undefined : own) ?? (role === 'source' ? pair?.from : namedPair?.to)
    const column =
      texts.length === 1 && !language ? 'text' : ofPair && name === last ? columnOfLanguage(name) : name
    return { path, column, language, role }
  })
  const rank = ({ role }: AlignedText): number => (role === 'source' ? 0 : role === 'system' ? 2 : 1)
  return described.sort((one, other) => rank(one) - rank(other))
}

/**
 * Text files are the columns of one table, unless they repeat the same columns in several splits: `test.en` with
 * `google.en` is a pair, while `train.en`, `train.fr`, `dev.en` and `dev.fr` are two splits.
 */
export function alignedSets(paths: readonly string[]): { paths: string[]; split?: string }[] {
  const stems = paths
    .flatMap((path) => stemOfMeta(path) ?? [])
    .sort((one, other) => other.length - one.length)
  const sets = [...groupBy(paths, (path) => stems.find((stem) => path.startsWith(stem)) ?? splitOfPath(path))]
  const shapes = sets.map(([, set]) =>
    alignedTexts(set)
      .map(({ column }) => column)
      .sort()
      .join(),
  )
  if (sets.every(([key], index) => key !== undefined && shapes[index] === shapes[0]))
    return sets.map(([, set]) => ({ paths: set, split: splitOfPath(set.find(stemOfMeta) ?? set[0]!) }))
  return [{ paths: [...paths] }]
}
