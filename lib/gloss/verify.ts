import type { Dataset } from '../dataset/manifest.ts'
import { readRows } from '../dataset/read.ts'
import type { TaskContext } from '../workspace/task.ts'
import type { ChunkRow } from './chunk.ts'
import { problemsOf } from './invariants.ts'

export async function* findGlossProblems(
  dataset: Dataset,
  { progress }: TaskContext,
): AsyncGenerator<string> {
  let done = 0
  for await (const row of readRows<ChunkRow>(dataset)) {
    progress({ stage: 'Checking brackets', done: ++done, total: dataset.manifest.rows })
    const problems = problemsOf(row)
    if (problems.length > 0) yield `${row.id}: ${problems.join(' ')}`
  }
}
