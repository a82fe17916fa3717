import { counted } from '../base/format.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { refuseIfAny, verifyFiles } from '../dataset/verify.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { kindNamed } from './kinds.ts'

/** Checks the files and the index, and then the rules of the dataset's kind. */
export async function verifyDataset(folder: string, context: TaskContext): Promise<TaskResult<Dataset>> {
  const dataset = await openDataset(folder)
  const kind = kindNamed(dataset.manifest.kind)
  await verifyFiles(dataset, context.progress)
  if (kind.findProblems) await refuseIfAny(dataset, await kind.findProblems(dataset, context))
  return {
    summary: `${dataset.name} is sound: ${counted(dataset.manifest.rows, kind.noun)} checked.`,
    data: dataset,
  }
}
