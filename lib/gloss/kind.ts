import { z } from 'zod'
import { destinationOptions, fileOptions, folderOption } from '../dataset/options.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import { defineTask } from '../workspace/task.ts'
import { applyOptions } from './apply/options.ts'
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

export const applyGlossTask = defineTask({
  command: 'gloss apply',
  title: 'Bracket new English',
  description: 'Put a dictionary’s terms into new English, as a model’s input, and perhaps translate it',
  options: applyOptions,
  async run(options, context) {
    const { applyGloss } = await import(/* webpackIgnore: true */ './apply/apply.ts')
    return applyGloss(options, context)
  },
})

export const exportGlossTask = defineTask({
  command: 'gloss export',
  title: 'Export glossary chunks',
  description: 'Write training pairs for umT5 or NLLB, or the glossary learned from the alignments',
  options: z.strictObject({
    folder: folderOption,
    ...exportChoice.shape,
    uncorrected: z.boolean().default(false).meta({ description: 'Leave out the reviewers’ corrections' }),
    ...fileOptions('.jsonl or .parquet, or for a glossary .csv or .tbx'),
  }),
  async run(options, context) {
    const { exportGloss } = await import(/* webpackIgnore: true */ './export.ts')
    return exportGloss(options, context)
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

export const exportVerdictsTask = defineTask({
  command: 'gloss verdicts',
  title: 'Export verdicts',
  description: 'Write each reviewer’s verdicts with their text, stranded ones too',
  options: z.strictObject({
    review: z.string().min(1).meta({
      description: 'The dataset’s folder or, if it is gone, its name',
      placeholder: 'DIR|NAME',
      positional: true,
    }),
    ...fileOptions('.csv, .jsonl or .parquet'),
  }),
  async run(options, context) {
    const { exportVerdicts } = await import(/* webpackIgnore: true */ './review/verdict-table.ts')
    return exportVerdicts(options, context)
  },
})

export const glossKind: DatasetKind = {
  name: 'gloss',
  label: 'Glossary chunks',
  noun: 'chunk',
  tasks: [buildGlossTask, applyGlossTask, exportGlossTask, correctGlossTask, exportVerdictsTask],
  async findProblems(dataset, context) {
    const { findGlossProblems } = await import(/* webpackIgnore: true */ './verify.ts')
    return findGlossProblems(dataset, context)
  },
  loadLayout: async () => (await import(/* webpackIgnore: true */ './layout.ts')).glossLayout,
  loadEvaluation: async () => (await import('./evaluation.ts')).glossEvaluation,
  async buildDemo(context) {
    const { buildGlossDemo } = await import(/* webpackIgnore: true */ './demo.ts')
    return buildGlossDemo(context)
  },
}
