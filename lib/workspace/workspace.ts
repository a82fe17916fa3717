import { join, resolve } from 'node:path'

export const DEFAULT_WORKSPACE = 'hexapla-data'

/** Where datasets and everything that people enter are kept. Folders are made when first written to. */
export interface Workspace {
  root: string
  datasets: string
  database: string
  cache: string
}

/** `serve` hands its workspace to the app through HEXAPLA_DATA. */
export function openWorkspace(folder = process.env.HEXAPLA_DATA ?? DEFAULT_WORKSPACE): Workspace {
  const root = resolve(folder)
  return {
    root,
    datasets: join(root, 'datasets'),
    database: join(root, 'hexapla.sqlite'),
    cache: join(root, 'cache'),
  }
}
