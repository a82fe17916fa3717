import { unescape } from 'node:querystring'
import type { Link } from '../workspace/links.ts'
import { listReaders, sharedWith } from '../workspace/readers.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** The gate names a reader's link to the pages in this header, and drops any that a request brings. */
export const READER_HEADER = 'x-hexapla-reader'

/** The owner's paths that show one dataset and nothing else. A new route is closed to readers until it is here. */
const OF_ONE_DATASET = [
  /^\/datasets\/([^/]+)(?:\/[^/]+)?$/,
  /^\/api\/datasets\/([^/]+)\/(?:document|export|glossary|row|samples|search|terms|texts)$/,
  /^\/files\/([^/]+)\//,
]

/** The readers' links that cover a request for one of the owner's paths, revoked ones included. */
export function readersOf(workspace: Workspace, method: string | undefined, pathname: string): Link[] {
  if (method !== 'GET' && method !== 'HEAD') return []
  if (pathname.startsWith('/engine/')) return listReaders(workspace)
  const name = OF_ONE_DATASET.map((pattern) => pattern.exec(pathname)?.[1]).find(Boolean)
  if (!name) return []
  return listReaders(workspace).filter(({ id }) => sharedWith(workspace, id).includes(unescape(name)))
}
