// DuckDB's worker, with its requests made fit for any file host. DuckDB asks for a file's size with a ranged HEAD
// and insists on 206, which GitHub Pages and CloudFront do not give. Here the size comes in the address's fragment.
import { ENGINE_FILES } from '@/lib/query/engine-files.ts'

declare function importScripts(address: string): void

const MAX_KEPT_BYTES = 128_000_000
const Native = XMLHttpRequest

/** Files that came whole, oldest first. */
const kept = new Map<string, ArrayBuffer>()
let keptBytes = 0

function keep(address: string, file: ArrayBuffer): void {
  for (const [oldest, { byteLength }] of kept) {
    if (keptBytes + file.byteLength <= MAX_KEPT_BYTES) break
    kept.delete(oldest)
    keptBytes -= byteLength
  }
  kept.set(address, file)
  keptBytes += file.byteLength
}

function read(address: string, size: number, wantsWhole: boolean, start: number, end: number): ArrayBuffer {
  if (!kept.has(address)) {
    const request = new Native()
    request.open('GET', address, false)
    request.responseType = 'arraybuffer'
    if (!wantsWhole) request.setRequestHeader('Range', `bytes=${start}-${end - 1}`)
    request.send()
    const { status } = request
    const body: ArrayBuffer = request.response
    if (status === 206 && body.byteLength === end - start) return body
    if (status !== 200) throw new Error(`The host answered ${status} for ${address}.`)
    if (body.byteLength !== size) throw new Error(`${address} is not the file that was published.`)
    keep(address, body)
  }
  return kept.get(address)!.slice(start, end)
}

/** The part of XMLHttpRequest that DuckDB uses. */
class FileRequest {
  readonly status = 206
  response?: ArrayBuffer
  #method = ''
  #address = ''
  #size = 0
  #wantsWhole = false
  #range: number[] = []

  open(method: string, url: string): void {
    const [, address, size, whole] = /^(.+)#(\d+)(,whole)?$/.exec(url) ?? []
    if (!address) throw new Error('Only this dataset’s files can be read.')
    this.#method = method
    this.#address = address
    this.#size = Number(size)
    this.#wantsWhole = Boolean(whole)
  }

  setRequestHeader(_range: string, value: string): void {
    this.#range = value.match(/\d+/g)!.map(Number)
  }

  getResponseHeader(): string {
    return String(this.#size)
  }

  send(): void {
    if (this.#method === 'HEAD') return
    const [start = 0, last = Infinity] = this.#range
    this.response = read(this.#address, this.#size, this.#wantsWhole, start, Math.min(last + 1, this.#size))
  }
}

Object.assign(globalThis, { XMLHttpRequest: FileRequest })
importScripts(ENGINE_FILES.worker)
