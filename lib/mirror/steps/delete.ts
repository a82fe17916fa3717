import { InputError } from '../../base/errors.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { DELETION } from '../describe.ts'
import { deleteStudy, getStudy } from '../store.ts'

export async function deleteConfirmed(
  options: { study: string; yes: boolean },
  { workspace }: TaskContext,
): Promise<TaskResult<{ study: string }>> {
  const { name } = getStudy(workspace, options.study)
  if (!options.yes) throw new InputError(`To delete ${name}, confirm with --yes. ${DELETION}`)
  deleteStudy(workspace, name)
  return { summary: `Deleted the study ${name}.`, data: { study: name } }
}
