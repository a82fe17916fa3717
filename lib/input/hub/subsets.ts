// Which of a repository's files hold the rows, and of which split: https://huggingface.co/docs/hub/datasets-data-files-configuration
import { posix } from 'node:path'
import { z } from 'zod'
import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import { languageOfName } from '../column-languages.ts'
import { splitOfPath } from '../file-names.ts'
import { tableFormatOf } from '../formats.ts'
import type { HubAddress } from './address.ts'

/** Where the Hub keeps its own Parquet copy of a dataset, as SUBSET/SPLIT/0000.parquet. */
export const PARQUET_BRANCH = 'refs/convert/parquet'

const NOT_DATA =
  /(^|\/)(\.|__)|(^|\/)(readme|licen[cs]e|requirements|dataset_(infos?|dict)|config|manifest|state)\.\w+$/i
const OTHER_DATA = /\.(txt|tmx|xlf|xliff|xml|zip)$/i

const patterns = z.union([z.string(), z.array(z.string())])
const configSchema = z.looseObject({
  config_name: z.coerce.string(),
  default: z.boolean().nullish(),
  data_dir: z.string().nullish(),
  data_files: z.union([patterns, z.array(z.object({ split: z.coerce.string(), path: patterns }))]).nullish(),
})

type Config = z.output<typeof configSchema>

export interface DataFile {
  path: string
  split: string
}

export interface Subset {
  /** Undefined where the dataset has no more than one. */
  name?: string
  files: DataFile[]
  /** What else the card says of how to read them. */
  parameters: Record<string, unknown>
  notes: string[]
}

const GLOB: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]', '[!': '[^' }

function matching(paths: readonly string[], glob: string): string[] {
  const source = posix
    .normalize(glob)
    .replace(/\*\*\/?|\[!|[*?.+^$(){}|\\]/g, (mark) => GLOB[mark] ?? `\\${mark}`)
  const pattern = new RegExp(`^${source}$`)
  return paths.filter((path) => pattern.test(path) && (path === glob || !NOT_DATA.test(path)))
}

const isUnder = (path: string, folder = '.'): boolean =>
  `${path}/`.startsWith(posix.join(folder, '/').replace(/^\.\//, ''))

/** Without a card that names them: the commonest kind of table, or else texts, in the splits that their names tell. */
function guessFiles(paths: readonly string[], notes: string[]): DataFile[] {
  const candidates = paths.filter((path) => !NOT_DATA.test(path))
  const [tables] = [...groupBy(candidates.filter(tableFormatOf), tableFormatOf).values()].sort(
    (one, other) => other.length - one.length,
  )
  const texts = candidates.filter((path) => {
    const name = path.replace(/\.gz$/i, '')
    return (
      OTHER_DATA.test(name) || (!/\.(md|py|sh)$/.test(name) && languageOfName(posix.extname(name).slice(1)))
    )
  })
  const found = (tables ?? texts).map((path) => ({ path, split: splitOfPath(path) }))
  const kept = found.some(({ split }) => split) ? found.filter(({ split }) => split) : found
  const keptPaths = new Set(kept.map(({ path }) => path))
  const others = candidates.filter((path) => !keptPaths.has(path))
  if (others.length > 0) notes.push(`The card names no data files. Left out: ${listed(others)}.`)
  return kept.map(({ path, split = 'train' }) => ({
    path,
    split: split.replace(/^(dev|val|valid)$/, 'validation'),
  }))
}

function filesOf(config: Config, paths: readonly string[], notes: string[], isWhole: boolean): DataFile[] {
  const folder = config.data_dir ?? '.'
  if (!config.data_files)
    return guessFiles(
      paths.filter((path) => isUnder(path, folder)),
      notes,
    )
  return [config.data_files].flat().flatMap((entry) => {
    const { split, path } = typeof entry === 'string' ? { split: 'train', path: entry } : entry
    const found = new Set([path].flat().flatMap((glob) => matching(paths, posix.join(folder, glob))))
    if (found.size === 0 && isWhole)
      notes.push(`The card names ${listed([path].flat())} for ${split}, but there is no such file.`)
    return [...found].map((file) => ({ path: file, split }))
  })
}

function convertedConfigs(paths: readonly string[]): Config[] {
  const folders = new Set(
    paths.filter((path) => /^[^/]+\/[^/]+\/[^/]+\.parquet$/.test(path)).map(posix.dirname),
  )
  return [...groupBy([...folders], posix.dirname)].map(([name, own]) => ({
    config_name: name,
    // A large split goes on in `train-part1`. One that was cut short is `partial-train`, and keeps that name.
    data_files: own.map((folder) => ({
      split: posix.basename(folder).replace(/-part\d+$/, ''),
      path: `${folder}/*.parquet`,
    })),
  }))
}

function chooseConfig(
  configs: readonly Config[],
  { repo, config }: HubAddress,
  pair?: string,
): Config | undefined {
  const named = (name?: string): Config | undefined => configs.find(({ config_name }) => config_name === name)
  if (configs.length === 0 && (config ?? 'default') === 'default') return undefined
  const chosen = config
    ? named(config)
    : ((configs.length === 1 ? configs[0] : undefined) ??
      named(pair) ??
      named(pair?.split('-').reverse().join('-')) ??
      configs.find((candidate) => candidate.default) ??
      named('default'))
  if (chosen) return chosen
  const names = listed(
    configs.map(({ config_name }) => config_name),
    50,
  )
  if (!names) throw new InputError(`${repo} has no subsets, so leave out --config.`)
  throw new InputError(
    `${repo} has ${config ? `no subset "${config}", but` : 'the subsets'} ${names}. Choose one with --config.`,
  )
}

function refuseScript(paths: readonly string[], { repo }: HubAddress): void {
  const script = `${posix.basename(repo)}.py`
  if (!paths.includes(script)) return
  throw new InputError(
    `${repo} is made by a script, ${script}, and Hexapla runs no dataset’s code. If the Hub has converted it, import hf://datasets/${repo}@${PARQUET_BRANCH}. A data file in it can be imported by its own address.`,
  )
}

/** `declared` is the `configs` of the card. A subset that is named for `pair` is chosen by it. */
export function chooseSubset(
  all: readonly string[],
  declared: unknown,
  address: HubAddress,
  pair?: string,
): Subset {
  const { repo, path, revision } = address
  const paths = all.filter((file) => isUnder(file, path))
  if (path && paths.length === 0) throw new InputError(`${repo} has no file or folder ${path}.`)
  const parsed = z
    .array(configSchema)
    .safeParse(revision === PARQUET_BRANCH ? convertedConfigs(all) : (declared ?? []))
  if (!parsed.success && !path)
    throw new InputError(
      `The card of ${repo} has "configs" in a form that is not understood. Give the address of a file or a folder in it.`,
    )
  const configs = parsed.data ?? []
  const offered = path ? configs.filter((config) => filesOf(config, paths, [], false).length > 0) : configs
  const config = chooseConfig(offered, address, pair)
  if (!config?.data_files && !path) refuseScript(all, address)

  const notes: string[] = []
  const files = config ? filesOf(config, paths, notes, !path) : guessFiles(paths, notes)
  if (files.length === 0)
    throw new InputError([`${repo} holds no tables or text files that Hexapla reads.`, ...notes].join('\n'))
  const name = configs.length > 1 ? config?.config_name : undefined
  if (name && offered.length > 1 && !address.config)
    notes.push(`This is the subset ${name}, one of ${configs.length}. --config chooses another.`)
  const parameters = Object.entries(config ?? {}).filter(([key]) => !(key in configSchema.shape))
  return { name, files, parameters: Object.fromEntries(parameters), notes }
}
