import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { InputError } from '../base/errors.ts'
import { counted, formatCount, formatShare, formatTable, headingOf } from '../base/format.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { runAudit } from './audit.ts'
import { FLAG_LABELS, FLAGS, flagsOf } from './flags.ts'
import type { AuditOptions } from './options.ts'
import { auditPage } from './pages.ts'
import { type AuditSummary, findingsOf, readResults } from './results.ts'
import type { AuditScope } from './scope.ts'

const WRITE_SIZE = 1 << 18

async function* jsonLines(scope: AuditScope, summary: AuditSummary): AsyncGenerator<string> {
  let lines = ''
  for await (const result of readResults(scope, summary)) {
    const { id, line, suspicion } = result
    const findings = findingsOf(result)
    const evidence = findings.map(({ flag, column, note, marks, shift }) => ({
      flag,
      column,
      note,
      marks,
      shift,
    }))
    lines += `${JSON.stringify({ id, line: line || undefined, suspicion, flags: flagsOf(findings), evidence })}\n`
    if (lines.length < WRITE_SIZE) continue
    yield lines
    lines = ''
  }
  yield lines
}

function describe({ unit, total, flagged, flags, columns, skipped }: AuditSummary): string[] {
  const counts = FLAGS.map((flag) => [FLAG_LABELS[flag], flags[flag], formatShare(flags[flag], total)])
  return [
    `Flagged ${formatCount(flagged)} of ${counted(total, unit)}, in ${columns.join(', ')}.`,
    formatTable(['Flag', `${headingOf(unit)}s`, 'Share'], counts),
    ...(skipped.length > 0 ? [['Not checked:', ...skipped].join('\n- ')] : []),
  ]
}

/** The `audit` command. */
export async function auditDataset(
  scope: AuditScope,
  { against, out, overwrite }: AuditOptions,
  { progress }: TaskContext,
): Promise<TaskResult<AuditSummary>> {
  if (out && existsSync(out) && !overwrite)
    throw new InputError(`${out} exists already. Choose another name, or replace it with --overwrite.`)
  const { dataset, workspace } = scope
  const summary = await runAudit(scope, against, progress)
  if (out) await writeWholeFile(out, (path) => writeFile(path, jsonLines(scope, summary)))
  return {
    summary: [...describe(summary), ...(out ? [`Written to ${out}`] : [])].join('\n\n'),
    data: summary,
    page: dirname(dataset.folder) === workspace.datasets ? auditPage(dataset.name) : undefined,
  }
}
