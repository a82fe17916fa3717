export function formatCount(count: number): string {
  return count.toLocaleString('en')
}

/** "1 chain", "2,000 chains". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`
}

export function formatShare(part: number, whole: number): string {
  if (whole === 0) return '–'
  const percent = Math.round((100 * part) / whole)
  if (percent === 0 && part > 0) return '<1%'
  if (percent === 100 && part < whole) return '>99%'
  return `${percent}%`
}

/** "72.5%", where `formatShare` would be too coarse. */
export const formatPercent = (share: number): string => `${(100 * share).toFixed(1)}%`.replace('-', '−')

export function formatBytes(bytes: number): string {
  const units = ['B', 'KB', 'MB', 'GB', 'TB']
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1)
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${units[power]}`
}

/** "a, b, c and 4 more": for errors that name their causes without flooding the screen. */
export function listed(items: readonly string[], limit = 10): string {
  const shown = items.slice(0, limit).join(', ')
  return items.length > limit ? `${shown} and ${formatCount(items.length - limit)} more` : shown
}

/** A column's name as a heading: `word_count` becomes "Word count". */
export function headingOf(name: string): string {
  const words = name.replaceAll('_', ' ').trim()
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** A Markdown table with padded cells, so that it reads as well in a terminal as in a card. */
export function formatTable(
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? formatCount(cell) : cell.replaceAll('|', '\\|'))),
  )
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)))
  const lines = cells.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!))),
  )
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column ? ':' : '-'))
  return [lines[0]!, rule, ...lines.slice(1)].map((line) => `| ${line.join(' | ')} |`).join('\n')
}

export const formatScore = (value: number): string => value.toFixed(2)

export function formatInterval({ low, high }: { low: number | null; high: number | null }): string {
  return low === null || high === null ? 'too few rows' : `${formatScore(low)} to ${formatScore(high)}`
}

export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' })

/** ", where difficulty is hard or medium", to follow a dataset's name. Empty for the whole dataset. */
export function formatView(view: string | undefined): string {
  const filters = new URLSearchParams(view)
  const conditions = [...new Set(filters.keys())].map(
    (name) => `${name} is ${filters.getAll(name).join(' or ')}`,
  )
  return conditions.length > 0 ? `, where ${conditions.join(' and ')}` : ''
}

/** Alpha and kappa. */
export const formatAgreement = (value: number): string => value.toFixed(3)
