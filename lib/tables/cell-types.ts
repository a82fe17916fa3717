// A column of cells is of numbers only if every cell is surely one. SQL tells each cell's kind, and the kinds
// that occur tell the column's type.
import type { ColumnType } from '../dataset/parquet-writer.ts'
import { commonType } from '../input/value-types.ts'

const MAX_PLACES = 25
/** What a floating-point number prints at most. */
const MAX_DIGITS = 17
/** No leading zero and no plus sign, so that `007` and `+233` stay text. */
const WHOLE = String.raw`-?(0|[1-9]\d{0,14})`

/** `missing` is as R, pandas and spreadsheets write a number that is not there. `12e4` is a code, and `12e+4` a number. */
export const KIND_MACRO = String.raw`CREATE OR REPLACE MACRO kind_of_trimmed(cell) AS CASE
  WHEN cell = '' THEN 'blank'
  WHEN regexp_full_match(cell, '${WHOLE}') THEN if(abs(cell::BIGINT) < 2147483648, 'int32', 'int64')
  WHEN regexp_full_match(cell, '${WHOLE}[.,]\d{1,${MAX_PLACES}}') AND length(trim(translate(cell, '-.,', ''), '0')) <= ${MAX_DIGITS}
    THEN CASE WHEN ',' IN cell THEN 'comma ' WHEN regexp_matches(cell, '\.\d*[1-9]0+$') THEN 'padded ' ELSE 'point ' END
      || length(regexp_extract(cell, '\d+$'))
  WHEN regexp_full_match(cell, '${WHOLE}(\.\d{1,${MAX_PLACES}})?[eE][+-]\d{1,2}') THEN 'double'
  WHEN lower(cell) IN ('true', 'false') THEN 'boolean'
  WHEN lower(cell) IN ('na', 'nan', 'n/a', '#n/a', 'null') THEN 'missing'
  ELSE 'string' END;
CREATE OR REPLACE MACRO trimmed(cell) AS trim(cell, ' ' || chr(9) || chr(10) || chr(13) || chr(160));
CREATE OR REPLACE MACRO kind_of(cell) AS CASE
  WHEN cell IS NULL THEN 'blank' WHEN strlen(cell) > 80 THEN 'string' ELSE kind_of_trimmed(trimmed(cell)) END`

const PLACES = Array.from({ length: MAX_PLACES }, (_, places) => places + 1)
const ALL_KINDS = [
  ...['blank', 'missing', 'int32', 'int64', 'double', 'boolean'],
  ...['point', 'comma', 'padded'].flatMap((mark) => PLACES.map((places) => `${mark} ${places}`)),
]

/** Whether a comma in a number is its decimal mark: `likely` leaves `1,234`, which may be a thousand, as text. */
export type DecimalComma = 'no' | 'likely' | 'yes'

export function typeOfKinds(kinds: readonly string[], decimalComma: DecimalComma): ColumnType {
  const placesOf = (mark: RegExp): string[] =>
    kinds.filter((kind) => mark.test(kind)).map((kind) => kind.split(' ')[1]!)
  const [commas, points] = [placesOf(/^comma/), placesOf(/^(point|padded)/)]
  const isGrouped = decimalComma === 'likely' && commas.every((places) => places === '3')
  if (commas.length > 0 && (decimalComma === 'no' || isGrouped || points.length > 0)) return 'string'
  // Where the comma is the decimal mark, 1.234 may be a thousand.
  if (decimalComma !== 'no' && points.length > 0 && points.every((places) => places === '3')) return 'string'
  // Beside 1.1, 1.10 is a section or a version. Beside 2.25, it is a number to two places.
  if (placesOf(/^padded/).length > 0 && new Set(points).size > 1) return 'string'
  const values = kinds
    .filter((kind) => kind !== 'blank' && kind !== 'missing')
    .map((kind) => (kind.includes(' ') ? 'double' : kind))
  const type = (commonType(new Set(values)) ?? 'string') as ColumnType
  return type === 'boolean' && kinds.includes('missing') ? 'string' : type
}

/** The kinds that were met, and further ones that together would leave the type as it is. */
export function harmlessKinds(met: readonly string[], decimalComma: DecimalComma): string[] {
  const type = typeOfKinds(met, decimalComma)
  const kinds = [...met]
  for (const kind of ALL_KINDS) if (typeOfKinds([...kinds, kind], decimalComma) === type) kinds.push(kind)
  return kinds
}

const SQL_TYPES: Record<string, string> = {
  int32: 'INTEGER',
  int64: 'BIGINT',
  double: 'DOUBLE',
  boolean: 'BOOLEAN',
}

/** The SQL that turns a value's text into its type. */
export function castSql(text: string, type: ColumnType, isCell: boolean): string {
  if (type.endsWith('[]')) return `${text}::JSON::${SQL_TYPES[type.slice(0, -2)] ?? 'VARCHAR'}[]`
  const target = SQL_TYPES[type]
  if (!target) return text
  // In JSON, these words are missing numbers.
  if (!isCell) return `if(${text} IN ('', 'NaN', 'Infinity', '-Infinity'), NULL, ${text})::${target}`
  return `if(lower(trimmed(${text})) = 'nan', NULL, TRY_CAST(replace(trimmed(${text}), ',', '.') AS ${target}))`
}
