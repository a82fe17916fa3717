import { type Call, serveCalls } from '../base/workers.ts'
import { ParquetFile, type WrittenFile } from './parquet-writer.ts'
import type { RowGroup } from './row-groups.ts'

let file: ParquetFile | undefined

function writeGroup({ path, group }: { path: string; group: RowGroup }): void {
  file ??= new ParquetFile(path, group.columns)
  file.writeGroup(group)
}

function close(): Omit<WrittenFile, 'rows'> {
  const written = file!.close()
  file = undefined
  return written
}

const functions = { writeGroup, close }

/** Holds one file at a time, so it must be the only thread of its pool. */
export type ShardWorker = Call<typeof functions>

export default serveCalls(functions)
