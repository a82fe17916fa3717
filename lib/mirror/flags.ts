import { hasCrossReference } from './cross-references.ts'
import { type Item, type Languages, segmentsOf } from './item.ts'
import { haveSameNumbers } from './numbers.ts'

export const FLAGS = {
  'cross-reference': 'An option refers to other options',
  numbers: 'Numbers changed',
  'equal-options': 'Options became equal',
  empty: 'Empty text',
  untranslated: 'Untranslated text',
}

export type ItemFlag = keyof typeof FLAGS

const folded = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ').replace(/[.;]$/, '').trim()
const distinct = (options: readonly string[]): number => new Set(options.map(folded)).size

/** A name, a formula or a unit may rightly stay as it is, but hardly two ordinary words. */
const isProse = (text: string): boolean => (text.match(/(?<!\p{L})\p{Ll}{4,}|\p{Lo}{2}/gu) ?? []).length >= 2

export function flagsOf({ native, pivot }: Item, languages: Languages): ItemFlag[] {
  const translated = pivot ? segmentsOf(pivot).map(([, text]) => text) : []
  const pairs = segmentsOf(native).flatMap(([, source], index) =>
    translated[index] ? [{ source, target: translated[index] }] : [],
  )
  const found: Record<ItemFlag, boolean | undefined> = {
    'cross-reference': hasCrossReference(native.options) || (pivot && hasCrossReference(pivot.options)),
    numbers: pairs.some(
      ({ source, target }) => !haveSameNumbers(source, languages.native, target, languages.pivot),
    ),
    'equal-options': pivot && distinct(pivot.options) < distinct(native.options),
    empty: translated.includes(''),
    untranslated: pairs.some(({ source, target }) => folded(source) === folded(target) && isProse(source)),
  }
  return (Object.keys(FLAGS) as ItemFlag[]).filter((flag) => found[flag])
}
