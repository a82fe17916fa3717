import { z } from 'zod'
import { tableOptions } from '../../input/formats.ts'
import { ruleOptions } from '../design-options.ts'
import { inputFile, languageOptions, reason, study } from '../options.ts'

export const reportOptions = z.strictObject({
  study: study.optional(),
  scores: inputFile('Scores made elsewhere: model, suite, item, options, credit_en and credit_pl').optional(),
  mirror: z
    .array(z.string().min(1))
    .optional()
    .meta({ description: 'With scores, the suites of mirror items', placeholder: 'SUITE' }),
  acceptMissing: reason.optional().meta({
    description: 'With scores, why many credits are empty. Without it, such a model gets no verdict',
    placeholder: 'REASON',
  }),
  ...ruleOptions,
  ...languageOptions,
  ...tableOptions,
})
