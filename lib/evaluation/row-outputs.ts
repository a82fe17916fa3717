import { messageOf } from '../base/errors.ts'
import { CHRF } from '../metrics/chrf.ts'
import { scoreText } from '../metrics/metric.ts'
import type { Inspection } from '../workspace/evaluation-hooks.ts'
import { type Attachment, attachedSystems } from './attached.ts'
import { inspect } from './flags.ts'
import { attachedContestant } from './output-file.ts'
import type { Scope } from './scope.ts'
import { translatedAt } from './segments.ts'
import { openTestSet } from './test-set.ts'

/** An attached system's output, as a row's page shows it. */
export interface RowOutput extends Omit<Inspection, 'parts'> {
  system: Attachment
  id: string
  text: string
  chrf: number
}

async function outputsOf(scope: Scope, system: Attachment, ids: readonly string[]): Promise<RowOutput[]> {
  if (system.problem) throw new Error(system.problem)
  if (system.outputs === 0) return []
  const set = await openTestSet(scope, system.direction.target, { ids })
  const translated = await translatedAt(set, [attachedContestant(set, system)], [...set.ids.keys()])
  return Array.from(translated.values(), ({ row, references, translations: [texts] }) => {
    const { flags, terms } = inspect(scope.hooks, texts!)
    const text = texts!.output
    return { system, id: set.ids[row]!, text, chrf: scoreText(CHRF, text, references), flags, terms }
  })
}

/** Every attached system's outputs for some rows. One that cannot be read must not keep the rows from being shown. */
export async function outputsFor(
  scope: Scope,
  ids: readonly string[],
): Promise<{ found: RowOutput[]; failures: string[] }> {
  const systems = await attachedSystems(scope)
  const results = await Promise.allSettled(systems.map((system) => outputsOf(scope, system, ids)))
  return {
    found: results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    failures: results.flatMap((result) => (result.status === 'rejected' ? messageOf(result.reason) : [])),
  }
}
