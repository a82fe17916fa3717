/** An id as a string, or '' where a row has none. */
export function idOf(value: unknown): string {
  return value == null ? '' : (typeof value === 'object' ? JSON.stringify(value) : String(value)).trim()
}
