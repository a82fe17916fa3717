import { freePath } from '../base/files.ts'
import { languageName } from '../base/languages.ts'
import type { Row } from '../base/row.ts'
import { createDataset } from '../dataset/create.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { type Column, columnsOf } from '../dataset/parquet-writer.ts'
import { openDatasets } from '../workspace/datasets.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { committedDesign, isDatasetOf, isMirror, type Study } from './design.ts'
import { displayText, type Languages, LETTERS, SIDES } from './item.ts'
import type { ItemPair } from './pairs.ts'
import { describeTranslation, summariseTranslation } from './report/translation.ts'

const INDEX_COLUMNS = columnsOf({ item_set: 'string', flags: 'string', round_trip_chrf: 'double' })

function dataColumns(languages: Languages): Column[] {
  const sides = SIDES.flatMap((side) => {
    const code = languages[side]
    return columnsOf({
      [`passage_${code}`]: 'text',
      [`question_${code}`]: 'text',
      [`options_${code}`]: 'text[]',
      [`text_${code}`]: 'text',
    })
  })
  return [
    ...columnsOf({ id: 'string' }),
    ...INDEX_COLUMNS,
    ...sides,
    ...columnsOf({ text_round_trip: 'text', answer: 'string' }),
  ]
}

function rowOf(pair: ItemPair, languages: Languages): Row & { id: string } {
  const sides = SIDES.flatMap((side) => {
    const { passage = null, question, options } = pair[side]!
    const cells = { passage, question, options, text: displayText(pair[side]!) }
    return Object.entries(cells).map(([name, value]) => [`${name}_${languages[side]}`, value])
  })
  return {
    id: pair.key,
    item_set: pair.set,
    flags: pair.flags.join(', ') || 'none',
    round_trip_chrf: pair.chrf ?? null,
    ...Object.fromEntries(sides),
    text_round_trip: pair.roundTrip ? displayText(pair.roundTrip) : null,
    answer: LETTERS[pair.answer],
  }
}

/** Writes the translated mirror items as a dataset, in place of the study's earlier one. */
export async function writePairedDataset(
  workspace: Workspace,
  study: Study,
  pairs: readonly ItemPair[],
): Promise<Dataset> {
  const { languages, translator } = committedDesign(study)
  const [native, pivot] = [languageName(languages.native), languageName(languages.pivot)]
  const sets = study.sets.filter(isMirror)
  const stated = (key: 'license' | 'attribution'): string =>
    [...new Set(sets.flatMap((set) => set[key] ?? []))].join('; ')
  const summary = summariseTranslation(pairs)
  const earlier = (await openDatasets(workspace)).find((dataset) => isDatasetOf(study, dataset))
  const destination = {
    folder: earlier?.folder ?? freePath(workspace.datasets, study.name),
    overwrite: earlier !== undefined,
  }
  return createDataset(destination, INDEX_COLUMNS, async (draft) => {
    const rows = pairs.filter((pair) => pair.isMirror && pair.pivot).map((pair) => rowOf(pair, languages))
    await draft.writeSplit('test', dataColumns(languages), rows, (row) => ({
      ...row,
      _preview: String(row[`question_${languages.native}`]),
    }))
    return {
      kind: 'mirror',
      title: `${study.name}: a natively ${native} paired suite`,
      description: `Multiple-choice items written in ${native}, and translated into ${pivot} by ${translator.name}.`,
      license: stated('license'),
      attribution: stated('attribution'),
      texts: [
        ...SIDES.map((side) => ({ column: `text_${languages[side]}`, language: languages[side] })),
        ...(summary.roundTrips > 0 ? [{ column: 'text_round_trip', language: languages.native }] : []),
      ],
      facets: ['item_set', 'flags'],
      measures: summary.roundTrips > 0 ? ['round_trip_chrf'] : [],
      options: {
        study: study.name,
        started: study.startedAt,
        firstDesign: study.revisions[0]!.hash,
        design: study.revisions.at(-1)!.hash,
      },
      inputs: sets.flatMap(({ inputs }) => inputs),
      statistics: { ...summary },
      card: [
        '## Method',
        `Each item was translated once by ${translator.name} (version ${translator.version}), and not corrected. ` +
          'The options keep their number and order, so the letter in `answer` holds in both languages.',
        '## Statistics',
        describeTranslation(summary)
          .map((line) => `- ${line}`)
          .join('\n'),
      ].join('\n\n'),
    }
  })
}
