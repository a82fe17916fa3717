import { InputError } from '../../base/errors.ts'
import { counted, listed } from '../../base/format.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { committedDesign, type Study } from '../design.ts'
import { type ItemText, segmentsOf } from '../item.ts'
import { deleteTranslation, saveTranslation } from '../outputs.ts'
import {
  type Direction,
  type ItemPair,
  languagesOf,
  readPairs,
  sourceOf,
  translationKey,
  translationOf,
} from '../pairs.ts'
import { keyOf, studyDatabase, updateStudy } from '../store.ts'
import { type Imported, type ImportOptions, readImported } from './import-translations.ts'

const same = (one?: ItemText, other?: ItemText): boolean => keyOf(one ?? null) === keyOf(other ?? null)

/** Whether `text` only fills blanks in `stored`, which corrects nothing. */
function completes(text: ItemText, stored: ItemText): boolean {
  const segments = segmentsOf(text)
  return segmentsOf(stored).every(([, segment], index) => !segment || segment === segments[index]![1])
}

function refuseWrongFile(path: string, direction: Direction, { texts, isSheet }: Imported): void {
  const found = [...texts]
  // A sheet's round trip may well give the originals back. In a file of whole items, they are the wrong columns.
  const mayBeOriginals = direction === 'back' && (isSheet || found.length === 1)
  if (!mayBeOriginals && found.every(([{ native }, text]) => same(text, native))) {
    throw new InputError(
      `${path} holds the originals, not their translations${direction === 'back' ? ' back' : ''}.` +
        (isSheet ? '' : ' Name the translated part with --part.'),
    )
  }
  const forward = found.filter(([{ native, pivot }, text]) => same(text, pivot) && !same(text, native))
  if (direction === 'back' && forward.length > found.length / 2) {
    throw new InputError(
      `${path} holds the translations themselves, not their translations back. Get the text to translate back with \`hexapla mirror segments --back\`.`,
    )
  }
}

/** Saves what a file translates, and gives notes for the summary. */
export async function importFile(
  workspace: Workspace,
  study: Study,
  { path, direction }: { path: string; direction: Direction },
  options: ImportOptions & { replaceBack?: boolean },
): Promise<string[]> {
  const pairs = readPairs(workspace, study).filter((pair) => sourceOf(pair, direction))
  if (pairs.length === 0)
    throw new InputError('There is nothing to translate back yet. Import the translations first.')
  const imported = await readImported(path, pairs, direction, languagesOf(study, direction).to, options)
  refuseWrongFile(path, direction, imported)

  const fresh = [...imported.texts].filter(([pair, text]) => !same(text, translationOf(pair, direction)))
  const changes = ([pair, text]: [ItemPair, ItemText]): boolean =>
    !completes(text, translationOf(pair, direction) ?? text)
  const changed = fresh.filter(changes).map(([{ key }]) => key)
  if (changed.length > 0 && !(direction === 'back' && options.replaceBack)) {
    throw new InputError(
      `${path} would change the translation of ${counted(changed.length, 'item')}: ${listed(changed, 5)}. ` +
        (direction === 'back'
          ? 'If the earlier file was the wrong one, use --replace-back. The report will say so.'
          : 'Translation is one pass. To do it again, amend the design with a new --translator-version.'),
    )
  }

  const { translator } = committedDesign(study)
  studyDatabase(workspace).transaction(() => {
    for (const [pair, text] of fresh) {
      // The round trip goes too, since it was made from the translation that is being completed.
      for (const stale of new Set([direction, 'back'] as const))
        deleteTranslation(workspace, study.name, translator, translationKey(pair, stale))
      saveTranslation(workspace, study.name, translator, translationKey(pair, direction), text)
    }
    if (changed.length === 0) return
    const replacement = { at: new Date().toISOString(), items: changed.length }
    updateStudy(workspace, study.name, ({ replacements = [] }) => ({
      replacements: [...replacements, replacement],
    }))
  })
  const { unfinished } = imported
  return unfinished.length > 0
    ? [
        `Not imported until every segment is filled in: ${counted(unfinished.length, 'item')} (${listed(unfinished)}).`,
      ]
    : []
}
