import { InputError } from '../../base/errors.ts'
import { tableMarkdown } from '../../base/report-table.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { isCommitted, type Study } from '../design.ts'
import type { ModelOptions, RunOptions } from '../design-options.ts'
import { studyPage } from '../pages.ts'
import { readPairs } from '../pairs.ts'
import { auditTable } from '../report/tables.ts'
import { type ModelAudit, studyStatus } from '../status.ts'
import { getStudy, updateStudy } from '../store.ts'
import { scorePairs } from './score.ts'
import { modelsOf, promptsOf } from './systems.ts'

type AuditOptions = ModelOptions & RunOptions & { study: string }

/** Scores the reference suites only, so that nothing is learnt about the mirror items. The study reuses the scores. */
async function runTrial(study: Study, options: AuditOptions, context: TaskContext): Promise<void> {
  const references = readPairs(context.workspace, study).filter(({ isMirror }) => !isMirror)
  if (references.length === 0) {
    throw new InputError(
      'Before the design is committed, the audit runs on reference suites. Add one with `hexapla mirror reference`.',
    )
  }
  const trial = {
    models: await modelsOf(options, study.trial?.models),
    prompts: promptsOf(options, study.languages, study.trial?.prompts),
  }
  updateStudy(context.workspace, study.name, () => ({ trial }))
  await scorePairs(study.name, references, trial, options, context)
}

export async function auditStudy(
  options: AuditOptions,
  context: TaskContext,
): Promise<TaskResult<ModelAudit[]>> {
  const { study: name, ...others } = options
  const study = getStudy(context.workspace, name)
  if (!isCommitted(study)) await runTrial(study, options, context)
  else if (Object.values(others).some((value) => value !== undefined)) {
    throw new InputError(
      'The design is committed, so the audit reads its models’ scores, and takes no other option.',
    )
  }
  const data = studyStatus(context.workspace, getStudy(context.workspace, name)).audits
  if (data.length === 0)
    throw new InputError(`Nothing in ${name} is scored yet. Run \`hexapla mirror score\` first.`)
  const summary = data.map(({ model, audit }) =>
    tableMarkdown({ ...auditTable(audit, study.languages), title: model }, 2),
  )
  return { summary: summary.join('\n\n'), data, page: studyPage(name) }
}
