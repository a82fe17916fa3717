import { z } from 'zod'
import { datasetName } from '../../dataset/options.ts'
import { defineTask } from '../../workspace/task.ts'

const flag = (description: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(false).meta({ description })

const options = z.strictObject({
  folders: z.array(z.string()).min(1).meta({
    label: 'Datasets',
    description: 'The datasets’ folders',
    placeholder: 'DIR',
    positional: true,
    path: 'read',
  }),
  title: z.string().min(1).default('Datasets').meta({ description: 'The site’s heading' }),
  name: datasetName.default('site').meta({ description: 'The folder’s name in the workspace’s sites/' }),
  out: z.string().min(1).optional().meta({
    description: 'Write to this folder, not into the workspace',
    placeholder: 'DIR',
    path: 'write',
  }),
  evaluation: flag('Add the scores of each dataset’s systems'),
  ratings: flag('Add the results of each dataset’s campaigns, without names or comments'),
  overwrite: flag('Replace a site that is already there'),
  dataUrl: z.array(z.string()).default([]).meta({
    label: 'Data addresses',
    description:
      'Leave the data where it is hosted, such as hf://datasets/OWNER/NAME: one for each dataset, in order',
    placeholder: 'URL',
    advanced: true,
  }),
})

export type PublishOptions = z.output<typeof options>

export const publishTask = defineTask({
  command: 'publish',
  title: 'Publish a site',
  description:
    'Write a folder that any file host can serve, in which people read, search and export datasets',
  options,
  async run(given, context) {
    const { publish } = await import(/* webpackIgnore: true */ './publish.ts')
    return publish(given, context)
  },
})
