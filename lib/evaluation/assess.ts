import { listed } from '../base/format.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { attachedScores, attachScores } from './attached-scores.ts'
import { attachSystems, type Submission } from './attached.ts'
import { compare } from './comparison.ts'
import { type Contrast, contrast } from './contrast.ts'
import type { AssessOptions } from './options.ts'
import { attachedContestant } from './output-file.ts'
import { inRowOrder } from './outputs.ts'
import type { OutsideScores } from './outside-scores.ts'
import { evaluationPage } from './pages.ts'
import type { EvaluationReport, SystemReport } from './report-types.ts'
import { reportOn } from './report.ts'
import { isInWorkspace } from './scope.ts'
import type { Contestant } from './segments.ts'
import { summaryOf } from './summary.ts'
import type { TestSet } from './test-set.ts'

const EXAMPLES = 5

/** The first system's figures stand at the top too, since most runs have only one. */
export type Evaluation = SystemReport & EvaluationReport & { contrast?: Contrast }

const keepsOutputs = ({ scope }: TestSet): boolean => scope !== undefined && isInWorkspace(scope)

/** Takes in systems that were set to translate `rows`. Only a dataset of the workspace keeps them. */
export async function admit(
  set: TestSet,
  submissions: readonly Submission[],
  rows: readonly number[],
  overwrite: boolean,
): Promise<{ systems: Contestant[]; remarks: string[] }> {
  if (keepsOutputs(set)) {
    const attached = await attachSystems(set, submissions, rows, overwrite)
    return {
      systems: attached.map((system) => attachedContestant(set, system)),
      remarks: [`Attached to ${set.name}: ${listed(attached.map(({ name }) => name))}.`],
    }
  }
  return {
    systems: submissions.map(({ file, ...system }) => ({ ...system, outputs: () => inRowOrder(file, rows) })),
    remarks: set.scope
      ? [`Not attached, since ${set.name} is not in the workspace ${set.scope.workspace.root}.`]
      : [],
  }
}

/** Scores and ranks systems, with the outside scores that are `given` and any that are attached. */
export async function assess(
  set: TestSet,
  { systems, remarks, given = [] }: { systems: Contestant[]; remarks: string[]; given?: OutsideScores[] },
  options: AssessOptions,
  { progress }: TaskContext,
): Promise<TaskResult<Evaluation>> {
  const isKept = keepsOutputs(set)
  if (isKept) await attachScores(set, systems, given, options.overwrite)
  const comparison = await compare(
    set,
    systems,
    isKept ? await attachedScores(set, systems) : given,
    options,
    progress,
  )
  const report = await reportOn(comparison)
  const pair = options.pair?.length ? await contrast(comparison, options.pair, { size: EXAMPLES }) : undefined
  return {
    summary: summaryOf(report, options.format ?? 'markdown', remarks, pair),
    data: { ...report.systems[0]!, ...report, contrast: pair },
    page: isKept ? evaluationPage(set.name, set.target.column) : undefined,
  }
}
