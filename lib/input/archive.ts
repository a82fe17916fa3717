import { createWriteStream, mkdirSync, statfsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { type Entry, openPromise } from 'yauzl'
import { sum } from '../base/collections.ts'
import { InputError, isInputError, messageOf } from '../base/errors.ts'
import { formatBytes, formatCount } from '../base/format.ts'
import { sizeOfFile } from './lines.ts'

const MAX_ENTRIES = 10_000
/** Text packs to a tenth of its size at best. A small archive may pack tighter, and does no harm. */
const MAX_RATIO = 200
const HARMLESS_BYTES = 100_000_000

/** Unpacks a zip into a folder. yauzl refuses a name that leads outside it, and an entry larger than it claims. */
export async function unpack(path: string, folder: string): Promise<void> {
  const packed = await sizeOfFile(path)
  const refuse = (cause: string): never => {
    throw new InputError(`${path} ${cause}. Unpack it yourself, and give the files that you need.`)
  }
  mkdirSync(folder, { recursive: true })
  try {
    const zip = await openPromise(path, { autoClose: false })
    try {
      if (zip.entryCount > MAX_ENTRIES)
        refuse(`holds more files than the limit of ${formatCount(MAX_ENTRIES)}`)
      const entries: Entry[] = []
      for await (const entry of zip.eachEntry()) if (!entry.fileName.endsWith('/')) entries.push(entry)
      const bytes = sum(entries, (entry) => entry.uncompressedSize)
      const { bavail, bsize } = statfsSync(folder)
      if (entries.some((entry) => entry.isEncrypted())) refuse('needs a password')
      if (bytes > Math.max(HARMLESS_BYTES, MAX_RATIO * packed))
        refuse(`unpacks to ${formatBytes(bytes)}, past the limit of ${MAX_RATIO} times its size`)
      if (bytes > bavail * bsize)
        refuse(`unpacks to ${formatBytes(bytes)}, more than the temporary folder has room for`)
      for (const entry of entries) {
        const target = join(folder, entry.fileName)
        mkdirSync(dirname(target), { recursive: true })
        let checksum = 0
        const bytes = (await zip.openReadStreamPromise(entry)).on(
          'data',
          (piece: Buffer) => (checksum = crc32(piece, checksum)),
        )
        await pipeline(bytes, createWriteStream(target, { flags: 'wx' }))
        if (checksum !== entry.crc32) throw new Error(`${entry.fileName} is damaged.`)
      }
    } finally {
      zip.close()
    }
  } catch (error) {
    throw isInputError(error) ? error : new InputError(`${path} cannot be read as a zip: ${messageOf(error)}`)
  }
}
