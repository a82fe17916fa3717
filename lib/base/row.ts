export type Row = Record<string, unknown>

/** Engines give 64-bit integers as bigints, which neither JSON nor arithmetic with numbers takes. */
export function plainValue(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  return Array.isArray(value) ? value.map(plainValue) : value
}

export function plainRow(row: Row): Row {
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, plainValue(value)]))
}
