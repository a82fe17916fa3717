import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import type { Dataset, TextColumn } from '../dataset/manifest.ts'
import { languageOfName } from '../input/column-languages.ts'
import type { SystemOptions } from './options.ts'

/** What a system was asked to do. */
export interface Direction {
  source: TextColumn
  /** The column of references. */
  target: TextColumn
  /** The bracketed column that a gloss system was given, if not the usual one for each split. */
  input?: SystemOptions['input']
}

export function isGloss({ manifest }: Dataset): boolean {
  return manifest.kind === 'gloss'
}

/** The columns that can be translated into. The first of a dataset's texts, English, comes last. */
export function targetsOf(dataset: Dataset): TextColumn[] {
  const { kind, texts } = dataset.manifest
  if (isGloss(dataset)) return texts.slice(1)
  if (kind === 'chains') return [...texts.slice(1), texts[0]!]
  throw new InputError(`${dataset.name} holds neither chains nor glossary chunks, so it cannot be evaluated.`)
}

function columnList(texts: readonly TextColumn[]): string {
  const columns = texts.map(({ column }) => column)
  return listed(columns, 50)
}

function textNamed(texts: readonly TextColumn[], typed: string, flag: string): TextColumn {
  const found =
    texts.find(({ column }) => column === typed.trim().toLowerCase()) ??
    texts.find(({ language }) => language === typed || language === languageOfName(typed))
  if (found) return found

  throw new InputError(`${flag} cannot be "${typed}" for this dataset. Choose from: ${columnList(texts)}.`)
}

export function targetOf(dataset: Dataset, typed: string | undefined): TextColumn {
  const targets = targetsOf(dataset)
  if (typed !== undefined) return textNamed(targets, typed, '--target')
  if (targets.length === 1) return targets[0]!

  throw new InputError(`Name the language translated into, with --target: ${columnList(targets)}.`)
}

export function directionOf(dataset: Dataset, chosen: SystemOptions & { target?: string }): Direction {
  const target = targetOf(dataset, chosen.target)
  if (chosen.input && !isGloss(dataset)) throw new InputError('--input is for glossary chunks, not chains.')
  const others = dataset.manifest.texts.filter((text) => text !== target)
  const source = chosen.source === undefined ? others[0]! : textNamed(others, chosen.source, '--source')
  return { source, target, input: chosen.input }
}
