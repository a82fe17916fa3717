import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatBytes, listed } from '../base/format.ts'
import type { OnProgress } from '../base/progress.ts'
import { CARD_FILE } from '../dataset/manifest.ts'
import { SEPARATORS, tableFormatOf } from '../input/formats.ts'
import { type HubAddress, hubEndpoint, isAddress, parseAddress } from '../input/hub/address.ts'
import type { DataFile } from '../input/hub/subsets.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { ImportOptions } from './options.ts'

const MAX_PREVIEW_BYTES = 30_000_000
/** These say nothing of how a file is read, or are applied. */
const KNOWN_PARAMETERS = ['description', 'version', 'features', 'sep', 'delimiter']

/** A dataset on the Hub, as an import of files that are yet to be downloaded. */
export interface HubImport {
  /** The given ones, with the files' places in the cache. */
  options: ImportOptions
  name: string
  description: string
  /** For the manifest: what imports the same rows again. */
  origin: { hub: string; config?: string }
  card?: string
  notes: string[]
  bytes: number
  splitOf(path: string): string | undefined
  download(progress?: OnProgress): Promise<void>
}

function addressOf(options: ImportOptions, endpoint: string): HubAddress {
  if (options.files.length > 1)
    throw new InputError('Import a dataset from the Hub by itself, without other files.')
  const address = parseAddress(options.files[0]!, endpoint)
  for (const key of ['revision', 'config', 'split'] as const) {
    if (address[key] && options[key] && address[key] !== options[key])
      throw new InputError(
        `The address says "${address[key]}", but --${key} says "${options[key]}". Leave one out.`,
      )
    address[key] ??= options[key]
  }
  return address
}

/** For a single file, as for one on disk, the split is a name to give its rows. */
function inSplit(files: DataFile[], { repo, path, split }: HubAddress): DataFile[] {
  if (!split || path === files[0]!.path) return files
  const chosen = files.filter((file) => file.split === split || splitName(file) === split)
  if (chosen.length > 0) return chosen
  throw new InputError(`${repo} has no split "${split}", but ${listed([...new Set(files.map(splitName))])}.`)
}

const splitName = ({ split }: DataFile): string => split.replace(/\W/g, '_')

/** Undefined where the inputs are files. `pick` narrows the data files. */
export async function findOnHub(
  options: ImportOptions,
  { cache }: Workspace,
  pick = (files: DataFile[]): DataFile[] => files,
): Promise<HubImport | undefined> {
  if (!options.files.some(isAddress)) {
    if (options.config ?? options.revision)
      throw new InputError('--config and --revision are for a dataset on the Hub.')
    return undefined
  }
  const endpoint = hubEndpoint()
  const address = addressOf(options, endpoint)
  // Loaded only here, so that an import of files does not wait for them.
  const [{ hubClient }, { openSnapshot }, { chooseSubset, PARQUET_BRANCH }, { proxyAgent }] =
    await Promise.all([
      import('../input/hub/client.ts'),
      import('../input/hub/snapshot.ts'),
      import('../input/hub/subsets.ts'),
      import('../models/http.ts'),
    ])
  const client = hubClient(address, endpoint, await proxyAgent())
  const snapshot = await openSnapshot(client, address, cache)
  const subset = chooseSubset(snapshot.paths, snapshot.configs, address, options.pair)
  const chosen = inSplit(subset.files, address)
  const files = pick(chosen)
  const paths = files.map(({ path }) => path)
  const splits = new Map(files.map((file) => [snapshot.localPath(file.path), splitName(file)]))
  if (splits.size < files.length)
    throw new InputError(`${address.repo} has a file in two splits. Choose one with --split.`)

  const { repo, revision, path } = address
  // The Hub's Parquet copy has no card.
  const withCard = revision === PARQUET_BRANCH ? await openSnapshot(client, { repo }, cache) : snapshot
  const card = withCard.paths.includes(CARD_FILE) ? withCard.localPath(CARD_FILE) : undefined
  const { sep, delimiter = sep } = subset.parameters
  const separator = Object.entries(SEPARATORS).find(
    ([, mark]) => mark === delimiter,
  )?.[0] as ImportOptions['separator']
  const unapplied = Object.keys(subset.parameters).filter((key) => !KNOWN_PARAMETERS.includes(key))
  const size = formatBytes(snapshot.bytesOf(chosen.map((file) => file.path)))
  return {
    options: {
      ...options,
      files: [...splits.keys()],
      separator: options.separator ?? separator,
      split: path === paths[0] ? options.split : address.split && splitName(files[0]!),
    },
    name: [repo.split('/').at(-1), subset.name ?? []].flat().join('-'),
    description: `${repo}${subset.name ? ` (${subset.name})` : ''} on the Hugging Face Hub`,
    origin: { hub: `hf://datasets/${repo}@${snapshot.commit}${path ? `/${path}` : ''}`, config: subset.name },
    card,
    notes: [
      `From ${repo} at commit ${snapshot.commit.slice(0, 7)}: ${counted(chosen.length, 'file')}, ${size}.`,
      ...subset.notes,
      ...(unapplied.length > 0 ? [`The card’s settings for ${listed(unapplied)} are not applied.`] : []),
    ],
    bytes: snapshot.bytesOf(paths),
    splitOf: (local) => splits.get(local),
    async download(progress) {
      await snapshot.download(paths, progress)
      if (card) await withCard.download([CARD_FILE])
    },
  }
}

/** Downloads the first table of each split, for a preview. Line-aligned texts are only read together. */
export async function sampleOnHub(
  options: ImportOptions,
  workspace: Workspace,
): Promise<HubImport | undefined> {
  const hub = await findOnHub(options, workspace, (files) =>
    [...groupBy(files, splitName).values()].flatMap((own) => (tableFormatOf(own[0]!.path) ? own[0]! : own)),
  )
  if (hub && hub.bytes > MAX_PREVIEW_BYTES)
    throw new InputError(
      `${hub.notes[0]} That is too much to download for a preview, but it can be imported. A small split, chosen with --split, has a preview.`,
    )
  await hub?.download()
  return hub
}
