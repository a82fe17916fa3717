import { z } from 'zod'
import { fileOptions, folderOption } from '../dataset/options.ts'
import { defineTask } from '../workspace/task.ts'

export const exportTask = defineTask({
  command: 'export',
  title: 'Export a dataset',
  description: 'Write a dataset’s rows, or some of them, in the format that the file’s ending names',
  options: z.strictObject({
    folder: folderOption,
    ...fileOptions(
      '.parquet, .jsonl, .csv, .tsv, .xlsx, .tmx or .xliff; or for line-aligned files .txt or .zip',
    ),
    view: z.string().optional().meta({
      description: 'Filters, search and order, as in a page’s address: year=2005..2010&q=peace&sort=-year',
      placeholder: 'QUERY',
    }),
    lossy: z
      .boolean()
      .default(false)
      .meta({ description: 'Export even if the format cannot hold a text exactly' }),
  }),
  async run({ folder, ...options }) {
    const { openDataset } = await import(/* webpackIgnore: true */ '../dataset/open.ts')
    const { writeView } = await import(/* webpackIgnore: true */ '../query/export.ts')
    return writeView(await openDataset(folder), options)
  },
})
