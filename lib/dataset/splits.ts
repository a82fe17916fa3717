export const TRAINING_SPLIT = 'train'

/** A source with bracketed terms, taken from the reference or from a dictionary. */
export type BracketedSources = Record<'english_pretranslated' | 'english_dictionary', string>

/** What a model is given. Outside training, the terms must owe nothing to the reference. */
export function modelInput(row: BracketedSources, split: string): string {
  return split === TRAINING_SPLIT ? row.english_pretranslated : row.english_dictionary
}
