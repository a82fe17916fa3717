import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { xxh3 } from '@node-rs/xxhash'

export interface FileRecord {
  name: string
  bytes: number
  xxh3: string
}

/** XXH3, as `xxhsum -H3` prints it. SHA-256 alone would take longer than the rest of a build. */
export class Checksum {
  readonly #state = xxh3.Xxh3.withSeed()

  update(bytes: Uint8Array | string): this {
    this.#state.update(bytes)
    return this
  }

  hex(): string {
    return this.#state.digest().toString(16).padStart(16, '0')
  }
}

export async function describeFile(path: string): Promise<FileRecord> {
  const checksum = new Checksum()
  const stream = createReadStream(path, { highWaterMark: 1 << 20 })
  for await (const chunk of stream) checksum.update(chunk as Buffer)
  return { name: basename(path), bytes: stream.bytesRead, xxh3: checksum.hex() }
}
