import { defineTask } from '../workspace/task.ts'
import { evaluateOptions, translateOptions } from './options.ts'

export const evaluateTask = defineTask({
  command: 'evaluate',
  title: 'Evaluate translations',
  description: 'Score systems’ translations of chains by tier, or of glossary chunks by term',
  options: evaluateOptions,
  async run(options, context) {
    const { evaluate } = await import(/* webpackIgnore: true */ './evaluate.ts')
    return evaluate(options, context)
  },
})

export const translateTask = defineTask({
  command: 'translate',
  title: 'Translate and evaluate',
  description: 'Have a model translate a sample of chains or glossary chunks, and score it',
  options: translateOptions,
  async run(options, context) {
    const { translate } = await import(/* webpackIgnore: true */ './translate.ts')
    return translate(options, context)
  },
})
