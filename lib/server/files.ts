import { readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import send from 'send'
import { storedFiles } from '../dataset/manifest.ts'
import { ENGINE_FILES, ENGINE_PATH } from '../query/engine-files.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { isLoopback } from './address.ts'
import { findDataset } from './datasets.ts'

const DATASET_FILE = /^\/files\/([^/]+)\/([0-9a-f]+)\/(.+)$/
const engineFolder = dirname(createRequire(import.meta.url).resolve('@duckdb/duckdb-wasm'))
let gzippedEngine: Promise<Buffer> | undefined

async function locate(
  workspace: Workspace,
  pathname: string,
): Promise<[root: string, path: string] | undefined> {
  const engineFile = Object.values(ENGINE_FILES).find((file) => pathname === `${ENGINE_PATH}/${file}`)
  if (engineFile) return [engineFolder, engineFile]
  const [, name, xxh3, path] = DATASET_FILE.exec(pathname) ?? []
  const dataset = name
    ? await findDataset(workspace, decodeURIComponent(name)).catch(() => undefined)
    : undefined
  const file =
    dataset && storedFiles(dataset.manifest).find((stored) => stored.path === path && stored.xxh3 === xxh3)
  return file && [dataset.folder, file.path]
}

/** A quarter of the size, for a browser on another machine. On this one, compressing would only add a wait. */
function wantsGzip({ headers: { host = '', 'accept-encoding': accepted = '' } }: IncomingMessage): boolean {
  return accepted.includes('gzip') && !isLoopback(host.replace(/:\d+$/, ''))
}

export function isFileRequest(pathname: string): boolean {
  return pathname.startsWith('/files/') || pathname.startsWith('/engine/')
}

/**
 * Serves Parquet files and the query engine, with ranges. This bypasses Next, which drops Content-Length from
 * a route's answer: DuckDB would then download each file whole.
 */
export async function serveFile(
  workspace: Workspace,
  pathname: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const found = await locate(workspace, pathname)
  if (!found)
    return void response.writeHead(404).end('No such file. The dataset may have been rebuilt or deleted.')
  const [root, path] = found
  response.setHeader('Cache-Control', 'private, max-age=31536000, immutable')
  if (root === engineFolder && path === ENGINE_FILES.module && wantsGzip(request)) {
    const body = await (gzippedEngine ??= readFile(join(root, path)).then((bytes) => promisify(gzip)(bytes)))
    return void response
      .writeHead(200, { 'Content-Type': 'application/wasm', 'Content-Encoding': 'gzip' })
      .end(body)
  }
  if (path.endsWith('.parquet')) response.setHeader('Content-Type', 'application/octet-stream')
  send(request, path, { root }).pipe(response)
}
