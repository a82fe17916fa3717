import type { StoredFile } from './manifest.ts'

export function datasetPage(name: string): string {
  return `/datasets/${encodeURIComponent(name)}`
}

/** Browsers resolve a path's `.` and `..` however they are encoded, and Next takes the ending `.rsc` for its own. */
const NEEDS_TILDE = /(^\.{1,2}|\.rsc)~*$/

export function samplePage(name: string, id: string): string {
  return `${datasetPage(name)}/${encodeURIComponent(id.replace(NEEDS_TILDE, '$&~'))}`
}

/** The id that the decoded end of a `samplePage` names. */
export function idOfSegment(segment: string): string {
  return NEEDS_TILDE.test(segment) ? segment.replace(/~$/, '') : segment
}

/** The checksum in the path lets browsers keep the file for good, and never mix two builds. */
export function fileUrl(name: string, file: StoredFile): string {
  return `/files/${encodeURIComponent(name)}/${file.xxh3}/${file.path}`
}

/** A path with a query string, if there is one. */
export function withQuery(path: string, query: string | URLSearchParams): string {
  return String(query) ? `${path}?${query}` : path
}

export function datasetApi(name: string, action: string): string {
  return `/api${datasetPage(name)}/${action}`
}
