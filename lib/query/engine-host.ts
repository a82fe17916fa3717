// Where the browser finds the engine and a dataset's files. A published site has its own version of this module.
import { fileUrl } from '../dataset/links.ts'
import type { Dataset, StoredFile } from '../dataset/manifest.ts'
import { ENGINE_FILES, ENGINE_PATH } from './engine-files.ts'

export const WORKER_ADDRESS = `${ENGINE_PATH}/${ENGINE_FILES.worker}`

export const moduleAddress = async (): Promise<string> =>
  `${location.origin}${ENGINE_PATH}/${ENGINE_FILES.module}`

export const fileAddress = ({ name }: Dataset, file: StoredFile): string =>
  location.origin + fileUrl(name, file)
