import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { knownLanguageName } from '../base/languages.ts'
import { UNSPECIFIED } from '../dataset/options.ts'
import { languageOfName } from '../input/column-languages.ts'
import { CHAIN_METADATA, UN_LANGUAGES } from './columns.ts'
import { type CorpusDocument, UN_BODIES } from './documents.ts'
import type { ChainOptions } from './options.ts'

/** The files that share one prefix. */
export interface CorpusFiles {
  prefix: string
  /** Each file's path by its extension, in lower case. */
  files: Map<string, string>
}

export interface Identity {
  name: string
  isUnCorpus: boolean
  organization: string
  idPrefix: string
  languages: string[]
}

const IDS = /\.(ids|docs)$/i

function prefixInFolder(folder: string): string {
  const sets = readdirSync(folder).filter((name) => IDS.test(name) && !name.startsWith('.'))
  if (sets.length === 0)
    throw new InputError(`${folder} holds no .ids file, which names each line's document.`)
  const prefixes = [...new Set(sets.map((name) => join(folder, name.replace(IDS, ''))))]
  if (prefixes.length > 1)
    throw new InputError(`${folder} holds several corpora. Name one: ${listed(prefixes)}.`)
  return prefixes[0]!
}

/** Takes a prefix, a folder that holds one set of files, or any one file of the set. */
export function findCorpus(path: string): CorpusFiles {
  let prefix = path.replace(/\.$/, '')
  if (existsSync(path) && !existsSync(`${path}.ids`) && !existsSync(`${path}.docs`)) {
    prefix = statSync(path).isDirectory() ? prefixInFolder(path) : path.replace(/\.[^./\\]+$/, '')
  }
  const [folder, start] = [dirname(prefix), `${basename(prefix)}.`]
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(start)) : []
  return {
    prefix,
    files: new Map(names.sort().map((name) => [name.slice(start.length).toLowerCase(), join(folder, name)])),
  }
}

/** A language's file may spell it otherwise, as `.eng` does, and WMT's ids are `.docs`. */
export function fileOf({ prefix, files }: CorpusFiles, extension: string, advice = ''): string {
  const synonym = [...files.keys()].find((other) =>
    extension === 'ids' ? other === 'docs' : languageOfName(other) === extension,
  )
  const path = files.get(extension.toLowerCase()) ?? files.get(synonym ?? '')
  if (!path || !statSync(path).isFile())
    throw new InputError(`There is no file ${prefix}.${extension}.${advice}`)
  return path
}

function looksLikeUnCorpus(corpus: CorpusFiles, documents: readonly CorpusDocument[]): boolean {
  if (!documents[0]?.year) return false
  const bodies = new Set(UN_BODIES.values())
  const fromUnBodies = documents.filter(({ domain }) => bodies.has(domain)).length
  return fromUnBodies > documents.length / 2 || UN_LANGUAGES.every((language) => corpus.files.has(language))
}

function languagesFound({ files }: CorpusFiles): string[] {
  // "bak" is Bashkir's three-letter code, but far more often a backup.
  const found = [...files.keys()].filter(
    (code) =>
      code !== 'bak' && (knownLanguageName(code) ?? languageOfName(code)) && languageOfName(code) !== 'en',
  )
  return [...UN_LANGUAGES.filter((code) => found.includes(code)), ...found]
}

/** Whose corpus this is and which languages it has: as the options say, or else as its ids and files show. */
export function identify(
  corpus: CorpusFiles,
  documents: readonly CorpusDocument[],
  options: Omit<ChainOptions, 'tiers'>,
): Identity {
  const isUnCorpus = !options.corpusName && looksLikeUnCorpus(corpus, documents)
  const languages = [
    ...new Set([
      'en',
      ...(options.languages ?? (isUnCorpus ? UN_LANGUAGES : languagesFound(corpus))).filter(
        (code) => languageOfName(code) !== 'en',
      ),
    ]),
  ]
  for (const language of languages) {
    if (language === 'ids') throw new InputError('--languages: "ids" is not a language.')
    if (language in CHAIN_METADATA) {
      throw new InputError(
        `The language "${language}" would clash with the column of that name. Rename its file (Indonesian is also "ind").`,
      )
    }
    fileOf(corpus, language, ' To build with other languages, name them with --languages.')
  }
  if (languages.length < 2) {
    throw new InputError(
      `${corpus.prefix} has no file for a language other than English. Name one with --languages.`,
    )
  }
  const fileName = basename(corpus.prefix)
  const initials = isUnCorpus ? 'UN' : fileName.toUpperCase().replace(/[^A-Z0-9]+/g, '')
  return {
    name: options.corpusName || (isUnCorpus ? 'the United Nations Parallel Corpus v1.0' : fileName),
    isUnCorpus,
    organization: options.organization || (isUnCorpus ? 'United Nations' : UNSPECIFIED),
    idPrefix: options.idPrefix?.replace(/-$/, '') ?? (initials ? `${initials}-CHAIN` : 'CHAIN'),
    languages,
  }
}
