import { isIPv6 } from 'node:net'
import { hostname, networkInterfaces } from 'node:os'
import { InputError } from '../base/errors.ts'

const EVERY_ADDRESS = ['0.0.0.0', '::']

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|::1)$/.test(host)

const originOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`

export function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url
  throw new InputError(`--public-url takes an address without a path, such as https://rate.example.org.`)
}

export function hostNamesOf(host: string, publicUrl?: URL): string[] {
  const own = isLoopback(host) ? [] : [host, hostname(), `${hostname()}.local`]
  return [...own, ...(publicUrl ? [publicUrl.hostname] : [])].map((name) => name.toLowerCase())
}

/** Where a browser on this machine finds the server. */
export function localOrigin(host: string, port: number): string {
  return originOf(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host, port)
}

/** Where other machines find a server that listens on `host`, if they can. */
export function networkOrigin(host: string, port: number): string | undefined {
  if (isLoopback(host)) return undefined
  if (!EVERY_ADDRESS.includes(host)) return originOf(host, port)
  const addresses = Object.values(networkInterfaces()).flatMap((entries) => entries ?? [])
  const outward = addresses.find(({ internal, family }) => !internal && family === 'IPv4')
  return outward && originOf(outward.address, port)
}

/** How `serve` tells the app what to put before the links that it shows. Unset on loopback alone. */
export const sharedOrigin = (): string | undefined => process.env.HEXAPLA_SHARED_ORIGIN || undefined
