// What belongs to a workspace, or to files on a disk. A site has neither.
import type { StoredFile } from '@/lib/dataset/manifest.ts'
import type { Corrections } from '@/lib/gloss/review/state.ts'

const nothing = (): undefined => undefined

export {
  nothing as ChunkDrops,
  nothing as DatasetActions,
  nothing as NewCampaignLink,
  nothing as ShareButton,
  nothing as openWorkspace,
  nothing as refuseIfDamaged,
  nothing as writeExport,
  nothing as writeTextExport,
}

/** Everyone is a reader. */
export const currentReader = async (): Promise<string> => 'anyone'

export const readCorrections = async (): Promise<Corrections> => new Map()

export const unprovenShards = async (): Promise<StoredFile[]> => []
