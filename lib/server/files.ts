import { readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import { dirname, extname, join, normalize } from 'node:path'
import { unescape } from 'node:querystring'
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
const ASSET_PATH = '/_next/static/'
const assetFolder = join(import.meta.dirname, '../../.next/static')

const COMPRESSIBLE: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.wasm': 'application/wasm',
}
const gzipped = new Map<string, Promise<Buffer>>()
let assets: Set<string> | undefined

/** The path of one of the built app's scripts, styles or fonts. In development, Next makes them on request. */
function assetAt(pathname: string): string | undefined {
  if (!pathname.startsWith(ASSET_PATH) || process.env.NODE_ENV === 'development') return undefined
  assets ??= new Set(readdirSync(assetFolder, { recursive: true, encoding: 'utf8' }))
  const path = unescape(pathname.slice(ASSET_PATH.length))
  return assets.has(normalize(path)) && extname(path) ? path : undefined
}

async function locate(
  workspace: Workspace,
  pathname: string,
): Promise<[root: string, path: string] | undefined> {
  const asset = assetAt(pathname)
  if (asset) return [assetFolder, asset]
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
  return pathname.startsWith('/files/') || pathname.startsWith('/engine/') || assetAt(pathname) !== undefined
}

/**
 * Serves Parquet files, the query engine and the app's assets, with ranges. This bypasses Next, which drops
 * Content-Length from a route's answer, so that DuckDB would download each file whole, and compresses an asset anew
 * for each request.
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
  const audience = root === assetFolder ? 'public' : 'private'
  response.setHeader('Cache-Control', `${audience}, max-age=31536000, immutable`)
  const type = [assetFolder, engineFolder].includes(root) && COMPRESSIBLE[extname(path)]
  if (type) response.setHeader('Vary', 'Accept-Encoding')
  if (type && wantsGzip(request)) {
    const file = join(root, path)
    if (!gzipped.has(file))
      gzipped.set(
        file,
        readFile(file).then((bytes) => promisify(gzip)(bytes)),
      )
    const body = await gzipped.get(file)!
    const headers = { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Content-Length': body.length }
    return void response.writeHead(200, headers).end(body)
  }
  if (path.endsWith('.parquet')) response.setHeader('Content-Type', 'application/octet-stream')
  send(request, encodeURI(path), { root }).pipe(response)
}
