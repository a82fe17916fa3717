import { evaluateTask, translateTask } from './evaluation.ts'
import { ratingsTasks } from '../ratings/tasks.ts'
import { defineImportTask } from '../tables/kind.ts'
import { backupTask } from '../workspace/backup-task.ts'
import type { Task } from '../workspace/task.ts'
import { auditTask, cleanTask } from './audit.ts'
import { exportTask } from './export-task.ts'
import { KINDS } from './kinds.ts'
import { publishTask } from './publish/task.ts'
import { verifyTask } from './verify-task.ts'

export const importTask = defineImportTask(KINDS)

export const TASKS: readonly Task[] = [
  ...KINDS.flatMap((kind) => kind.tasks),
  importTask,
  exportTask,
  publishTask,
  verifyTask,
  auditTask,
  cleanTask,
  ...ratingsTasks,
  evaluateTask,
  translateTask,
  backupTask,
]
