import { existsSync } from 'node:fs'
import { cp, readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { sum } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { counted, formatBytes, listed } from '../../base/format.ts'
import { VERSION } from '../../base/version.ts'
import { contentHash } from '../../dataset/content-hash.ts'
import { CARD_FILE, type Dataset, storedFiles } from '../../dataset/manifest.ts'
import { openDataset } from '../../dataset/open.ts'
import { refuseIfDamaged } from '../../dataset/verify.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { kindNamed } from '../kinds.ts'
import { folderAddress } from './address.ts'
import { checkSiteFolder, writeSite } from './folder.ts'
import { evaluationReports, ratingReports } from './reports.ts'
import { FILE_FOLDER, type PublishedDataset } from './site.ts'
import type { PublishOptions } from './task.ts'

export interface Publication {
  folder: string
  datasets: { name: string; address: string; reports: string[] }[]
}

async function describe(
  workspace: Workspace,
  dataset: Dataset,
  { evaluation, ratings }: PublishOptions,
  remote?: string,
): Promise<PublishedDataset> {
  const { name, folder, manifest } = dataset
  const { label, noun } = kindNamed(manifest.kind)
  return {
    name,
    // The other options, and the inputs, can name files on this machine.
    manifest: { ...manifest, options: { tiers: manifest.options.tiers }, inputs: [] },
    kind: { label, noun },
    card: await readFile(join(folder, CARD_FILE), 'utf8').catch(() => manifest.description),
    // With the checksums in the path, no cache mixes two builds.
    address: remote ?? `${FILE_FOLDER}/${contentHash(manifest)}-${manifest.index.xxh3}/`,
    isRemote: remote !== undefined,
    reports: [
      ...(evaluation ? await evaluationReports(workspace, dataset) : []),
      ...(ratings && existsSync(workspace.database) ? ratingReports(workspace, dataset) : []),
    ],
  }
}

function lineOf(
  { name, manifest, address, isRemote, reports }: PublishedDataset,
  asksForReports: boolean,
): string {
  const size = formatBytes(sum(storedFiles(manifest), ({ bytes }) => bytes))
  const titles = listed(reports.map(({ title }) => title))
  const added = asksForReports ? `; ${titles ? `reports: ${titles}` : 'it has no reports to add'}` : ''
  return `- ${name}: ${size}, ${isRemote ? `read from ${address}` : 'in the site'}${added}`
}

export async function publish(
  options: PublishOptions,
  { workspace, progress }: TaskContext,
): Promise<TaskResult<Publication>> {
  const datasets = await Promise.all(options.folders.map(openDataset))
  const repeated = datasets.find(
    ({ name }, index) => datasets.findIndex((other) => other.name === name) < index,
  )
  if (repeated)
    throw new InputError(`Two of the datasets are named ${repeated.name}. Rename one, or leave it out.`)
  const remotes = options.dataUrl.map(folderAddress)
  if (remotes.length > 0 && remotes.length !== datasets.length)
    throw new InputError(
      `--data-url needs one address for each dataset, in order: ${datasets.length}, not ${remotes.length}.`,
    )
  const folder = resolve(options.out ?? join(workspace.root, 'sites', options.name))
  checkSiteFolder(
    folder,
    options.overwrite,
    datasets.map((dataset) => dataset.folder),
  )

  const published: PublishedDataset[] = []
  for (const [done, dataset] of datasets.entries()) {
    progress({ stage: 'Reading the datasets', done, total: datasets.length })
    published.push(await describe(workspace, dataset, options, remotes[done]))
  }
  const copies = published.flatMap(({ manifest, address, isRemote }, index) =>
    isRemote ? [] : storedFiles(manifest).map((file) => ({ dataset: datasets[index]!, file, address })),
  )
  await writeSite(folder, { hexapla: VERSION, title: options.title, datasets: published }, async (draft) => {
    for (const [done, { dataset, file, address }] of copies.entries()) {
      progress({ stage: 'Copying the data', done, total: copies.length })
      await cp(join(dataset.folder, file.path), join(draft, address, file.path), { dereference: true })
      await refuseIfDamaged(dataset, [file])
    }
  })
  return {
    summary: [
      `A site of ${counted(published.length, 'dataset')} is in ${folder}. Put that folder on any file host.\n`,
      ...published.map((dataset) => lineOf(dataset, options.evaluation || options.ratings)),
    ].join('\n'),
    data: {
      folder,
      datasets: published.map(({ name, address, reports }) => ({
        name,
        address,
        reports: reports.map(({ title }) => title),
      })),
    },
  }
}
