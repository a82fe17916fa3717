import { counted } from '../../base/format.ts'
import { phraseKey } from '../../base/words.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { TRAINING_SPLIT } from '../../dataset/splits.ts'
import { nativeQuery } from '../../query/native.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { readGlossary } from '../glossary.ts'
import { readCorrections } from '../review/state.ts'
import type { BuildChoices, Lookup } from './lookup.ts'
import type { TermSource } from './options.ts'

/** The dictionary's entries that a build used, each with the candidate that it chose. */
async function entriesOf(dataset: Dataset): Promise<[string, string][]> {
  const rows = await nativeQuery(dataset)<{ phrase: string; translation: string }>(
    'SELECT DISTINCT phrase, translation FROM terms WHERE found ORDER BY ALL',
  )
  return rows.map(({ phrase, translation }) => [phraseKey(phrase), translation])
}

async function learnedOf(workspace: Workspace, dataset: Dataset): Promise<[string, string][]> {
  const corrections = await readCorrections(workspace, dataset)
  const { entries } = await readGlossary(dataset, corrections, { split: TRAINING_SPLIT, order: 'frequent' })
  return entries.flatMap(({ phrase, renderings: [best] }) => (best ? [[phraseKey(phrase), best.text]] : []))
}

/** A dictionary's entry comes before a learned rendering. */
export function glossaryLookup(workspace: Workspace, dataset: Dataset, source: TermSource): Lookup {
  return async (phraseKeys) => {
    const learned = source === 'dictionary' ? [] : await learnedOf(workspace, dataset)
    const entries = new Map(source === 'learned' ? [] : await entriesOf(dataset))
    const used = learned.filter(([key]) => phraseKeys.has(key) && !entries.has(key)).length
    const note = `Learned from the alignments of ${dataset.name}, and not in its dictionary: ${counted(used, 'phrase')}.`
    return { translations: new Map([...learned, ...entries]), notes: used > 0 ? [note] : [] }
  }
}

export async function choicesOf(dataset: Dataset): Promise<BuildChoices> {
  const training = await nativeQuery(dataset)<{ twi: string }>(
    `SELECT twi FROM data WHERE id IN (SELECT id FROM samples WHERE split = '${TRAINING_SPLIT}')`,
  )
  return { trainingTexts: training.map(({ twi }) => twi), entries: await entriesOf(dataset) }
}
