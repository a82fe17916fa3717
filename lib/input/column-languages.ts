import { headingOf } from '../base/format.ts'
import { knownLanguageName } from '../base/languages.ts'

/** Names that are a language's code, but in a table nearly always mean something else. */
const NOT_LANGUAGES = new Set(
  'id no mt ref src tgt hyp sys doc key tag raw new len num min max sum seq alt bin pos cat row man men day bak'.split(
    ' ',
  ),
)
const CODE = /^([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-](?!id)([a-z]{2}|\d{3}))?$/
/** Languages in a country whose code is a language's too. */
const REGIONAL = /^(pt.br|zh.(tw|sg|mo)|(en|fr).ca|es.(ar|co|bo)|(fr|nl).be|de.ch|(fr|de).lu)$/i
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']
const scripts = new Intl.DisplayNames('en', { type: 'script', fallback: 'none' })

/** From one language into another. */
export interface LanguagePair {
  from: string
  to: string
}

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

/** The usual form of a language's code: `fra` is `fr`, and `arb_Arab` is `ar`, without its default script. */
export function languageOfCode(typed: string): string | undefined {
  const [code, language = '', script, region] = CODE.exec(typed.trim().toLowerCase()) ?? []
  if (!code || (script && !scripts.of(headingOf(script)))) return undefined
  // A script shows that this is a code, even of a language that Unicode has no name for.
  if (!knownLanguageName(language) && !(script && language.length === 3)) return undefined
  const locale = new Intl.Locale(code.replaceAll('_', '-'))
  const usualScript = new Intl.Locale(locale.language, { region }).maximize().script
  // Unicode folds Twi into Akan.
  const base = /^twi?$/.test(language) ? 'tw' : locale.language
  return [base, locale.script !== usualScript && locale.script, locale.region].filter(Boolean).join('-')
}

/** `en-cs`, `eng_Latn-twi_Latn` and `en-zh_CN` are pairs. `pt-BR` and `zh_tw` are languages in a region. */
export function pairOfName(name: string): LanguagePair | undefined {
  if (/^[a-z]{2,3}[_-][A-Z]{2}$/.test(name) || REGIONAL.test(name)) return undefined
  for (const { index } of name.matchAll(/[_-]/g)) {
    const sides = [name.slice(0, index), name.slice(index + 1)]
    const [from, to] = sides.map(languageOfCode)
    // Beside an unmistakable code, `id`, `mt` and `no` are Indonesian, Maltese and Norwegian.
    const doubtful = sides.filter((side) => NOT_LANGUAGES.has(side.toLowerCase()))
    if (from && to && from !== to && doubtful.join('').length <= 2) return { from, to }
  }
}

/** The language that a whole name stands for: `fr`, `pt-BR`, `twi_Latn` or `French`. */
export function languageOfName(typed: string): string | undefined {
  const name = typed.trim()
  if (NOT_LANGUAGES.has(name.toLowerCase()) || pairOfName(name)) return undefined
  return languageOfCode(name) ?? codeOfEnglishName(name.toLowerCase())
}

/** The language that a column's name tells, in its last or first words: `sentence_eng_Latn`, `Pytanie [EN]`. */
export function languageOfColumn(column: string): string | undefined {
  const words = column.split(/[^\p{L}\p{N}]+/u).filter(Boolean)
  const ends = [-3, -2, -1].map((start) => words.slice(start))
  const starts = [3, 2, 1].map((end) => words.slice(0, end))
  return [...ends, ...starts].map((part) => languageOfName(part.join('-'))).find(Boolean)
}

/** A column for a language's text. Indonesian's own code would be taken for the rows' ids. */
export function columnOfLanguage(language: string): string {
  return language === 'id' ? 'ind' : language
}
