import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { listed } from '../base/format.ts'
import type { Dataset } from '../dataset/manifest.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { compare, type Comparison } from './comparison.ts'
import type { ReportOptions } from './options.ts'
import type { CheckedOutputs } from './outputs.ts'
import { evaluationPage } from './pages.ts'
import { type EvaluationReport, reportOn, type SystemReport } from './report.ts'
import type { OutputScore, ScoredOutput } from './score.ts'
import { type Assignment, withScorer } from './scoring.ts'
import { attachSystem, checkRoomFor, type System } from './store.ts'
import { summaryOf } from './summary.ts'

/** The first system's figures stand at the top too, since most runs have only one. */
export type Evaluation = SystemReport & EvaluationReport

export interface Submission {
  name: string
  origin: string
  outputs: CheckedOutputs
}

export function isInWorkspace({ name, folder }: Dataset, workspace: Workspace): boolean {
  const namesake = join(workspace.datasets, name)
  return existsSync(namesake) && realpathSync(namesake) === realpathSync(folder)
}

export function resultOf(
  comparison: Comparison,
  workspace: Workspace,
  ending?: string,
): TaskResult<Evaluation> {
  const { dataset } = comparison
  const report = reportOn(comparison)
  return {
    summary: [summaryOf(report), ending].filter(Boolean).join('\n\n'),
    data: { ...report.systems[0]!, ...report },
    page: isInWorkspace(dataset, workspace) ? evaluationPage(dataset.name, report.target.column) : undefined,
  }
}

/** Scores and compares systems. They are attached if the dataset is the workspace's; otherwise nothing is stored. */
export async function assess(
  assignment: Assignment,
  submissions: readonly Submission[],
  options: ReportOptions & { overwrite: boolean },
  { workspace, progress }: TaskContext,
): Promise<TaskResult<Evaluation>> {
  const { dataset, direction, rows } = assignment
  const { overwrite } = options
  const attaching = isInWorkspace(dataset, workspace)
  const entries = submissions.map(({ name, origin, outputs }) => {
    const system: System = { name, origin, direction, checksum: outputs.checksum }
    if (attaching) checkRoomFor(workspace, dataset, system, overwrite)
    return { system, outputs, scores: [] as OutputScore[] }
  })

  await withScorer(assignment, async (scorer) => {
    for (const { system, outputs, scores } of entries) {
      const score = async (store?: (output: ScoredOutput) => void): Promise<void> => {
        for await (const batch of scorer(outputs)) {
          for (const { translation, ...measured } of batch) {
            store?.({ translation, ...measured })
            scores.push(measured)
          }
          progress({ stage: `Scoring ${system.name}`, done: scores.length, total: rows.size })
        }
      }
      await (attaching ? attachSystem(workspace, dataset, { ...system, overwrite }, score) : score())
    }
  })

  const ending = attaching
    ? `Attached to ${dataset.name}: ${listed(submissions.map(({ name }) => name))}.`
    : `Not attached, since ${dataset.name} is not in the workspace ${workspace.root}.`
  return resultOf(await compare(dataset, entries, options), workspace, ending)
}
