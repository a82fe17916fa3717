import type { Dataset, Manifest } from '../dataset/manifest.ts'
import type { ScaleChoice } from './scales.ts'

/** One side of an item. `before` and `after` are shown as context, and are not judged. */
export interface ShownText {
  text: string
  language: string
  before?: string
  after?: string
}

/** One translation to judge. Systems that translated the same row share its id. */
export interface RatingItem {
  id: string
  /** The row's line in the files that were imported, or the sentence's in its chain, from 1. */
  line?: number
  document?: string
  system?: string
  stratum?: string
  source: ShownText
  translation: ShownText
}

/** What an annotator is told after answering a practice item. */
export interface Practice {
  feedback: string
  /** The lowest and the highest score that are right. */
  expected?: [number, number]
}

export interface StoredItem extends RatingItem {
  /** Random, so that it tells an annotator nothing of the system, or of being a check. */
  key: string
  /** For an attention check, the key of the item of which it is a damaged copy. */
  checkOf?: string
  practice?: Practice
  /** Numbers the row, or the passage of a document, that goes to an annotator whole. Older campaigns have none. */
  unit?: number
}

/** Whether an item's ratings enter the results. */
export const isReal = ({ checkOf, practice }: StoredItem): boolean => !checkOf && !practice

/** Where an item stands among those that are shown together: a row of a document, and one of its translations. */
export interface Place {
  page: number
  row: number
  column: number
}

/** All that an annotator's browser gets of an item. */
export interface ShownItem extends Pick<StoredItem, 'key' | 'translation' | 'practice'> {
  /** Absent where the question is about the translation alone. */
  source?: ShownText
  place?: Place
}

/** The open link, which gives each visitor a link of their own. */
export interface Crowd {
  cap: number
  closed?: boolean
}

/** Stands in place of a link when work is handed over: the next visitor of the open link. */
export const NEXT_VISITOR = 'visitor'

export interface Campaign extends ScaleChoice {
  id: string
  title: string
  /** As it was when the campaign was made. It may since have been renamed, rebuilt or deleted. */
  dataset: { name: string } & Pick<Manifest, 'hash'> & Partial<Pick<Manifest, 'license' | 'attribution'>>
  /** The query string of the filtered view that was drawn from. */
  view?: string
  /** The name of what the strata are, such as `difficulty`. */
  stratify?: string
  instructions: string
  seed: number
  /** The number of rows drawn. */
  size: number
  /** The number of rows that could have been drawn, or of documents if there are `passages`. */
  candidates: number
  /** How many documents, or runs of long ones, were drawn to be rated in order. */
  passages?: number
  sideBySide?: boolean
  /** How many annotators get each row. By default, all do. */
  perItem?: number
  crowd?: Crowd
  completionCode?: string
  /** The links of those who are left out of the results. */
  leftOut?: string[]
  /** Where the sample is not what was asked for, and why. */
  notes: string[]
  createdAt: number
  closedAt: number | null
  /** Put away from the list. An archived campaign is closed. */
  archived?: boolean
}

export type Severity = 'minor' | 'major'

/** In code points of the translation, the end excluded. */
export interface ErrorSpan {
  start: number
  end: number
  severity: Severity
}

/** MQM's errors may overlap, and an omission lies in the source. */
export interface MqmError extends Omit<ErrorSpan, 'severity'> {
  side: 'source' | 'translation'
  category: string
  severity: Severity | 'neutral'
}

/** An annotator's answer. Without a score, `done` or `cannotJudge`, it holds notes on an item yet to be rated. */
export interface Rating {
  score?: number
  cannotJudge?: boolean
  comment?: string
  spans?: ErrorSpan[]
  omission?: Severity
  errors?: MqmError[]
  /** The post-edited translation, if it differs. */
  edit?: string
  /** Stands for the score where that is computed from the errors or the edit. */
  done?: true
  /** How long the item was on the screen before it was rated. */
  milliseconds?: number
}

export const MAX_COMMENT_LENGTH = 5000
export const MAX_EDIT_LENGTH = 10_000
export const MAX_ERRORS = 100

export function isDone(rating: Rating | undefined): boolean {
  return rating?.score !== undefined || rating?.done === true || rating?.cannotJudge === true
}

/** Nothing is left of what was said. */
export function isBlank(rating: Rating): boolean {
  return !isDone(rating) && !hasRemarks(rating)
}

/** It says more than a score. */
export function hasRemarks({ comment, spans, omission, errors, edit }: Rating): boolean {
  return Boolean(comment?.trim() || spans?.length || omission || errors?.length) || edit !== undefined
}

export function provenanceOf({
  name,
  manifest: { hash, license, attribution },
}: Dataset): Campaign['dataset'] {
  return { name, hash, license, attribution }
}
