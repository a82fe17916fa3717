import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import send from 'send'
import { expect } from '@playwright/test'
import { hexapla } from '../lib/testing/command.ts'

export function run(...args: string[]) {
  const { status, stdout, stderr } = hexapla(...args)
  expect(status, stderr).toBe(0)
  return stdout
}

export async function listen(handle: RequestListener) {
  const server = createServer(handle).unref()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** A file host that refuses HEAD, on which DuckDB would otherwise depend. */
export function fileHost(root: string, acceptRanges = true) {
  return listen((request, response) => {
    if (request.method !== 'GET') return void response.writeHead(405).end()
    response.setHeader('Access-Control-Allow-Origin', '*')
    send(request, new URL(request.url!, 'http://host').pathname, { root, acceptRanges })
      .on('error', () => response.writeHead(404).end())
      .pipe(response)
  })
}
