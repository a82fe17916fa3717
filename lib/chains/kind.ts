import type { DatasetKind } from '../workspace/kind.ts'
import { defineTask } from '../workspace/task.ts'
import { chainOptions } from './options.ts'

export const buildChainsTask = defineTask({
  command: 'build chains',
  title: 'Build document chains',
  description: 'Chain the documents of a line-aligned multi-way corpus into length tiers',
  options: chainOptions,
  async run(options, context) {
    const { buildChains } = await import(/* webpackIgnore: true */ './build.ts')
    return buildChains(options, context)
  },
})

export const chainsKind: DatasetKind = {
  name: 'chains',
  label: 'Document chains',
  noun: 'chain',
  tasks: [buildChainsTask],
  async findProblems(dataset, context) {
    const { chainProblems } = await import(/* webpackIgnore: true */ './verify.ts')
    return chainProblems(dataset, context)
  },
  loadLayout: async () => (await import(/* webpackIgnore: true */ './layout.ts')).chainLayout,
  loadEvaluation: async () => (await import('./evaluation.ts')).chainEvaluation,
  async buildDemo(context) {
    const { buildChainsDemo } = await import(/* webpackIgnore: true */ './demo.ts')
    return buildChainsDemo(context)
  },
}
