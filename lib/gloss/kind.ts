import { z } from 'zod'
import { destinationOptions, fileOptions, folderOption } from '../dataset/options.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import { defineTask } from '../workspace/task.ts'
import { exportChoice } from './export-options.ts'
import { glossOptions } from './options.ts'

export const buildGlossTask = defineTask({
  command: 'build gloss',
  title: 'Build glossary chunks',
  description: 'Build English–Twi training pairs with key terms translated in place, in brackets',
  options: glossOptions,
  async run(options, context) {
    const { buildGloss } = await import(/* webpackIgnore: true */ './build.ts')
    return buildGloss(options, context)
  },
})

export const exportGlossTask = defineTask({
  command: 'gloss export',
  title: 'Export glossary chunks',
  description: 'Write training pairs for umT5 or NLLB, or the glossary learned from the alignments',
  options: z.strictObject({
    folder: folderOption,
    ...exportChoice.shape,
    ...fileOptions('.jsonl or .parquet, or for a glossary .csv'),
  }),
  async run(options) {
    const { exportGloss } = await import(/* webpackIgnore: true */ './export.ts')
    return exportGloss(options)
  },
})

export const correctGlossTask = defineTask({
  command: 'gloss correct',
  title: 'Export corrections',
  description: 'Make a new dataset with the reviewers’ corrections',
  options: z.strictObject({ folder: folderOption, ...destinationOptions }),
  async run(options, context) {
    const { correctGloss } = await import(/* webpackIgnore: true */ './review/correct.ts')
    return correctGloss(options, context)
  },
})

export const glossKind: DatasetKind = {
  name: 'gloss',
  label: 'Glossary chunks',
  noun: 'chunk',
  tasks: [buildGlossTask, exportGlossTask, correctGlossTask],
  async findProblems(dataset, context) {
    const { findGlossProblems } = await import(/* webpackIgnore: true */ './verify.ts')
    return findGlossProblems(dataset, context)
  },
  loadLayout: async () => (await import(/* webpackIgnore: true */ './layout.ts')).glossLayout,
  async buildDemo(context) {
    const { buildGlossDemo } = await import(/* webpackIgnore: true */ './demo.ts')
    return buildGlossDemo(context)
  },
}
