import { InputError } from '../base/errors.ts'
import type { Receipt } from '../workspace/answers/answer.ts'
import { type Delivery, receiveAnswers } from '../workspace/answers/store.ts'
import { parseOptions } from '../workspace/task.ts'
import { type Decision, decisionSchema } from './decisions.ts'
import { auditedTexts, type AuditScope } from './scope.ts'

function checkDecision({ dataset, hasLines }: AuditScope, key: string, value: unknown): Decision {
  if (!/^[\da-z]{1,13}$/.test(key)) throw new InputError('That is no row of an audit.')
  const decision = parseOptions(decisionSchema, value)
  const edits = Object.entries(decision.texts ?? {})
  if ((decision.verdict === 'edit') !== edits.length > 0)
    throw new InputError('An edit needs a new text, and no other decision takes one.')
  for (const [name, text] of edits) {
    if (!auditedTexts(dataset).some(({ column }) => column === name))
      throw new InputError(`"${name}" is not one of the audited texts.`)
    if (!text.trim()) throw new InputError('An edited text cannot be empty. Drop the row instead.')
    if (hasLines && /[\r\n]/.test(text)) throw new InputError('An edited line must stay one line.')
  }
  return decision
}

export function receiveDecisions(scope: AuditScope, link: string, delivery: Delivery): Receipt<Decision> {
  return receiveAnswers(scope.workspace, link, delivery, (key, value) => checkDecision(scope, key, value))
}
