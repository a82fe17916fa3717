import { z } from 'zod'
import { TABLE_FORMATS, type TableFormat } from '../base/report-table.ts'
import { fileOptions, folderOption, seedOption } from '../dataset/options.ts'
import { tableOptions } from '../input/formats.ts'
import { LEVELS } from '../metrics/agreement.ts'
import { defineTask, type Task } from '../workspace/task.ts'
import { candidateOptions, sizeOption } from './options.ts'

const commands = (): Promise<typeof import('./commands.ts')> =>
  import(/* webpackIgnore: true */ './commands.ts')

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
  description: 'Give means, intervals and agreement for a campaign or a table of ratings',
  options: z.strictObject({
    ratings: z.string().min(1).meta({
      description: 'A campaign’s id or title, or a table with item, annotator and score',
      placeholder: 'CAMPAIGN|FILE',
      positional: true,
      path: 'read',
    }),
    level: z.enum(LEVELS).optional().meta({ description: 'The level of alpha; by default, the scale’s' }),
    format: z
      .enum(Object.keys(TABLE_FORMATS) as TableFormat[])
      .default('text')
      .meta({ description: 'How the tables are printed' }),
    ...tableOptions,
  }),
  run: async (options, { workspace }) => (await commands()).reportRatings(options, workspace),
})

const exportTask = defineTask({
  command: 'ratings export',
  title: 'Export ratings',
  description: 'Write a campaign’s ratings as CSV, JSON Lines or Parquet',
  options: z.strictObject({
    campaign: z.string().meta({ description: 'Its id or title', placeholder: 'CAMPAIGN', positional: true }),
    ...fileOptions('.csv, .jsonl or .parquet'),
  }),
  run: async (options, { workspace }) => (await commands()).exportRatings(options, workspace),
})

export const ratingsTasks: readonly Task[] = [sampleTask, reportTask, exportTask]
