import type { DatasetKind } from '../workspace/kind.ts'
import { mirrorTasks } from './tasks.ts'

export const mirrorKind: DatasetKind = {
  name: 'mirror',
  label: 'Mirror study',
  noun: 'item',
  tasks: mirrorTasks,
  async buildDemo(context) {
    const { addDemoStudy } = await import(/* webpackIgnore: true */ './demo.ts')
    return addDemoStudy(context)
  },
}
