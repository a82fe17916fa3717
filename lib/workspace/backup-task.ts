import { z } from 'zod'
import { defineTask } from './task.ts'

export const backupTask = defineTask({
  command: 'backup',
  title: 'Back up the workspace',
  description: 'Copy the workspace to a new folder, safely even while the server runs',
  options: z.strictObject({
    folder: z
      .string()
      .min(1)
      .meta({ description: 'The new folder', placeholder: 'DIR', positional: true, path: 'write' }),
    datasets: z.boolean().default(true).meta({ description: 'Copy the datasets too' }),
  }),
  async run(options, { workspace }) {
    const { backUp } = await import(/* webpackIgnore: true */ './backup.ts')
    return backUp(workspace, options)
  },
})
