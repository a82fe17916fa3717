import { mkdir, writeFile } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { renderCard } from './card.ts'
import { contentHash } from './content-hash.ts'
import { Draft } from './draft.ts'
import {
  CARD_FILE,
  type Dataset,
  FORMAT_VERSION,
  type Manifest,
  MANIFEST_FILE,
  type Roles,
} from './manifest.ts'
import { UNSPECIFIED } from './options.ts'
import type { Column } from './parquet-writer.ts'
import { proposeRoles } from './roles.ts'
import { type Destination, writeFolder } from './staging.ts'

/** What a builder says of the dataset that it has written. */
export interface Description extends Pick<
  Manifest,
  'kind' | 'title' | 'description' | 'texts' | 'facets' | 'measures' | 'options' | 'inputs' | 'statistics'
> {
  /** By default, they go by the columns' names and languages. */
  roles?: Roles
  license?: string
  attribution?: string
  /** The card's sections on method and statistics, in Markdown. */
  card: string
}

/** Has `build` fill a draft, then adds the manifest and the card. The dataset appears whole or not at all. */
export async function createDataset(
  destination: Destination,
  indexColumns: readonly Column[],
  build: (draft: Draft) => Promise<Description>,
): Promise<Dataset> {
  const manifest = await writeFolder(destination, async (folder) => {
    await mkdir(join(folder, 'data'))
    const draft = new Draft(folder, indexColumns)
    const { card, kind, title, description, license, attribution, texts, roles, ...rest } = await build(draft)
    const files = draft.finish()
    if (files.shards.length === 0) throw new InputError('There are no rows to write.')
    const manifest: Manifest = {
      format: FORMAT_VERSION,
      kind,
      hash: contentHash(files),
      title,
      description,
      license: license || UNSPECIFIED,
      attribution: attribution || UNSPECIFIED,
      rows: sum(files.shards, (shard) => shard.rows),
      texts,
      roles:
        roles ??
        proposeRoles(
          texts,
          indexColumns.map(({ name }) => name),
        ),
      ...rest,
      ...files,
    }
    await writeFile(join(folder, CARD_FILE), renderCard(manifest, card))
    await writeFile(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`)
    return manifest
  })
  const folder = resolve(destination.folder)
  return { name: basename(folder), folder, manifest }
}
