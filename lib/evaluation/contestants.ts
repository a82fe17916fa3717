import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { languageName, UNKNOWN_LANGUAGE } from '../base/languages.ts'
import { attachedScores } from './attached-scores.ts'
import { attachedSystems } from './attached.ts'
import { compare, type Comparison } from './comparison.ts'
import { isComparable, systemsInto, targetOf } from './direction.ts'
import type { ComparisonOptions } from './options.ts'
import { attachedContestant } from './output-file.ts'
import { isInWorkspace, type Scope } from './scope.ts'
import type { Contestant } from './segments.ts'
import { openTestSet, type TestSet } from './test-set.ts'

/** The named systems of a dataset or, if none is named, all that have outputs. */
export async function contestantsOf(set: TestSet, names: readonly string[]): Promise<Contestant[]> {
  const scope = set.scope!
  const attached = isInWorkspace(scope) ? await attachedSystems(scope) : []
  const all = systemsInto(scope, set.target, attached).filter(isComparable)
  if (all.length === 0) {
    const language = set.target.language === UNKNOWN_LANGUAGE ? '' : `${languageName(set.target.language)} `
    throw new InputError(
      `${set.name} has no ${language}outputs. Give line-aligned text, or a table with the columns id and translation.`,
    )
  }
  const named = [...new Set(names)].map((name) => {
    const found = all.find((system) => system.name === name)
    if (found) return found
    throw new InputError(
      `There is no system "${name}". Choose from: ${listed(
        all.map((system) => system.name),
        40,
      )}.`,
    )
  })
  return (named.length > 0 ? named : all).map((system) => {
    if ('column' in system) return system
    if (system.problem) throw new InputError(system.problem)
    return attachedContestant(set, system)
  })
}

/** Compares the systems that a dataset of the workspace has, as the app asks. */
export async function compareStored(scope: Scope, options: ComparisonOptions): Promise<Comparison> {
  const set = await openTestSet(scope, targetOf(scope, options.target), options)
  const systems = await contestantsOf(set, options.system)
  return compare(set, systems, await attachedScores(set, systems), options)
}
