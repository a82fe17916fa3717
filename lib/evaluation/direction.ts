import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Manifest, TextColumn } from '../dataset/manifest.ts'
import { languageOfName } from '../input/column-languages.ts'
import type { Attachment } from './attached.ts'
import type { Scope } from './scope.ts'
import type { System } from './segments.ts'

/** What a system was asked to do. */
export interface Direction {
  source: TextColumn
  /** The first column of references in the language translated into. */
  target: TextColumn
  /** The column that the system was given, where the kind has several and this is not the usual one. */
  input?: string
}

const textsNamed = ({ texts }: Manifest, columns: readonly (string | undefined)[]): TextColumn[] =>
  texts.filter(({ column }) => columns.includes(column))

/** Each language's first column of references. */
function referenceTargets(manifest: Manifest): TextColumn[] {
  const references = textsNamed(manifest, manifest.roles.references)
  return references.filter((text) => text === references.find(({ language }) => language === text.language))
}

/** What can be translated into. The source comes last, for the other direction. */
export function targetsOf({ dataset: { manifest }, hooks }: Scope): TextColumn[] {
  const targets = referenceTargets(manifest)
  if (targets.length === 0 || manifest.roles.source === undefined) return []
  return hooks.inputs ? targets : [...targets, ...textsNamed(manifest, [manifest.roles.source])]
}

export function referencesOf(manifest: Manifest, target: TextColumn): string[] {
  if (target.column === manifest.roles.source) return [target.column]
  const references = textsNamed(manifest, manifest.roles.references)
  return references.filter(({ language }) => language === target.language).map(({ column }) => column)
}

/** The columns that hold systems' outputs for a target. One of no stated language goes with the only target. */
function systemColumnsOf(manifest: Manifest, target: TextColumn): string[] {
  const [first, ...others] = referenceTargets(manifest)
  const isOnly = others.length === 0 && target.column === first?.column
  const fits = (language: string): boolean =>
    language === target.language
      ? target.column !== manifest.roles.source
      : isOnly && [language, target.language].includes(UNKNOWN_LANGUAGE)
  const systems = textsNamed(manifest, manifest.roles.systems)
  return systems.filter(({ language }) => fits(language)).map(({ column }) => column)
}

const columnList = (texts: readonly TextColumn[]): string =>
  listed(
    texts.map(({ column }) => column),
    50,
  )

function findText(texts: readonly TextColumn[], typed: string): TextColumn | undefined {
  const named = languageOfName(typed)
  return (
    texts.find(({ column }) => column.toLowerCase() === typed.trim().toLowerCase()) ??
    texts.find(({ language }) => language === typed || language === named) ??
    texts.find(({ language }) => language.split('-')[0] === named)
  )
}

function refuseText(texts: readonly TextColumn[], typed: string, flag: string): never {
  throw new InputError(`${flag} cannot be "${typed}" for this dataset. Choose from: ${columnList(texts)}.`)
}

export function targetOf(scope: Scope, typed: string | undefined): TextColumn {
  const { name, manifest } = scope.dataset
  const targets = targetsOf(scope)
  if (targets.length === 0) {
    throw new InputError(
      `${name} has no source with a reference, so it cannot be evaluated. Its texts are: ${columnList(manifest.texts) || 'none'}.`,
    )
  }
  const usual = referenceTargets(manifest)
  if (typed !== undefined) {
    // A language that the dataset does not state can still be named, for the sake of BLEU's tokenizer.
    const unstated = languageOfName(typed) && usual.find(({ language }) => language === UNKNOWN_LANGUAGE)
    return findText(targets, typed) ?? (unstated || refuseText(targets, typed, '--target'))
  }
  const withSystems = usual.filter((target) => systemColumnsOf(manifest, target).length > 0)
  const candidates = withSystems.length > 0 ? withSystems : usual
  if (candidates.length === 1) return candidates[0]!
  throw new InputError(`Name the language translated into, with --target: ${columnList(targets)}.`)
}

export function directionOf(
  scope: Scope,
  chosen: { target?: string; source?: string; input?: string },
): Direction {
  const { input } = chosen
  const { inputs } = scope.hooks
  const target = targetOf(scope, chosen.target)
  if (input !== undefined && !inputs?.columns.includes(input)) {
    throw new InputError(
      inputs
        ? `--input cannot be "${input}". Choose from: ${listed(inputs.columns)}.`
        : '--input does not apply to this dataset, whose systems are given the source.',
    )
  }
  const { manifest } = scope.dataset
  const others = [...textsNamed(manifest, [manifest.roles.source]), ...referenceTargets(manifest)].filter(
    ({ column }) => column !== target.column,
  )
  const source =
    chosen.source === undefined
      ? others[0]!
      : (findText(others, chosen.source) ?? refuseText(others, chosen.source, '--source'))
  return { source, target, input }
}

export type ListedSystem = (System & { column: string }) | Attachment

/** A dataset's systems for one language: its own columns, and then those attached. */
export function systemsInto(
  scope: Scope,
  target: TextColumn,
  attached: readonly Attachment[],
): ListedSystem[] {
  const own = attached.filter(({ direction }) => direction.target.column === target.column)
  const columns = systemColumnsOf(scope.dataset.manifest, target).map((column) => ({
    name: own.some(({ name }) => name === column) ? `${column} (column)` : column,
    origin: `the column ${column}`,
    direction: directionOf(scope, { target: target.column }),
    column,
  }))
  return [...columns, ...own]
}

/** A system whose outputs are all stranded stays listed, and is not compared. */
export const isComparable = (system: ListedSystem): boolean =>
  'column' in system || system.outputs > 0 || system.stranded === 0 || system.problem !== undefined
