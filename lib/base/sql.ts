export function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

export function literal(text: string): string {
  return `'${text.replaceAll("'", "''").replaceAll('\0', "' || chr(0) || '")}'`
}

/** DuckDB takes each path as a pattern. */
export const patternOf = (path: string): string => path.replace(/[*?[]/g, '[$&]')

/** The table function that reads these files. */
export function parquetSql(paths: readonly string[], ...settings: string[]): string {
  const files = paths.map((path) => literal(patternOf(path)))
  return `read_parquet([${files.join(', ')}], ${['hive_partitioning = false', ...settings].join(', ')})`
}
