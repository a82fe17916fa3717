import { auditOptions, cleanOptions } from '../audit/options.ts'
import type { AuditScope } from '../audit/scope.ts'
import { chainsKind } from '../chains/kind.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { defineTask } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'

export function auditScope(workspace: Workspace, dataset: Dataset): AuditScope {
  return { workspace, dataset, hasLines: dataset.manifest.kind === chainsKind.name }
}

export const auditTask = defineTask({
  command: 'audit',
  title: 'Audit a corpus',
  description: 'Find the rows that are misaligned, repeated, leaked or damaged, and say why',
  options: auditOptions,
  async run(options, context) {
    const { openDataset } = await import(/* webpackIgnore: true */ '../dataset/open.ts')
    const { auditDataset } = await import(/* webpackIgnore: true */ '../audit/report.ts')
    return auditDataset(auditScope(context.workspace, await openDataset(options.folder)), options, context)
  },
})

export const cleanTask = defineTask({
  command: 'clean',
  title: 'Write a clean corpus',
  description:
    'Make a new dataset with people’s decisions, and without exact duplicates, empty rows and leaks',
  options: cleanOptions,
  async run(options, context) {
    const { openDataset } = await import(/* webpackIgnore: true */ '../dataset/open.ts')
    const { cleanDataset } = await import(/* webpackIgnore: true */ '../audit/clean.ts')
    const { REWRITERS } = await import(/* webpackIgnore: true */ './audit-rewriters.ts')
    const dataset = await openDataset(options.folder)
    return cleanDataset(
      auditScope(context.workspace, dataset),
      options,
      context,
      REWRITERS[dataset.manifest.kind],
    )
  },
})
