import { appendFile, mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { groupBy } from '../base/collections.ts'

/** An item with its index in the order that is wanted. */
export type Placed<Item> = [index: number, item: Item]

/**
 * Puts more items in order than memory holds: each goes to the scratch file of its batch, and the batches are then
 * read in turn. The indices count from 0, without gaps.
 */
export async function* reordered<Item>(
  groups: AsyncIterable<Placed<Item>[]>,
  batchSize: number,
): AsyncGenerator<Item[]> {
  const folder = await mkdtemp(join(tmpdir(), 'hexapla-sort-'))
  const fileOf = (batch: number): string => join(folder, String(batch))
  try {
    /** For each batch, the lengths of the parts in its file. */
    const parts: number[][] = []
    for await (const group of groups) {
      for (const [batch, items] of groupBy(group, ([index]) => Math.floor(index / batchSize))) {
        const bytes = serialize(items)
        await appendFile(fileOf(batch), bytes)
        ;(parts[batch] ??= []).push(bytes.length)
      }
    }
    for (const [batch, lengths] of parts.entries()) {
      const bytes = await readFile(fileOf(batch))
      const items = new Array<Item>(batchSize)
      let [offset, count] = [0, 0]
      for (const length of lengths) {
        const placed: Placed<Item>[] = deserialize(bytes.subarray(offset, (offset += length)))
        for (const [index, item] of placed) items[index % batchSize] = item
        count += placed.length
      }
      yield items.slice(0, count)
    }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
