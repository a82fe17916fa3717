import type { Dataset } from '../dataset/manifest.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import { defineTask, type Task } from '../workspace/task.ts'
import { importOptions } from './options.ts'

/** A table that has the columns of one of `kinds` opens as that kind. */
export function defineImportTask(kinds: readonly DatasetKind[]): Task<typeof importOptions, Dataset> {
  return defineTask({
    command: 'import',
    title: 'Import',
    description: 'Make a dataset of tables, translation memories, test sets or line-aligned text',
    options: importOptions,
    async run(options, context) {
      const { importDataset } = await import(/* webpackIgnore: true */ './import.ts')
      return importDataset(options, context, kinds)
    },
  })
}

export const tableKind: DatasetKind = { name: 'table', label: 'Table', noun: 'row', tasks: [] }
