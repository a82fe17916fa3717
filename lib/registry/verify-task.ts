import { z } from 'zod'
import { folderOption } from '../dataset/options.ts'
import { defineTask } from '../workspace/task.ts'

export const verifyTask = defineTask({
  command: 'verify',
  title: 'Verify a dataset',
  description: 'Check a dataset’s files, its index and the rules of its kind',
  options: z.strictObject({ folder: folderOption }),
  async run({ folder }, context) {
    const { verifyDataset } = await import(/* webpackIgnore: true */ './verify.ts')
    return verifyDataset(folder, context)
  },
})
