import { counted } from '../../base/format.ts'
import type { Dictionary } from '../input/dictionary.ts'
import { chooseTranslations } from '../translations.ts'

export interface Translations {
  /** By `phraseKey`. */
  translations: ReadonlyMap<string, string>
  notes: string[]
}

/** Gives the translations of some phrases. */
export type Lookup = (phraseKeys: ReadonlySet<string>) => Promise<Translations>

/** How a build chose among a dictionary's candidates. */
export interface BuildChoices {
  trainingTexts: string[]
  entries: [phraseKey: string, translation: string][]
}

/** Among several candidates, it chooses as a build did or would have, if one is given. */
export function dictionaryLookup(dictionary: Dictionary, language: string, build?: BuildChoices): Lookup {
  return async (phraseKeys) => {
    const { trainingTexts = [], entries = [] } = build ?? {}
    const { translations, counts } = await chooseTranslations(phraseKeys, dictionary, {
      trainingTexts,
      language,
    })
    // A language model may have chosen for the build.
    for (const [key, chosen] of entries)
      if (dictionary.get(key)?.includes(chosen)) translations.set(key, chosen)
    const note = `Of several candidates, the first was taken for ${counted(counts.byOrder, 'phrase')}. With --dataset, they are chosen as in its build.`
    return { translations, notes: !build && counts.byOrder > 0 ? [note] : [] }
  }
}
