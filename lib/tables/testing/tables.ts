import { groupBy, sum } from '../../base/collections.ts'
import type { Row } from '../../base/row.ts'
import type { Manifest } from '../../dataset/manifest.ts'
import { readRows } from '../../dataset/read.ts'
import { importFiles } from '../../index.ts'
import { openTable, type TableOptions } from '../../input/read.ts'
import { verifyDataset } from '../../registry/verify.ts'
import { collect } from '../../testing/collect.ts'
import { type Files, scratchFolder, writeFiles } from '../../testing/files.ts'
import { openWorkspace } from '../../workspace/workspace.ts'

export async function rowsOfFile(path: string, options?: TableOptions) {
  return (await collect((await openTable(path, options)).rows())).map(({ values }) => values)
}

export const rowsOf = (name: string, content: string | Uint8Array, options?: TableOptions) =>
  rowsOfFile(writeFiles({ [name]: content })[0]!, options)

export async function importPaths(files: string[], options = {}, workspace = openWorkspace(scratchFolder())) {
  const { data, summary } = await importFiles({ files, ...options }, { workspace })
  if (data.manifest.kind === 'table') await verifyDataset(data.folder, { workspace, progress() {} })
  return { dataset: data, manifest: data.manifest, summary, rows: await collect(readRows(data)) }
}

export const imported = (files: Files, options = {}) => importPaths(writeFiles(files), options)

export const withoutIds = (rows: Row[]) => rows.map(({ id: _, ...others }) => others)

export const languagesOf = ({ texts }: Manifest) =>
  Object.fromEntries(texts.map(({ column, language }) => [column, language]))

export const splitsOf = ({ shards }: Manifest) =>
  Object.fromEntries(
    [...groupBy(shards, ({ split }) => split)].map(([split, files]) => [
      split,
      sum(files, ({ rows }) => rows),
    ]),
  )
