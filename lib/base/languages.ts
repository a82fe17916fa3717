import { headingOf } from './format.ts'

/** The code of a text whose language nobody has stated. */
export const UNKNOWN_LANGUAGE = 'und'

const RIGHT_TO_LEFT = new Set(['Arab', 'Hebr', 'Thaa', 'Nkoo', 'Syrc', 'Adlm', 'Rohg'])
const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })

function localeOf(code: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(code.replaceAll('_', '-'))
  } catch {
    return undefined
  }
}

/** The English name of a language, or undefined if the code is not a language's. */
export function knownLanguageName(code: string): string | undefined {
  // Unicode folds Twi into Akan.
  if (code === 'tw' || code === 'twi') return 'Twi'
  const locale = code === UNKNOWN_LANGUAGE ? undefined : localeOf(code)
  return locale && names.of(locale.baseName)
}

export function languageName(code: string): string {
  return knownLanguageName(code) ?? code
}

/** The `lang` and `dir` that every piece of text on a page carries. */
export function textAttributes(code: string): { lang: string; dir: 'ltr' | 'rtl' | 'auto' } {
  const script = code === UNKNOWN_LANGUAGE ? undefined : localeOf(code)?.maximize().script
  if (!script) return { lang: UNKNOWN_LANGUAGE, dir: 'auto' }
  return { lang: code.replaceAll('_', '-'), dir: RIGHT_TO_LEFT.has(script) ? 'rtl' : 'ltr' }
}

/** A text column's heading: its language's name if that is all that its own name says. */
export function textLabel({ column, language }: { column: string; language: string }): string {
  return column === language ? languageName(language) : headingOf(column)
}
