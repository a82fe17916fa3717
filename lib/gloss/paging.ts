export interface Paged {
  /** Of everything that the filters let through. */
  total: number
  pages: number
}

/** What the term view filters by, beside the dataset's own filters. */
export const TERM_PARAMETERS = ['verdict', 'phrase', 'rendering']

/** The `page` of a view, counted from 1. */
export function pageNumberIn(query: URLSearchParams): number {
  const page = query.get('page') ?? ''
  return /^[1-9]\d{0,8}$/.test(page) ? Number(page) : 1
}

export function pageSql(page: number, size: number): string {
  return `LIMIT ${size} OFFSET ${(page - 1) * size}`
}

/** `rows` each carry the count of all, as `count(*) OVER () AS total` gives it. */
export function pagedOf(rows: readonly { total: number }[], size: number): Paged {
  const total = rows[0]?.total ?? 0
  return { total, pages: Math.ceil(total / size) }
}
