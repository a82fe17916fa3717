import { z } from 'zod'
import { TABLE_FORMATS, type TableFormat } from '../base/report-table.ts'
import { fileOptions, folderOption, seedOption } from '../dataset/options.ts'
import { tableOptions } from '../input/formats.ts'
import { LEVELS } from '../metrics/agreement.ts'
import { defineTask, type Task } from '../workspace/task.ts'
import { candidateOptions, datasetCampaignOptions, sizeOption } from './options.ts'

const commands = (): Promise<typeof import('./commands.ts')> =>
  import(/* webpackIgnore: true */ './commands.ts')

const campaignCommands = (): Promise<typeof import('./campaign-commands.ts')> =>
  import(/* webpackIgnore: true */ './campaign-commands.ts')

const campaign = z
  .string()
  .meta({ description: 'Its id or title', placeholder: 'CAMPAIGN', positional: true })

const columnOption = (holds: string): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .min(1)
    .optional()
    .meta({ description: `The column of a file that holds ${holds}`, placeholder: 'COLUMN', advanced: true })

const createTask = defineTask({
  command: 'ratings create',
  title: 'Make a campaign',
  description: 'Draw a sample of a dataset, divide the work, and print each annotator’s link',
  options: z.strictObject({
    folder: folderOption,
    ...datasetCampaignOptions.omit({ dataset: true }).shape,
    practice: z.string().min(1).optional().meta({
      description: 'A table of practice items, with source, translation, feedback and, if you like, expected',
      placeholder: 'FILE',
      path: 'read',
    }),
    publicUrl: z
      .url({ protocol: /^https?$/ })
      .default('http://127.0.0.1:3000')
      .meta({
        description: 'Where annotators will find the server',
        placeholder: 'URL',
      }),
    ...tableOptions,
  }),
  run: async (options, { workspace }) => (await campaignCommands()).createFromFolder(options, workspace),
})

const planTask = defineTask({
  command: 'ratings plan',
  title: 'Show who rates what',
  description: 'Give each annotator’s load or, as JSON, their every item and system',
  options: z.strictObject({ campaign }),
  run: async (options, { workspace }) => (await campaignCommands()).showPlan(options, workspace),
})

const sampleTask = defineTask({
  command: 'ratings sample',
  title: 'Draw a rating sample',
  description: 'Print the ids of a dataset’s seeded sample, one a line',
  options: z.strictObject({
    folder: folderOption,
    size: sizeOption,
    seed: seedOption,
    ...candidateOptions,
  }),
  run: async (options) => (await commands()).sampleIds(options),
})

export const reportTask = defineTask({
  command: 'ratings report',
  title: 'Report on ratings',
  description: 'Rank the systems, and give means and agreement, for a campaign or a table of ratings',
  options: z.strictObject({
    ratings: z.string().min(1).meta({
      description:
        'A campaign’s id or title, a table with item, annotator and score, or a file of Google’s MQM or Appraise’s',
      placeholder: 'CAMPAIGN|FILE',
      positional: true,
      path: 'read',
    }),
    level: z.enum(LEVELS).optional().meta({ description: 'The level of alpha; by default, the scale’s' }),
    format: z
      .enum(Object.keys(TABLE_FORMATS) as TableFormat[])
      .default('text')
      .meta({ description: 'How the tables are printed' }),
    lowerIsBetter: z
      .boolean()
      .default(false)
      .meta({ description: 'A file’s scores count faults', advanced: true }),
    itemColumn: columnOption('the row’s id'),
    annotatorColumn: columnOption('the annotator'),
    scoreColumn: columnOption('the score'),
    systemColumn: columnOption('the system'),
    documentColumn: columnOption('the document'),
    stratumColumn: columnOption('what to break down by and average over, such as the domain'),
    pairColumn: columnOption('the language pair'),
    ...tableOptions,
  }),
  run: async (options, { workspace }) => (await commands()).reportRatings(options, workspace),
})

const exportTask = defineTask({
  command: 'ratings export',
  title: 'Export ratings',
  description: 'Write a campaign’s ratings as CSV, JSON Lines or Parquet, or MQM in Google’s TSV',
  options: z.strictObject({
    campaign,
    ...fileOptions('.csv, .jsonl or .parquet, or .tsv for MQM'),
  }),
  run: async (options, { workspace }) => (await commands()).exportRatings(options, workspace),
})

export const ratingsTasks: readonly Task[] = [sampleTask, createTask, planTask, reportTask, exportTask]
