import type { ComponentProps } from 'react'
import type { RatedColumns } from '@/lib/ratings/dataset-defaults.ts'
import { type CampaignSettings, campaignSettings, type Settings } from '@/lib/ratings/options.ts'
import { type ScaleName, SCALES, takesChecks } from '@/lib/ratings/scales.ts'

type NumberField = 'size' | 'annotators' | 'seed' | 'checks' | 'perItem' | 'crowd'
type TextField = 'title' | 'question' | 'choices' | 'categories' | 'completionCode'

/** What the form shows. Numbers and lists are kept as typed, since a field may be empty on the way to another. */
export interface Draft
  extends Record<NumberField | TextField, string>, Pick<Settings, 'documents' | 'sideBySide' | 'practice'> {
  scale: ScaleName
  /** Until they are edited, they follow the scale. */
  instructions?: string
  /** Where the form chooses them. */
  columns?: RatedColumns
  stratify?: string
}

export interface Editing {
  draft: Draft
  change: (changed: Partial<Draft>) => void
}

export function firstDraft(): Draft {
  const { scale, size, annotators, seed, checks, documents, sideBySide, practice } = campaignSettings.parse(
    {},
  )
  return {
    ...{ scale, documents, sideBySide, practice },
    ...{
      size: `${size}`,
      annotators: `${annotators}`,
      seed: `${seed}`,
      checks: `${checks}`,
      perItem: '',
      crowd: '',
    },
    ...{
      title: '',
      question: '',
      choices: '',
      completionCode: '',
      categories: SCALES.mqm.categories!.join('\n'),
    },
  }
}

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

/** Only what the form shows is sent: a field that the scale has hidden counts for nothing. */
export function settingsOf(draft: Draft, canCompare: boolean): CampaignSettings {
  const { scale, title, instructions, documents, completionCode } = draft
  const chosen = SCALES[scale]
  return {
    ...{ scale, title, instructions, documents, completionCode },
    ...{ size: +draft.size, annotators: +draft.annotators, seed: +draft.seed, crowd: +draft.crowd },
    perItem: +draft.perItem || undefined,
    checks: takesChecks(chosen) ? +draft.checks : 0,
    sideBySide: canCompare && draft.sideBySide,
    practice: draft.practice.map((item) => (chosen.penalty ? { ...item, expected: undefined } : item)),
    ...(chosen.isOwn && { question: draft.question, choices: linesOf(draft.choices) }),
    ...(chosen.categories && { categories: linesOf(draft.categories) }),
  }
}

export function textInput(
  { draft, change }: Editing,
  key: NumberField | TextField,
): {
  className: string
  value: string
  onChange: (event: { target: { value: string } }) => void
} {
  return {
    className: 'control',
    value: draft[key],
    onChange: ({ target }) => change({ [key]: target.value }),
  }
}

export function numberInput(editing: Editing, key: NumberField): ComponentProps<'input'> {
  const { minValue, maxValue } = campaignSettings.shape[key].unwrap()
  const required = key !== 'perItem' && key !== 'crowd'
  return {
    ...textInput(editing, key),
    type: 'number',
    required,
    min: minValue ?? undefined,
    max: maxValue ?? undefined,
  }
}
