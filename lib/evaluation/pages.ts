import { datasetApi, datasetPage, samplePage } from '../dataset/links.ts'
import type { System } from './segments.ts'

export const EVALUATION_TAB = 'evaluation'

/** Of the rows that are read side by side, at one request. */
export const MAX_EXAMPLES = 200

export function evaluationPage(dataset: string, target: string): string {
  return `${datasetPage(dataset)}?${new URLSearchParams({ tab: EVALUATION_TAB, into: target })}`
}

export function evaluationApi(dataset: string, action: string): string {
  return datasetApi(dataset, `evaluation/${action}`)
}

/** Names a system's column in the reader's URL. */
export function columnKeyOf({ name, direction }: System): string {
  return `${direction.target.column}:${name}`
}

/** A row in the reader, with just the source, the reference and these systems' outputs. */
export function outputPage(dataset: string, id: string, systems: readonly System[]): string {
  const { source, target } = systems[0]!.direction
  const shown = [source.column, target.column, ...systems.map(columnKeyOf)]
  return `${samplePage(dataset, id)}?${new URLSearchParams(shown.map((key) => ['show', key]))}`
}

/** Downloads or removes the outputs that no dataset can use. */
export const strandedApi = (id: string): string => `/api/outputs/${id}`
