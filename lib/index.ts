import type { z } from 'zod'
import { buildChainsTask } from './chains/kind.ts'
import { evaluateTask } from './registry/evaluation.ts'
import { applyGlossTask, buildGlossTask } from './gloss/kind.ts'
import { reportTask as mirrorReportTask } from './mirror/tasks.ts'
import { reportTask as ratingsReportTask } from './ratings/tasks.ts'
import { auditTask, cleanTask } from './registry/audit.ts'
import { exportTask } from './registry/export-task.ts'
import { publishTask } from './registry/publish/task.ts'
import { importTask } from './registry/tasks.ts'
import { verifyTask } from './registry/verify-task.ts'
import { runTask, type Task, type TaskContext, type TaskResult } from './workspace/task.ts'

/** A command as a function: it takes the same options, in camel case, and checks them in the same way. */
export type TaskFunction<Schema extends z.ZodObject, Data> = (
  options: z.input<Schema>,
  context?: Partial<TaskContext>,
) => Promise<TaskResult<Data>>

function asFunction<Schema extends z.ZodObject, Data>(task: Task<Schema, Data>): TaskFunction<Schema, Data> {
  return (options, context) => runTask(task, options, context)
}

export const buildChains = asFunction(buildChainsTask)
export const buildGloss = asFunction(buildGlossTask)
export const applyGloss = asFunction(applyGlossTask)
export const importFiles = asFunction(importTask)
export const exportDataset = asFunction(exportTask)
export const publish = asFunction(publishTask)
export const verify = asFunction(verifyTask)
export const audit = asFunction(auditTask)
export const clean = asFunction(cleanTask)
export const evaluate = asFunction(evaluateTask)
export const ratingsReport = asFunction(ratingsReportTask)
export const mirrorReport = asFunction(mirrorReportTask)

export type { Dataset, Manifest, Sample } from './dataset/manifest.ts'
export type { Row } from './base/row.ts'
export { openDataset } from './dataset/open.ts'
export { readIndex, readRows, readRowsAt } from './dataset/read.ts'
export { InputError } from './base/errors.ts'
export { bracketedTerms, cleanBrackets } from './base/brackets.ts'
export type { Applied } from './gloss/apply/apply.ts'
export { chrf } from './metrics/chrf.ts'
export { openWorkspace, type Workspace } from './workspace/workspace.ts'
export { openTable, type Table, type TableOptions, type TableRow } from './input/read.ts'
export { TASKS } from './registry/tasks.ts'
export { runTask, type Task, type TaskContext, type TaskResult } from './workspace/task.ts'
export type { Progress } from './base/progress.ts'
export { VERSION } from './base/version.ts'
