// The index's metadata may hold a checksum of each row group of a shard. A few rows scattered over gigabytes can then
// be proved sound without reading the rest.
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { asyncBufferFromFile, parquetMetadataAsync } from 'hyparquet'
import { Checksum } from '../base/checksum.ts'
import { groupBy } from '../base/collections.ts'
import type { Dataset, Location, Shard } from './manifest.ts'
import type { Part } from './parquet-writer.ts'

/** Followed by the shard's number. */
export const PARTS_KEY = 'hexapla.parts.'

const READS_AT_ONCE = 4
/** Room for most row groups. */
const PART_BYTES = 1 << 21

async function arePartsSound(path: string, parts: Part[], rows: number[], memory: Buffer): Promise<boolean> {
  const file = await open(path)
  try {
    let [start, row] = [0, 0]
    for (const [count, bytes, xxh3] of parts) {
      if (count === 0 || rows.some((wanted) => wanted >= row && wanted < row + count)) {
        const buffer = bytes <= memory.length ? memory : Buffer.allocUnsafe(bytes)
        const { bytesRead } = await file.read(buffer, 0, bytes, start)
        if (new Checksum().update(buffer.subarray(0, bytesRead)).hex() !== xxh3) return false
      }
      start += bytes
      row += count
    }
    return (await file.stat()).size === start
  } finally {
    await file.close()
  }
}

/** The shards that hold these rows, but for those in which the rows' groups are proved sound. Check the index first. */
export async function unprovenShards(
  { folder, manifest }: Dataset,
  locations: readonly Location[],
): Promise<Shard[]> {
  const metadata = await parquetMetadataAsync(await asyncBufferFromFile(join(folder, manifest.index.path)))
  const stored = new Map(metadata.key_value_metadata?.map(({ key, value }) => [key, value]))
  const waiting = [...groupBy(locations, ({ _shard }) => _shard)]
  const unproven = new Set<number>()
  async function checkInTurn(): Promise<void> {
    const memory = Buffer.allocUnsafe(PART_BYTES)
    for (let next; (next = waiting.pop());) {
      const [shard, rows] = [next[0], next[1].map(({ _row }) => _row)]
      const [path, parts] = [join(folder, manifest.shards[shard]!.path), stored.get(PARTS_KEY + shard)]
      const isSound = parts && (await arePartsSound(path, JSON.parse(parts), rows, memory).catch(() => false))
      if (!isSound) unproven.add(shard)
    }
  }
  await Promise.all(Array.from({ length: READS_AT_ONCE }, checkInTurn))
  return manifest.shards.filter((_, shard) => unproven.has(shard))
}
