import { InputError } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'
import { languageName } from '../base/languages.ts'
import { filtersOf } from '../query/selection.ts'
import { provenanceOf } from '../ratings/campaign.ts'
import { readContents } from '../ratings/candidates.ts'
import { linesToRate, wholeRow } from '../ratings/chain-sentence.ts'
import { type Draft, draftCampaign } from '../ratings/create.ts'
import type { Drawing, DrawnItem } from '../ratings/draw.ts'
import type { CampaignSettings } from '../ratings/options.ts'
import { type Comparison, pairable } from './comparison.ts'
import { valuesAt } from './groups.ts'
import { type Contestant, translatedAt } from './segments.ts'
import { textIn } from './test-set.ts'

async function itemsOf(
  { set }: Comparison,
  systems: readonly Contestant[],
  rows: number[],
  drawing: Drawing,
): Promise<DrawnItem[]> {
  const { roles, measures } = set.scope!.dataset.manifest
  const { source, target } = systems[0]!.direction
  const translated = await translatedAt(set, systems, rows)
  // The line is drawn by the dataset's source, so that it is the same whichever direction is rated.
  const originals = set.hooks.hasLines ? await set.read(rows, [roles.source!]) : undefined
  const contents =
    originals &&
    (await readContents(
      set.scope!.dataset,
      rows.map((row) => set.ids[row]!),
    ))
  const numbers = measures.includes('line') ? await set.valuesOf('line') : undefined

  return rows.flatMap((row, index) => {
    const id = set.ids[row]!
    const lines = originals
      ? linesToRate(id, textIn(originals[index]!, roles.source!), contents!.get(id)!, drawing)
      : [wholeRow({ id, line: numbers && Number(numbers[row]) })]
    const { translations } = translated.get(row)!
    return lines.flatMap(({ fields, sideOf }) =>
      systems.map(({ name }, system) => ({
        ...fields,
        system: name,
        source: sideOf(translations[0]!.source, source.language),
        translation: sideOf(translations[system]!.output, target.language),
      })),
    )
  })
}

/** A blind campaign in which every system is rated on the same rows. `ids` keeps to some of them. */
export async function draftSystemsCampaign(
  comparison: Comparison,
  { ids, settings = {} }: { ids?: readonly string[]; settings?: CampaignSettings },
): Promise<Draft> {
  const { set, options } = comparison
  const { dataset } = set.scope!
  const kept = pairable(comparison)
  const idAt = (row: number): string => set.ids[comparison.rows[row]!]!
  const chosen = ids && new Set(ids)
  const isChosen = (row: number): boolean => chosen?.has(idAt(row)) ?? true
  const rows = kept.rows.filter(isChosen)
  const needed = set.hooks.hasLines ? 'an aligned output' : 'an output'
  if (rows.length === 0) {
    throw new InputError(
      `No ${set.noun} has ${needed} from every system, so there is nothing to rate. Compare fewer systems.`,
    )
  }
  const systems = kept.systems.map((system) => comparison.systems[system]!)
  const unrated = comparison.systems.filter((system) => !systems.includes(system)).map(({ name }) => name)
  const unusable = [...comparison.rows.keys()].filter(isChosen).length - rows.length
  const stratify = set.hooks.groups?.column ?? options.by
  const strata = stratify === undefined ? [] : await valuesAt(comparison, stratify)
  const documents = set.document === undefined ? [] : await valuesAt(comparison, set.document)
  const candidates = rows.map((row) => ({
    id: idAt(row),
    stratum: strata[row],
    document: documents[row],
    row: comparison.rows[row]!,
  }))

  return draftCampaign(
    {
      dataset: provenanceOf(dataset),
      view: filtersOf(dataset, options.view),
      stratify,
      // A view may be sorted, and documents are read in order.
      candidates: candidates.sort((a, b) => a.row - b.row),
      hasLines: set.hooks.hasLines,
      itemsOf: (drawn, drawing) =>
        itemsOf(
          comparison,
          systems,
          drawn.map(({ row }) => row),
          drawing,
        ),
      notes: [
        chosen &&
          `These ${set.noun}s were picked in the evaluation, so the ratings do not speak for the others.`,
        unrated.length > 0 && `Not rated, for want of ${needed} anywhere: ${listed(unrated)}.`,
        unusable > 0 &&
          `${counted(unusable, set.noun)} could not be drawn, for want of ${needed} from every system.`,
      ].filter((note) => typeof note === 'string'),
    },
    // Annotators see the title, so it names no system.
    {
      seed: options.seed,
      size: chosen && rows.length,
      ...settings,
      title: settings.title || `${dataset.name}, translations into ${languageName(set.language)}`,
    },
  )
}
