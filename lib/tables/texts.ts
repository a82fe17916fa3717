// Which columns of a plain table are texts, in which languages and with which roles. The user's options come first,
// then what the file says of itself, then its names.
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { knownLanguageName, UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Roles, TextColumn } from '../dataset/manifest.ts'
import { proposeRoles } from '../dataset/roles.ts'
import {
  type LanguagePair,
  languageOfCode,
  languageOfColumn,
  languageOfName,
} from '../input/column-languages.ts'
import type { Part } from '../input/input.ts'
import { foldName } from '../input/source.ts'
import { languageColumnOf } from '../input/stated-languages.ts'
import { type ImportOptions, ROLE_NAMES, type RoleName } from './options.ts'
import { NAMES_AN_ID, type PlannedColumn } from './plan.ts'
import { hasSentences, isProse } from './survey.ts'

type Choices = Pick<ImportOptions, 'text' | 'language' | 'role'>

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

/** Columns that are named for a language, or hold sentences. Unless two languages are named, also any of varied words. */
function foundTexts(columns: readonly PlannedColumn[]): string[] {
  const varietyOf = ({ profile }: PlannedColumn): number => new Set(profile.sample).size
  const isLabel = (column: PlannedColumn): boolean => 2 * varietyOf(column) <= column.profile.sample.length
  const prose = columns.filter(
    ({ name, type, profile }) =>
      type === 'string' && !NAMES_AN_ID.test(name) && !/lang(uage)?$/i.test(name) && isProse(profile),
  )
  const sure = prose.filter(
    (column) =>
      languageOfName(column.name) ||
      (hasSentences(column.profile) && !(isLabel(column) && varietyOf(column) === 1)),
  )
  const named = sure.filter(({ name }) => languageOfColumn(name))
  const isLikely = (column: PlannedColumn): boolean =>
    !isLabel(column) && (named.length < 2 || languageOfColumn(column.name) !== undefined)
  const stated = columns.filter(
    ({ name, type }) => type === 'string' && columns.some((other) => other.name === `${name}_language`),
  )
  return [...stated, ...prose.filter((column) => sure.includes(column) || isLikely(column))].map(
    ({ name }) => name,
  )
}

/** The language that a column such as `src_lang` gives, if all its rows agree. */
function languageInRows(
  text: string,
  isSource: boolean,
  columns: readonly PlannedColumn[],
): string | undefined {
  const name = languageColumnOf(
    text,
    isSource,
    columns.map((column) => column.name),
  )
  const codes = new Set(columns.find((column) => column.name === name)?.profile.sample)
  return codes.size === 1 ? (languageOfCode([...codes][0]!) ?? languageOfName([...codes][0]!)) : undefined
}

/** Beside a direction, a name such as `CUNI-GA` is a system's, and not Irish. */
function languageInName(column: string, pair?: LanguagePair): string | undefined {
  const language = languageOfColumn(column)
  return !pair || languageOfName(column) || language === pair.from || language === pair.to
    ? language
    : undefined
}

export function describeTexts(
  columns: readonly PlannedColumn[],
  parts: readonly Part[],
  choices: Choices,
): { texts: TextColumn[]; roles: Roles } {
  const nameOf = (key: string): string | undefined =>
    columns.find(({ profile }) => profile.path.join() === key)?.name
  const stated = <Value>(pick: (part: Part) => Map<string, Value> | undefined): [string, Value][] =>
    parts
      .flatMap((part) => [...(pick(part) ?? [])])
      .flatMap(([key, value]) => (nameOf(key) ? [[nameOf(key)!, value]] : []))
  const named = chosen('--text', choices.text, columns)
  const chosenRoles = [...chosen('--role', choices.role, columns)].map(
    ([name, role]) => [name, parseRole(role)] as const,
  )
  const givenRoles = new Map<string, RoleName>([...stated((part) => part.roles), ...chosenRoles])
  const languages = new Map(stated((part) => part.languages))
  // A file that gives its texts' languages has said which its texts are.
  const isDeclared =
    languages.size > 0 && parts.every(({ format }) => /^(tmx|xliff|wmt|parquet)$/.test(format))
  for (const [name, code] of named) if (code) languages.set(name, parseLanguage('--text', code))
  for (const [name, code] of chosen('--language', choices.language, columns))
    languages.set(name, parseLanguage('--language', code))

  const names = columns.map(({ name }) => name)
  const lastWith = (role: RoleName): string | undefined =>
    [...givenRoles, ...chosenRoles].findLast(
      ([name, given]) => given === role && givenRoles.get(name) === role,
    )?.[0]
  const proposedDocument = proposeRoles(
    [],
    names.filter((name) => !givenRoles.has(name) && !named.has(name)),
  ).document
  const document = lastWith('document') ?? proposedDocument
  const found =
    named.size > 0
      ? [...named.keys()]
      : [...(isDeclared ? [] : foundTexts(columns)), ...languages.keys(), ...givenRoles.keys()]
  const textNames = [
    ...new Set([
      ...(named.size > 0 ? found : names.filter((name) => found.includes(name))),
      ...chosenRoles.map(([name]) => name),
    ]),
  ].filter(
    (name) => name !== document && givenRoles.get(name) !== 'other' && givenRoles.get(name) !== 'document',
  )

  const pair = parts.every(
    (part) => part.pair?.from === parts[0]!.pair?.from && part.pair?.to === parts[0]!.pair?.to,
  )
    ? parts[0]!.pair
    : undefined
  const byName = textNames.map((column) => ({
    column,
    language: languages.get(column) ?? languageInName(column, pair) ?? UNKNOWN_LANGUAGE,
  }))
  const candidates = byName.filter(({ column }) => (givenRoles.get(column) ?? 'source') === 'source')
  const ofPair = candidates.filter(({ language }) => language === pair?.from)
  const source = lastWith('source') ?? proposeRoles(ofPair.length > 0 ? ofPair : candidates, []).source
  const proposed = proposeRoles(byName, [], source)
  const texts = byName.map(({ column, language }) => {
    const isSource = column === source
    const hasRole =
      isSource || givenRoles.has(column) || [...proposed.references, ...proposed.systems].includes(column)
    const ofSide = isSource ? pair?.from : hasRole ? pair?.to : undefined
    const inRows =
      hasRole || language !== UNKNOWN_LANGUAGE ? languageInRows(column, isSource, columns) : undefined
    return {
      column,
      language:
        languages.get(column) ?? inRows ?? (language === UNKNOWN_LANGUAGE ? ofSide : undefined) ?? language,
    }
  })
  const usual = proposeRoles(texts, [], source)
  const withRole = (role: RoleName, byDefault: readonly string[]): string[] =>
    textNames.filter(
      (name) =>
        name !== source &&
        (givenRoles.has(name) && givenRoles.get(name) !== 'source'
          ? givenRoles.get(name) === role
          : byDefault.includes(name)),
    )
  const roles = {
    source: textNames.find((name) => name === source),
    references: withRole('reference', usual.references),
    systems: withRole('system', usual.systems),
    document,
  }
  // The first text is the one that lists show first.
  const rank = ({ column }: TextColumn): number => (column === source || named.size > 0 ? 0 : 1)
  return { texts: texts.toSorted((one, other) => rank(one) - rank(other)), roles }
}
