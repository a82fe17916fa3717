import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { knownLanguageName, UNKNOWN_LANGUAGE } from '../base/languages.ts'
import { type LanguagePair, languageOfCode, languageOfName } from '../input/column-languages.ts'
import type { Part } from '../input/input.ts'
import { foldName } from '../input/source.ts'
import { type ImportOptions, ROLE_NAMES, type RoleName } from './options.ts'
import type { PlannedColumn } from './plan.ts'

/** What the user and the files say of the columns, and so need not be guessed. The user has the last word. */
export interface Given {
  /** All of the texts, in order, if the user named them. */
  texts?: string[]
  /** Whether the files give a language for each of their texts, and so tell which those are. */
  declaresTexts: boolean
  languages: Map<string, string>
  /** One column at most is the source, and one the document. */
  roles: Map<string, RoleName>
  pair?: LanguagePair
}

/** Reads `COLUMN=VALUE` options. */
function chosen(
  flag: string,
  choices: readonly string[] = [],
  columns: readonly PlannedColumn[],
): Map<string, string | undefined> {
  const names = columns.filter(({ type }) => !type.endsWith('[]')).map(({ name }) => name)
  return new Map(
    choices.map((choice) => {
      const [, typed = '', value] = names.includes(choice)
        ? ['', choice]
        : /^(.+?)(?:=([^=]+))?$/s.exec(choice)!
      const name =
        names.find((other) => other === typed) ?? names.find((other) => foldName(other) === foldName(typed))
      if (name === undefined)
        throw new InputError(
          `${flag}: "${typed}" is not among the columns that can hold text: ${listed(names, 20)}.`,
        )
      return [name, value]
    }),
  )
}

function parseLanguage(flag: string, typed = ''): string {
  const language =
    typed === UNKNOWN_LANGUAGE
      ? typed
      : (languageOfCode(typed) ?? languageOfName(typed) ?? (knownLanguageName(typed) && typed))
  if (language) return language
  throw new InputError(`${flag}: "${typed}" is not a language’s code, such as fr, or its English name.`)
}

function parseRole(typed = ''): RoleName {
  const role = ROLE_NAMES.find((name) => name === typed.trim().toLowerCase())
  if (role) return role
  throw new InputError(`--role: "${typed}" is not one of ${listed(ROLE_NAMES)}.`)
}

export function givenOf(
  columns: readonly PlannedColumn[],
  parts: readonly Part[],
  options: ImportOptions,
): Given {
  const names = new Map(columns.map(({ name, profile }) => [profile.path.join(), name]))
  const stated = <Value>(maps: (Map<string, Value> | undefined)[]): [string, Value][] =>
    maps
      .flatMap((map) => [...(map ?? [])])
      .flatMap(([key, value]) => (names.has(key) ? [[names.get(key)!, value]] : []))

  const languages = new Map(stated(parts.map((part) => part.languages)))
  const declaresTexts =
    languages.size > 0 && parts.every(({ format }) => /^(tmx|xliff|wmt|parquet)$/.test(format))
  const named = chosen('--text', options.text, columns)
  for (const [name, code] of named) if (code) languages.set(name, parseLanguage('--text', code))
  for (const [name, code] of chosen('--language', options.language, columns))
    languages.set(name, parseLanguage('--language', code))

  const roles = new Map<string, RoleName>()
  function assign(name: string, role: RoleName): void {
    if (role === 'source' || role === 'document')
      for (const [other, held] of roles) if (held === role) roles.delete(other)
    roles.set(name, role)
  }
  for (const [name, role] of stated(parts.map((part) => part.roles)).reverse())
    if (!named.has(name) || !/^(document|other)$/.test(role)) assign(name, role)
  const chosenRoles = chosen('--role', options.role, columns)
  for (const [name, role] of chosenRoles) assign(name, parseRole(role))

  const isOnePair = new Set(parts.map(({ pair }) => JSON.stringify(pair))).size === 1
  const texts = named.size > 0 ? [...new Set([...named.keys(), ...chosenRoles.keys()])] : undefined
  return { texts, declaresTexts, languages, roles, pair: isOnePair ? parts[0]!.pair : undefined }
}
