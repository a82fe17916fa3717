// Which columns of a plain table are texts, in which languages and with which roles.
import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Roles, TextColumn } from '../dataset/manifest.ts'
import { documentColumn, proposeRoles } from '../dataset/roles.ts'
import {
  type LanguagePair,
  languageOfCode,
  languageOfColumn,
  languageOfName,
} from '../input/column-languages.ts'
import { languageColumnOf } from '../input/stated-languages.ts'
import type { Given } from './given.ts'
import type { RoleName } from './options.ts'
import { NAMES_AN_ID, type PlannedColumn } from './plan.ts'
import { hasSentences, isProse } from './survey.ts'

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

const holderOf = ({ roles }: Given, role: RoleName): string | undefined =>
  [...roles].find(([, held]) => held === role)?.[0]

function textNamesOf(columns: readonly PlannedColumn[], given: Given, document?: string): string[] {
  const found = new Set([
    ...(given.declaresTexts ? [] : foundTexts(columns)),
    ...given.languages.keys(),
    ...given.roles.keys(),
  ])
  const names = given.texts ?? columns.map(({ name }) => name).filter((name) => found.has(name))
  return names.filter((name) => name !== document && given.roles.get(name) !== 'other')
}

function sourceOf(texts: readonly TextColumn[], given: Given): string | undefined {
  const open = texts.filter(({ column }) => !given.roles.has(column))
  const ofPair = open.filter(({ language }) => language === given.pair?.from)
  const stated = texts.find(({ column }) => column === holderOf(given, 'source'))
  return stated?.column ?? proposeRoles(ofPair.length > 0 ? ofPair : open, []).source
}

function rolesOf(texts: readonly TextColumn[], source: string | undefined, given: Given): Roles {
  const proposed = proposeRoles(texts, [], source)
  const withRole = (role: RoleName, byDefault: readonly string[]): string[] =>
    texts
      .map(({ column }) => column)
      .filter((name) => (given.roles.has(name) ? given.roles.get(name) === role : byDefault.includes(name)))
  return {
    source,
    references: withRole('reference', proposed.references),
    systems: withRole('system', proposed.systems),
  }
}

export function describeTexts(
  columns: readonly PlannedColumn[],
  given: Given,
): { texts: TextColumn[]; roles: Roles } {
  const { languages, pair } = given
  const unclaimed = columns
    .map(({ name }) => name)
    .filter((name) => !given.roles.has(name) && !given.texts?.includes(name))
  const document = holderOf(given, 'document') ?? documentColumn(unclaimed)
  const byName = textNamesOf(columns, given, document).map((column) => ({
    column,
    language: languages.get(column) ?? languageInName(column, pair) ?? UNKNOWN_LANGUAGE,
  }))

  // A direction, and a column such as `tgt_lang`, give a language by role. The roles in turn go by the languages.
  const source = sourceOf(byName, given)
  const { references, systems } = rolesOf(byName, source, given)
  const texts = byName.map(({ column, language }) => {
    const isSource = column === source
    const isRemark =
      !isSource && language === UNKNOWN_LANGUAGE && ![...references, ...systems].includes(column)
    if (languages.has(column) || isRemark) return { column, language }
    const ofSide = language === UNKNOWN_LANGUAGE ? (isSource ? pair?.from : pair?.to) : undefined
    return { column, language: languageInRows(column, isSource, columns) ?? ofSide ?? language }
  })
  // Lists show the first text first.
  if (!given.texts)
    texts.sort((one, other) => Number(other.column === source) - Number(one.column === source))
  return { texts, roles: { ...rolesOf(texts, source, given), document } }
}
