import type { Dataset } from '@/lib/dataset/manifest.ts'
import { type PublishedDataset, type Site, SITE_FILE } from '@/lib/registry/publish/site.ts'

let loaded: Site

export async function loadSite(): Promise<void> {
  const response = await fetch(SITE_FILE, { cache: 'no-cache' })
  if (!response.ok) throw new Error(`The host answered ${response.status} for ${SITE_FILE}.`)
  loaded = await response.json()
}

export const site = (): Site => loaded

export function published(name: string): PublishedDataset {
  const found = loaded.datasets.find((dataset) => dataset.name === name)
  if (!found) throw new Error(`This site has no dataset named ${name}.`)
  return found
}

/** Its folder is an address. */
export function datasetNamed(name: string): Dataset {
  const { manifest, address } = published(name)
  return { name, manifest, folder: new URL(address, location.href).href }
}
