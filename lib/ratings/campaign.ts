import type { Dataset, Manifest } from '../dataset/manifest.ts'
import type { ScaleName } from './scales.ts'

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
  /** The row's line in the files that were imported, from 1. */
  line?: number
  system?: string
  stratum?: string
  source: ShownText
  translation: ShownText
}

export interface StoredItem extends RatingItem {
  /** Random, so that it tells an annotator nothing of the system, or of being a check. */
  key: string
  /** For an attention check, the key of the item of which it is a damaged copy. */
  checkOf?: string
}

/** All that an annotator's browser gets of an item. */
export type ShownItem = Pick<StoredItem, 'key' | 'source' | 'translation'>

export interface Campaign {
  id: string
  title: string
  /** As it was when the campaign was made. It may since have been renamed, rebuilt or deleted. */
  dataset: { name: string } & Pick<Manifest, 'hash'> & Partial<Pick<Manifest, 'license' | 'attribution'>>
  /** The query string of the filtered view that was drawn from. */
  view?: string
  /** The name of what the strata are, such as `difficulty`. */
  stratify?: string
  scale: ScaleName
  instructions: string
  seed: number
  /** The number of rows drawn, and of those that could have been. */
  size: number
  candidates: number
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

/** An annotator's answer. With neither a score nor `cannotJudge`, it holds notes on an item yet to be rated. */
export interface Rating {
  score?: number
  cannotJudge?: boolean
  comment?: string
  spans?: ErrorSpan[]
  omission?: Severity
}

export const MAX_COMMENT_LENGTH = 5000

export function isDone(rating: Rating | undefined): boolean {
  return rating?.score !== undefined || rating?.cannotJudge === true
}

/** Nothing is left of what was said. */
export function isBlank(rating: Rating): boolean {
  return !isDone(rating) && !rating.comment?.trim() && !rating.spans?.length && !rating.omission
}

export function provenanceOf({
  name,
  manifest: { hash, license, attribution },
}: Dataset): Campaign['dataset'] {
  return { name, hash, license, attribution }
}
