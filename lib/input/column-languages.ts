import { knownLanguageName } from '../base/languages.ts'

/** Names that are a language's code, but in a table nearly always mean something else. */
const NOT_LANGUAGES = new Set(
  'id no mt ref src tgt hyp sys doc key tag raw new len num min max sum seq alt bin pos cat row man men day'.split(
    ' ',
  ),
)
const CODE =
  /^[a-z]{2,3}([_-](?!id)[a-z]{2}|[_-](latn|cyrl|arab|han[stg]|deva|ethi|beng|jpan|hebr|grek|thai))?$/
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']

let codesByName: Map<string, string> | undefined

function codeOfEnglishName(name: string): string | undefined {
  codesByName ??= new Map(
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
      // Withdrawn codes, such as `iw` for Hebrew, have names too.
      .filter((code) => code === 'tw' || new Intl.Locale(code).language === code)
      .flatMap((code) => {
        const english = knownLanguageName(code)
        return english ? [[english.toLowerCase(), code] as const] : []
      }),
  )
  return codesByName.get(name)
}

/** The language that a whole name stands for: `fr`, `pt-BR`, `twi_Latn` or `French`. */
export function languageOfName(typed: string): string | undefined {
  const name = typed.trim().toLowerCase()
  if (NOT_LANGUAGES.has(name)) return undefined
  if (name === 'twi') return 'tw'
  if (!CODE.test(name) || !knownLanguageName(name)) return codeOfEnglishName(name)
  return name === 'tw' ? name : new Intl.Locale(name.replace('_', '-')).baseName
}

/** The language that a column's name tells, whole or in its last or first word: `text_fr`, `Akuapem Twi`. */
export function languageOfColumn(column: string): string | undefined {
  const words = column.split(/[^\p{L}\p{N}]+/u).filter(Boolean)
  const first = words[0] ?? ''
  return languageOfName(column) ?? languageOfName(words.at(-1) ?? '') ?? languageOfName(first)
}
