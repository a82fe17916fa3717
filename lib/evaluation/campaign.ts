import { cleanBrackets } from '../base/brackets.ts'
import { InputError } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'
import { languageName } from '../base/languages.ts'
import type { TextColumn } from '../dataset/manifest.ts'
import { readRowsAt } from '../dataset/read.ts'
import { filtersOf } from '../query/selection.ts'
import { type Campaign, type RatingItem, provenanceOf, type ShownText } from '../ratings/campaign.ts'
import { drawLine, sentenceAt } from '../ratings/chain-sentence.ts'
import { createCampaign } from '../ratings/create.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { readAttached } from './attached-outputs.ts'
import { type Comparison, pairable } from './comparison.ts'
import { isGloss } from './direction.ts'
import type { RowFacts } from './rows.ts'
import type { AttachedSystem } from './store.ts'

async function itemsOf(
  workspace: Workspace,
  { dataset, systems, seed }: Comparison<AttachedSystem>,
  drawn: RowFacts[],
): Promise<RatingItem[]> {
  const gloss = isGloss(dataset)
  const { source, target } = systems[0]!.direction
  const english = dataset.manifest.texts[0]!
  const rows = await readRowsAt(dataset, drawn, [...new Set([english.column, source.column])])
  const ids = drawn.map(({ id }) => id)
  const outputs = await Promise.all(systems.map((system) => readAttached(workspace, dataset, system, ids)))

  return ids.flatMap((id, index) => {
    const textIn = ({ column }: TextColumn): string => String(rows[index]![column] ?? '')
    const line = gloss ? undefined : drawLine(id, textIn(english), seed)
    if (!gloss && line === undefined) return []
    const sideOf = (text: string, { language }: TextColumn): ShownText =>
      line === undefined ? { text, language } : sentenceAt(text, language, line)
    return systems.map(({ name }, system) => {
      const { translation } = outputs[system]!.get(id)!
      // A system that keeps its brackets would be known by them.
      const text = gloss ? cleanBrackets(translation) : translation
      return { id, system: name, source: sideOf(textIn(source), source), translation: sideOf(text, target) }
    })
  })
}

/** A blind adequacy campaign in which every system is rated on the same sentences, or the same chunks. */
export function createSystemsCampaign(
  workspace: Workspace,
  comparison: Comparison<AttachedSystem>,
): Promise<Campaign> {
  const { dataset, view, seed } = comparison
  const gloss = isGloss(dataset)
  const { indices, rows } = pairable(comparison)
  const needed = gloss ? 'an output' : 'an aligned output'
  if (rows.length === 0) {
    throw new InputError(
      `No row has ${needed} from every system, so there is nothing to rate. Compare fewer systems.`,
    )
  }
  const systems = indices.map((index) => comparison.systems[index]!)
  const unrated = comparison.systems.filter((system) => !systems.includes(system)).map(({ name }) => name)
  const unusable = comparison.rows.length - rows.length

  return createCampaign(
    workspace,
    {
      dataset: provenanceOf(dataset),
      view: filtersOf(dataset, view),
      stratify: gloss ? 'split' : 'difficulty',
      candidates: rows.map((row) => ({ ...row, stratum: row.group })),
      itemsOf: (drawn) => itemsOf(workspace, { ...comparison, systems }, drawn),
      notes: [
        unrated.length > 0 && `Not rated, for want of ${needed} anywhere: ${listed(unrated)}.`,
        unusable > 0 &&
          `${counted(unusable, gloss ? 'chunk' : 'chain')} could not be drawn, for want of ${needed} from every system.`,
      ].filter((note) => typeof note === 'string'),
    },
    // Annotators see the title, so it names no system.
    {
      title: `${dataset.name}, translations into ${languageName(systems[0]!.direction.target.language)}`,
      seed,
    },
  )
}
