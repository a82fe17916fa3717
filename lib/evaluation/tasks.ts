import type { TranslationRun } from '../models/translate-all.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import { defineTask, type Task } from '../workspace/task.ts'
import type { Evaluation } from './assess.ts'
import { evaluateOptions, translateOptions } from './options.ts'

export function defineEvaluateTask(kinds: readonly DatasetKind[]): Task<typeof evaluateOptions, Evaluation> {
  return defineTask({
    command: 'evaluate',
    title: 'Evaluate translations',
    description: 'Score systems with chrF, chrF++ and BLEU, and rank them with a test of every pair',
    options: evaluateOptions,
    async run(options, context) {
      const { evaluate } = await import(/* webpackIgnore: true */ './evaluate.ts')
      return evaluate(options, context, kinds)
    },
  })
}

export function defineTranslateTask(
  kinds: readonly DatasetKind[],
): Task<typeof translateOptions, Evaluation & { run: TranslationRun }> {
  return defineTask({
    command: 'translate',
    title: 'Translate and evaluate',
    description: 'Have a model translate a sample of a dataset, and score it',
    options: translateOptions,
    async run(options, context) {
      const { translate } = await import(/* webpackIgnore: true */ './translate.ts')
      return translate(options, context, kinds)
    },
  })
}
