import { InputError } from '../../base/errors.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { describeAcceptance } from '../describe.ts'
import { type Acceptance, committedDesign } from '../design.ts'
import { studyPage } from '../pages.ts'
import { studyStatus } from '../status.ts'
import { getStudy, updateStudy } from '../store.ts'

interface AcceptOptions {
  study: string
  missing: 'translations' | 'scores'
  reason: string
}

/** Records that the study goes on without what a step lacks now. A step that has not begun cannot be passed over. */
export async function acceptMissing(
  { study: name, missing, reason }: AcceptOptions,
  { workspace }: TaskContext,
): Promise<TaskResult<Acceptance[]>> {
  const study = getStudy(workspace, name)
  committedDesign(study)
  const { shortfalls, translation, scoring } = studyStatus(workspace, study)
  const open = shortfalls.filter(
    ({ lacks, accepted }) => !accepted && (lacks === 'score') === (missing === 'scores'),
  )
  if (open.length === 0) throw new InputError(`${name} lacks no ${missing} that are not accepted already.`)
  const begun = open.filter(({ model }) =>
    model ? scoring.find((count) => count.model === model)!.done > 0 : translation.translated > 0,
  )
  if (begun.length === 0) {
    throw new InputError(
      missing === 'scores'
        ? `${open[0]!.model} has no scores yet. Score it, or amend the design to drop it.`
        : `Nothing in ${name} is translated yet.`,
    )
  }
  const at = new Date().toISOString()
  const data = begun.map(({ lacks, model, basis, items }) => ({ at, reason, lacks, model, basis, items }))
  updateStudy(workspace, name, ({ acceptances = [] }) => ({ acceptances: [...acceptances, ...data] }))
  return { summary: data.map(describeAcceptance).join('\n'), data, page: studyPage(name) }
}
