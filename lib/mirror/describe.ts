import { sum } from '../base/collections.ts'
import { counted, formatCount, listed } from '../base/format.ts'
import { languageName } from '../base/languages.ts'
import {
  type Acceptance,
  type Design,
  isMirror,
  type ItemSet,
  ORIGINS,
  type Revision,
  type Study,
  type DesignedSystem,
} from './design.ts'
import { MEASURES } from './measures.ts'

export const DELETION =
  'Its design, items, translations and scores are removed for good. Its paired dataset and its campaigns stay.'

export const NO_REFERENCE =
  'This design has no reference suite, so there is no original gap, and the report cannot say whether a gap is the model’s or translation’s.'

export const formatMoment = (at: string): string => `${at.slice(0, 16).replace('T', ' ')} UTC`

type Lack = Pick<Acceptance, 'lacks' | 'model' | 'items'>

/** "10 items without a translation (a, b, …)". */
export function describeLack({ lacks, model, items }: Lack): string {
  return `${counted(items.length, 'item')} without a ${lacks}${model ? ` from ${model}` : ''} (${listed(items)})`
}

export function describeShortfall(shortfall: Lack & { accepted: boolean }): string {
  return `${shortfall.accepted ? 'Accepted as missing' : 'Still missing'}: ${describeLack(shortfall)}.`
}

export function describeAcceptance(acceptance: Acceptance): string {
  return `Accepted ${formatMoment(acceptance.at)}, ${describeLack(acceptance)}: ${acceptance.reason}`
}

/** What the owner decided along the way, apart from amendments. */
export function describeDecisions({ acceptances = [], replacements = [] }: Study): string[] {
  return [
    ...acceptances.map(describeAcceptance),
    ...replacements.map(
      ({ at, items }) => `Replaced ${formatMoment(at)}: the translations back of ${counted(items, 'item')}.`,
    ),
  ]
}

export function describeStudy({ languages, sets, revisions }: Study): string {
  const [mirror, references] = [sets.filter(isMirror), sets.filter((set) => !isMirror(set))]
  const design = revisions.at(-1)?.design
  return [
    `${languageName(languages.native)} into ${languageName(languages.pivot)}`,
    counted(
      sum(mirror, ({ items }) => items),
      'mirror item',
    ),
    counted(references.length, 'reference suite'),
    ...(design ? [counted(design.models.length, 'model')] : []),
  ].join(' · ')
}

/** The normal quantiles for a two-sided test at 5% and for 80% power, summed. */
const Z_FOR_POWER = 1.959964 + 0.841621

/** The gap that a paired test finds four times in five, if this share of the items is right in one language only. */
function detectableGap(items: number, discordant: number): number {
  return Z_FOR_POWER * Math.sqrt(discordant / items)
}

export function describePower(sets: readonly ItemSet[]): string {
  const items = sum(sets.filter(isMirror), (set) => set.items)
  const points = (discordant: number): string =>
    (100 * Math.min(1, detectableGap(items, discordant))).toFixed(1)
  return (
    `${counted(items, 'mirror item')} can detect a gap of about ${points(0.3)} points (80% power, 5% level) if 30% of them are ` +
    `right in one language only; ${points(0.15)} points if 15% are, and ${points(0.45)} if 45% are.`
  )
}

export function describeSet({ origin, items, hash, selection, leftOut, attribution }: ItemSet): string {
  const { where, size, seed } = selection
  const omitted = Object.entries(leftOut).map(([reason, count]) => `${formatCount(count)} ${reason}`)
  return [
    origin === 'mirror'
      ? counted(items, 'mirror item')
      : `${counted(items, 'reference item')}, ${ORIGINS[origin]}`,
    where && `where ${where.join(', ')}`,
    size && `drawn with seed ${seed}`,
    omitted.length > 0 && `left out: ${omitted.join(', ')}`,
    `SHA-256 ${hash}`,
    attribution && `source: ${attribution}`,
  ]
    .filter(Boolean)
    .join('; ')
}

/** The design in words, as labelled lines. */
export function describeDesign(design: Design): [label: string, value: string][] {
  const { languages, sets, translator, models, prompts, original } = design
  const pinned = ({ name, xxh3 }: DesignedSystem): string => (xxh3 ? `${name} (XXH3 ${xxh3})` : name)
  const where = translator.url ? `at ${translator.url}` : translator.prompt ? 'run locally' : 'imported'
  const lines: [string, string | undefined][] = [
    ['Languages', `${languageName(languages.native)}, translated into ${languageName(languages.pivot)}`],
    ...sets.map((set): [string, string] => [`Set ${set.name}`, describeSet(set)]),
    ['Translator', `${pinned(translator)}, version ${translator.version}, ${where}`],
    ['Translator’s prompt', translator.prompt && JSON.stringify(translator.prompt)],
    ['Translator’s parameters', translator.parameters?.join(', ')],
    ['Models', models.map(pinned).join(', ')],
    [`${languageName(languages.native)} prompt`, JSON.stringify(prompts.native)],
    [`${languageName(languages.pivot)} prompt`, JSON.stringify(prompts.pivot)],
    ['Measure', MEASURES[design.measure].label],
    ['Twin before the item', design.twin ? 'also scored' : 'not scored'],
    ['Original gap', original ?? 'none, so there can be no full verdict'],
    [
      'Decision rule',
      `artefact below ${design.artefactBelow} of the original gap, model above ${design.modelAbove}`,
    ],
    ['Seed', String(design.seed)],
  ]
  return lines.filter((line): line is [string, string] => line[1] !== undefined)
}

/** A revision by what it changed. */
export type HistoryEntry = Omit<Revision, 'design'> & { changes: string[] }

export function historyOf({ revisions }: Study): HistoryEntry[] {
  return revisions.map(({ design, ...revision }, where) => ({
    ...revision,
    changes: where ? describeChanges(revisions[where - 1]!.design, design) : [],
  }))
}

export function describeChanges(before: Design, after: Design): string[] {
  const [old, fresh] = [new Map(describeDesign(before)), new Map(describeDesign(after))]
  return [...new Set([...old.keys(), ...fresh.keys()])]
    .filter((label) => old.get(label) !== fresh.get(label))
    .map((label) => `${label}: ${old.get(label) ?? 'none'} → ${fresh.get(label) ?? 'none'}`)
}
