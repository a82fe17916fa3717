// What `hexapla publish` writes, and the site's script reads.
import type { Manifest } from '../../dataset/manifest.ts'
import type { RatingsTable } from '../../ratings/tables.ts'

export const SITE_FILE = 'site.json'
export const ASSET_FOLDER = 'assets'
export const FILE_FOLDER = 'files'
/** The engine, gzipped here since many hosts would send all 18 MB. A host might unpack a `.gz`, or might not. */
export const PACKED_ENGINE = 'duckdb-1.28.0.bin'

export interface PublishedReport {
  title: string
  notes: string[]
  signature: string
  tables: RatingsTable[]
}

export interface PublishedDataset {
  name: string
  manifest: Manifest
  kind: { label: string; noun: string }
  card: string
  /** The address of the folder that holds its files: relative to the site, unless `isRemote`. */
  address: string
  isRemote: boolean
  reports: PublishedReport[]
}

export interface Site {
  /** The release that wrote it. This key tells a site from any other folder. */
  hexapla: string
  title: string
  datasets: PublishedDataset[]
}
