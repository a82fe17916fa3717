import { changedQuery } from '@/components/ui/url-state.ts'
import { datasetPage, withQuery } from '@/lib/dataset/links.ts'

/** The term view, filtered to the occurrences of a phrase, or of one of its renderings. */
export function occurrencesPage(
  dataset: string,
  filters: { phrase: string; rendering?: string; split?: string },
): string {
  return withQuery(datasetPage(dataset), changedQuery('', filters))
}

/** A review's stranded verdicts. Its preview and its routes lie under the same path. */
export function reviewPage(id: string): string {
  return `/reviews/${encodeURIComponent(id)}`
}
