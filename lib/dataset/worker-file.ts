import { withWorkers } from '../base/workers.ts'
import type { Column, WrittenFile } from './parquet-writer.ts'
import { type RowGroup, RowGrouper } from './row-groups.ts'
import type { ShardWorker } from './shard-worker.ts'

const MAX_WAITING_GROUPS = 4
/** Room for all of a group's cells to be freed while they are young. */
const YOUNG_MEGABYTES = 24

export function withShardWorker(work: (call: ShardWorker) => Promise<void>): Promise<void> {
  return withWorkers(new URL('./shard-worker', import.meta.url), 1, work, YOUNG_MEGABYTES)
}

/** Gives the bytes that a `ParquetFile` would, but encodes, compresses and writes them on another thread. */
export class WorkerFile extends RowGrouper {
  readonly #path: string
  readonly #call: ShardWorker
  readonly #writes: Promise<void>[] = []

  constructor(path: string, columns: readonly Column[], call: ShardWorker) {
    super(columns)
    this.#path = path
    this.#call = call
  }

  /** What to wait for before adding rows, if the worker may have fallen behind. */
  backlog(): Promise<void> | undefined {
    return this.#writes.length > MAX_WAITING_GROUPS ? this.#writes.shift() : undefined
  }

  writeGroup(lent: RowGroup): void {
    const group = { ...lent, memory: new Uint8Array(lent.memory) }
    // A pool does not promise to take calls in order.
    const previous = this.#writes.at(-1) ?? Promise.resolve()
    const write = previous.then(() =>
      this.#call('writeGroup', { path: this.#path, group }, [group.memory.buffer]),
    )
    // A failure is met when its turn comes.
    write.catch(() => {})
    this.#writes.push(write)
  }

  async close(): Promise<WrittenFile> {
    this.finish()
    await this.#writes.at(-1)
    return { ...(await this.#call('close', undefined)), rows: this.rows }
  }
}
