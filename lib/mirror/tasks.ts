import { z } from 'zod'
import { datasetName } from '../dataset/options.ts'
import { tableOptions } from '../input/formats.ts'
import { threadsOption } from '../models/endpoint.ts'
import { concurrencyOption, requestOptions } from '../models/translator-options.ts'
import { defineTask } from '../workspace/task.ts'
import { amendOptions, designOptions, modelOptions, runOptions } from './design-options.ts'
import {
  idColumn,
  inputFile,
  itemsOptions,
  partOption,
  reason,
  reasonIfCommitted,
  referenceOptions,
  study,
} from './options.ts'
import { reportOptions } from './report/options.ts'

export const itemsTask = defineTask({
  command: 'mirror items',
  title: 'Add mirror items',
  description: 'Start a study, or add to one, with items written in its native language',
  options: itemsOptions,
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/sets.ts')).addMirrorSet(options, context),
})

export const referenceTask = defineTask({
  command: 'mirror reference',
  title: 'Add a reference suite',
  description: 'Add a suite that comes in both languages, to measure the original gap on',
  options: referenceOptions,
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/sets.ts')).addReference(options, context),
})

export const dropTask = defineTask({
  command: 'mirror drop',
  title: 'Drop a set',
  description: 'Take a set of items or a reference suite out of a study',
  options: z.strictObject({
    study,
    set: datasetName.meta({ description: 'The set’s name', placeholder: 'SET', positional: true }),
    reason: reasonIfCommitted,
  }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/sets.ts')).dropSet(options, context),
})

export const designTask = defineTask({
  command: 'mirror design',
  title: 'Commit the design',
  description: 'Commit the items, translator, models, prompts, measure, seed and decision rule',
  options: designOptions,
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/design.ts')).commitDesign(options, context),
})

export const amendTask = defineTask({
  command: 'mirror amend',
  title: 'Amend the design',
  description: 'Change a committed design, with a date and a reason that the report shows',
  options: amendOptions,
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/design.ts')).amendDesign(options, context),
})

export const segmentsTask = defineTask({
  command: 'mirror segments',
  title: 'Export the segments',
  description: 'Write the text to translate elsewhere',
  options: z.strictObject({
    study,
    out: z
      .string()
      .min(1)
      .meta({ description: 'A new .csv, .jsonl or .parquet file', placeholder: 'FILE', path: 'write' }),
    back: z.boolean().default(false).meta({ description: 'Write the translations, to be translated back' }),
    all: z.boolean().default(false).meta({ description: 'Also write the items that are translated already' }),
  }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/segments.ts')).exportSegments(options, context),
})

export const translateTask = defineTask({
  command: 'mirror translate',
  title: 'Translate',
  description: 'Translate the mirror items and back again, or import translations made elsewhere',
  options: z.strictObject({
    study,
    import: inputFile('The segments with their translations, or whole translated items', {
      label: 'Translations',
    }).optional(),
    importBack: inputFile('The same for the round trip', { label: 'Translations back' }).optional(),
    replaceBack: z.boolean().default(false).meta({
      label: 'Replace the translations back',
      description: 'Replace translations back that were imported before. The report says so',
    }),
    part: partOption('For whole items, the prefix or suffix of the translated columns, as in en_mt.question'),
    idColumn,
    concurrency: concurrencyOption,
    refresh: requestOptions.refresh,
    threads: threadsOption,
    ...tableOptions,
  }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/translate.ts')).translateStudy(options, context),
})

export const scoreTask = defineTask({
  command: 'mirror score',
  title: 'Score',
  description: 'Score every item in both languages, under every rotation of its options',
  options: z.strictObject({
    study,
    model: z
      .string()
      .min(1)
      .optional()
      .meta({ description: 'One of the design’s models; by default, each in turn', placeholder: 'NAME' }),
    ...runOptions,
  }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/score.ts')).scoreStudy(options, context),
})

export const acceptTask = defineTask({
  command: 'mirror accept',
  title: 'Go on without what is missing',
  description:
    'Accept, with a date and a reason that the report shows, that some items stay untranslated or unscored',
  options: z.strictObject({
    study,
    missing: z
      .enum(['translations', 'scores'])
      .meta({ description: 'What to go on without: translations or scores', positional: true }),
    reason: reason.meta({ description: 'Why these items are missing. The report shows it' }),
  }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/accept.ts')).acceptMissing(options, context),
})

export const deleteTask = defineTask({
  command: 'mirror delete',
  title: 'Delete a study',
  description: 'Remove a study with its design, translations and scores',
  options: z.strictObject({
    study,
    yes: z.boolean().default(false).meta({ description: 'Confirm that it is removed for good' }),
  }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/delete.ts')).deleteConfirmed(options, context),
})

export const auditTask = defineTask({
  command: 'mirror audit',
  title: 'Audit the permutations',
  description: 'Show how the order of options sways each model; before the design, on the reference suites',
  options: z.strictObject({ study, ...modelOptions, ...runOptions }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/audit.ts')).auditStudy(options, context),
})

export const rateTask = defineTask({
  command: 'mirror rate',
  title: 'Set up the adequacy rating',
  description: 'Make a campaign that rates a seeded 50 of the translated items',
  options: z.strictObject({ study }),
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/rate.ts')).rateStudy(options, context),
})

export const reportTask = defineTask({
  command: 'mirror report',
  title: 'Report on a study',
  description: 'Give each model’s gaps and verdict, for a study or for scores made elsewhere',
  options: reportOptions,
  run: async (options, context) =>
    (await import(/* webpackIgnore: true */ './steps/report.ts')).report(options, context),
})

export const mirrorTasks = [
  itemsTask,
  referenceTask,
  dropTask,
  designTask,
  amendTask,
  segmentsTask,
  translateTask,
  scoreTask,
  acceptTask,
  auditTask,
  rateTask,
  reportTask,
  deleteTask,
]
