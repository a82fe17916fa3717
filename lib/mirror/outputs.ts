import type { Workspace } from '../workspace/workspace.ts'
import type { DesignedSystem, TranslationSystem } from './design.ts'
import type { ItemText } from './item.ts'
import type { Rotations } from './measures.ts'
import { modelKey, studyDatabase, translatorKey } from './store.ts'

/** The first translation stands: there is one pass. */
export function saveTranslation(
  workspace: Workspace,
  study: string,
  translator: TranslationSystem,
  source: string,
  text: ItemText,
): void {
  studyDatabase(workspace).run(
    'INSERT OR IGNORE INTO study_translations VALUES (?, ?, ?, ?)',
    study,
    translatorKey(translator),
    source,
    JSON.stringify(text),
  )
}

export function deleteTranslation(
  workspace: Workspace,
  study: string,
  translator: TranslationSystem,
  source: string,
): void {
  studyDatabase(workspace).run(
    'DELETE FROM study_translations WHERE study = ? AND translator = ? AND source = ?',
    study,
    translatorKey(translator),
    source,
  )
}

export function readTranslations(
  workspace: Workspace,
  study: string,
  translator: TranslationSystem,
): Map<string, ItemText> {
  const rows = studyDatabase(workspace).all<{ source: string; translation: string }>(
    'SELECT source, translation FROM study_translations WHERE study = ? AND translator = ?',
    study,
    translatorKey(translator),
  )
  return new Map(rows.map(({ source, translation }) => [source, JSON.parse(translation) as ItemText]))
}

export interface ModelScore {
  rotations: Rotations
  runner: string
}

export function saveScore(
  workspace: Workspace,
  study: string,
  model: DesignedSystem,
  prompts: string,
  { rotations, runner }: ModelScore,
): void {
  studyDatabase(workspace).run(
    'INSERT OR IGNORE INTO study_scores VALUES (?, ?, ?, ?, ?)',
    study,
    modelKey(model),
    prompts,
    JSON.stringify(rotations),
    runner,
  )
}

/** For each key of prompts, its score if there is one. */
export function readScores(
  workspace: Workspace,
  study: string,
  model: DesignedSystem,
  keys: readonly string[],
): (ModelScore | undefined)[] {
  // As one text, since the driver takes longer to hand over a row than SQLite to find it.
  const { found } = studyDatabase(workspace).get<{ found: string | null }>(
    `SELECT group_concat('[' || wanted.key || ',' || rotations || ',' || json_quote(runner) || ']') AS found
     FROM json_each(?) AS wanted CROSS JOIN study_scores ON study = ? AND model = ? AND prompts = wanted.value`,
    JSON.stringify(keys),
    study,
    modelKey(model),
  )!
  const scores = new Array<ModelScore | undefined>(keys.length)
  for (const [index, rotations, runner] of JSON.parse(`[${found ?? ''}]`) as [number, Rotations, string][])
    scores[index] = { rotations, runner }
  return scores
}
