import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { codeOf, InputError, messageOf } from '../base/errors.ts'
import { addDemoIfNew } from '../registry/demos.ts'
import { startBackground } from '../workspace/background/pool.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { admit, type Gate } from './access.ts'
import { hostNamesOf, localOrigin, networkOrigin, parsePublicUrl } from './address.ts'
import { isDelivery, takeDelivery } from './deliveries.ts'
import { isFileRequest, serveFile } from './files.ts'
import { startJobs } from './jobs/start.ts'
import { lockWorkspace } from './lock.ts'
import { ownerToken } from './owner-token.ts'
import { setSecurityHeaders } from './security-headers.ts'

const PACKAGE_ROOT = join(import.meta.dirname, '..', '..')

export interface ServeOptions {
  workspace: Workspace
  port: number
  host: string
  demo: boolean
  /** The folders that jobs may read, beside the workspace. */
  allow?: string[]
  /** The address by which people reach the server, where that is a proxy's or a name in DNS. */
  publicUrl?: string
}

export interface Serving {
  /** Opens the app as its owner. */
  link: string
  /** Where other machines reach the server, if they can. */
  sharedOrigin: string | undefined
}

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>

const dev = process.env.NODE_ENV === 'development'

async function startApp(workspace: Workspace): Promise<Handler> {
  if (!dev && !existsSync(join(PACKAGE_ROOT, '.next', 'BUILD_ID'))) {
    throw new InputError('The app has not been built. Run `npm run build` first.')
  }
  Object.assign(process.env, { HEXAPLA_DATA: workspace.root, NEXT_TELEMETRY_DISABLED: '1' })
  const next = createRequire(import.meta.url)('next') as typeof import('next').default
  const app = next({ dir: PACKAGE_ROOT, dev, webpack: true, quiet: !dev })
  // Next reports on loading its config even when told to be quiet, and the link must be the first line printed.
  const { log } = console
  console.log = () => {}
  await app.prepare().finally(() => (console.log = log))
  return app.getRequestHandler()
}

async function listen(server: Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new InputError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`,
    )
  })
  return (server.address() as AddressInfo).port
}

function gated(gate: Gate, handlePage: Handler): Handler {
  return async (request, response) => {
    const url = new URL(`http://localhost${request.url?.startsWith('/') ? request.url : '//'}`)
    // The app must see the very path that the gate judged, with its dots and backslashes resolved.
    request.url = url.pathname + url.search
    setSecurityHeaders(request, response, dev)
    if (!admit(gate, url, request, response)) return
    if (isDelivery(request, url.pathname))
      return takeDelivery(gate.workspace, url.pathname, request, response)
    if (isFileRequest(url.pathname)) return serveFile(gate.workspace, url.pathname, request, response)
    return handlePage(request, response)
  }
}

export async function serve({
  workspace,
  host,
  demo,
  allow = [],
  ...options
}: ServeOptions): Promise<Serving> {
  const publicUrl = options.publicUrl === undefined ? undefined : parsePublicUrl(options.publicUrl)
  lockWorkspace(workspace)
  const gate = {
    workspace,
    publicUrl,
    ownerToken: ownerToken(workspace),
    hostNames: hostNamesOf(host, publicUrl),
  }
  startJobs(workspace, allow)
  startBackground()
  const [handlePage] = await Promise.all([startApp(workspace), demo && addDemoIfNew(workspace)])
  const handle = gated(gate, handlePage)

  // An upload of many gigabytes takes as long as it takes, and a proxy must be the first to drop an idle connection.
  const server = createServer({ requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: 125_000 })
  server.on('request', (request, response) => {
    handle(request, response).catch((error: unknown) => {
      console.error(`hexapla: ${messageOf(error)}`)
      response.destroy()
    })
  })
  const port = await listen(server, host, options.port)
  const sharedOrigin = publicUrl?.origin ?? networkOrigin(host, port)
  process.env.HEXAPLA_SHARED_ORIGIN = sharedOrigin ?? ''
  return { link: `${localOrigin(host, port)}/?token=${gate.ownerToken}`, sharedOrigin }
}
