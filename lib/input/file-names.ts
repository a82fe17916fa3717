// What a file's name, and its folder's, tell of its rows.
import { basename, dirname, resolve, sep } from 'node:path'
import { isFolder } from '../base/files.ts'
import { type LanguagePair, pairOfName } from './column-languages.ts'

const SPLIT = /(?:^|[^a-z])(train|test|dev|devtest|valid|validation|val)(?:set|ing)?(?![a-z])/
/** Before a language, these are words rather than codes: `mt_en`, `to-fr`. */
const LEADING_WORD = /^((to|my)[_-]|(mt|no|id)_)/i

/** The split that a file's name tells, or else its folder's: `dev.tsv`, `NAME-00000-of-00002.parquet`, `test/0.csv`. */
export function splitOfPath(path: string): string | undefined {
  const [name, folder] = [basename(path), basename(dirname(path)).toLowerCase()]
  const inFolder = SPLIT.exec(folder)?.[1] === folder ? folder : undefined
  return /^(\w+)-\d{5}-of-\d{5}/.exec(name)?.[1] ?? SPLIT.exec(name.toLowerCase())?.[1] ?? inFolder
}

/** The split that a cell names. Null if it is no split's name, and undefined if it is blank. */
export function splitOfCell(cell: string): string | null | undefined {
  const split = cell.trim().toLowerCase()
  if (!/^\w*$/.test(split)) return null
  return split === 'training' ? 'train' : split || undefined
}

/** The pair in one of the parts of a name between its dots: `en-cs`, `wmt_en-de_test`, `en_to_fr`. */
export function pairInWord(word: string): LanguagePair | undefined {
  const parts = word.replace(/[_-]to[_-](?<=.{6})/, '-').split(/(?=[_-])/)
  for (let end = parts.length; end >= 2; end--) {
    for (let start = Math.max(0, end - 4); start <= end - 2; start++) {
      const name = parts.slice(start, end).join('').replace(/^[_-]/, '')
      const pair = LEADING_WORD.test(name) ? undefined : pairOfName(name)
      if (pair) return pair
    }
  }
}

/** The direction that a file's folder is named for, or that its own name holds. */
export function pairOfPath(path: string): LanguagePair | undefined {
  return pairOfName(basename(dirname(path))) ?? basename(path).split('.').map(pairInWord).find(Boolean)
}

/** The columns of Hive partitions, which are folders such as `lang=de`. */
export function partitionsOf(path: string): [name: string, value: string][] {
  return dirname(path)
    .split(sep)
    .flatMap((folder) =>
      /^\w+=[^=]*$/.test(folder) ? [...new URLSearchParams(folder.replace(/[+&]/g, encodeURIComponent))] : [],
    )
    .map(([name, value]) => [name, value === '__HIVE_DEFAULT_PARTITION__' ? '' : value])
}

/** What to call a dataset: the name that its inputs share, or else the first one's. A folder may hold several pairs. */
export function inputName(paths: readonly string[], pair?: string): string {
  const first = resolve(paths[0]!)
  if (isFolder(first))
    return pair && !basename(first).includes(pair) ? `${basename(first)}-${pair}` : basename(first)
  const stems = paths.map((path) =>
    basename(path)
      .replace(/(?<=\.\w+)\.zip$|\.gz$/i, '')
      .split(/(?=[.-])/)
      .slice(0, -1),
  )
  const shared = stems[0]!.findIndex((part, index) => stems.some((stem) => stem[index] !== part))
  return stems[0]!.slice(0, shared < 0 ? undefined : shared).join('') || basename(first).split('.')[0]!
}
