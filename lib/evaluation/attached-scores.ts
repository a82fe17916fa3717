import { InputError } from '../base/errors.ts'
import { keyOf } from './output-file.ts'
import type { OutsideScores } from './outside-scores.ts'
import { type Contestant, readTranslated } from './segments.ts'
import { database, putScores, storedScores } from './store.ts'
import { rowsById, type TestSet } from './test-set.ts'

/** By system and row. A score made elsewhere holds only for the source and the output that it was made of. */
async function fingerprintsOf(set: TestSet, systems: readonly Contestant[]): Promise<Map<string, string[]>> {
  const prints = systems.map((): string[] => [])
  for await (const batch of readTranslated(set, systems)) {
    for (const { row, translations } of batch) {
      for (const [system, texts] of translations.entries()) {
        if (texts) prints[system]![row] = keyOf([texts.source, texts.raw].join('\0'))
      }
    }
  }
  return new Map(systems.map(({ name }, system) => [name, prints[system]!]))
}

const scoredAmong = (systems: readonly Contestant[], scores: readonly { system: string }[]): Contestant[] =>
  systems.filter(({ name }) => scores.some(({ system }) => system === name))

export async function attachedScores(set: TestSet, systems: readonly Contestant[]): Promise<OutsideScores[]> {
  const { workspace, dataset } = set.scope!
  const stored = storedScores(workspace, dataset.name, set.target.column)
  if (stored.length === 0) return []
  const prints = await fingerprintsOf(set, scoredAmong(systems, stored))
  const places = rowsById(set.ids)
  return stored.flatMap(({ scores, ...entry }) => {
    const own = prints.get(entry.system) ?? []
    const byPrint = new Map(scores.map(([, print, score]) => [print, score]))
    const held = new Map<number, number>()
    // A rebuild may have given the same texts another id.
    own.forEach((print, row) => byPrint.has(print) && held.set(row, byPrint.get(print)!))
    for (const [id, print, score] of scores)
      if (own[places.get(id) ?? -1] === print) held.set(places.get(id)!, score)
    return held.size > 0 ? { ...entry, scores: held } : []
  })
}

export async function attachScores(
  set: TestSet,
  systems: readonly Contestant[],
  given: readonly OutsideScores[],
  overwrite: boolean,
): Promise<void> {
  if (given.length === 0) return
  const { workspace, dataset } = set.scope!
  for (const { system, metric, scores } of overwrite ? [] : await attachedScores(set, systems)) {
    const rival = given.find((entry) => entry.system === system && entry.metric === metric)
    if (!rival || [...scores].every(([row, score]) => rival.scores.get(row) === score)) continue
    throw new InputError(
      `Other ${metric} scores are already attached to "${system}". Replace them with --overwrite.`,
    )
  }
  const prints = await fingerprintsOf(set, scoredAmong(systems, given))
  database(workspace).transaction(() => {
    for (const { scores, ...entry } of given) {
      const own = prints.get(entry.system)!
      const kept = [...scores].filter(([row]) => row in own)
      putScores(workspace, dataset, set.target.column, {
        ...entry,
        scores: kept.map(([row, score]) => [set.ids[row]!, own[row]!, score]),
      })
    }
  })
}
