import { isUtf8 } from 'node:buffer'
import type { ParquetParsers, SchemaElement } from 'hyparquet'
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js'
import { plainValue } from '../base/row.ts'

/** ISO 8601 with every digit kept, which a Date would not do. */
function timeText(count: bigint, digits: number): string {
  const perSecond = 10n ** BigInt(digits)
  const fraction = ((count % perSecond) + perSecond) % perSecond
  const whole = new Date(Number((count - fraction) / perSecond) * 1000).toISOString().replace('.000Z', '')
  return fraction ? `${whole}.${String(fraction).padStart(digits, '0').replace(/0+$/, '')}` : whole
}

/** Text stays in bytes until its row is wanted: decoded, a page of it can take twice the memory. */
export const PARSERS: ParquetParsers = {
  ...DEFAULT_PARSERS,
  stringFromBytes: (bytes) => bytes,
  jsonFromBytes: (bytes) => bytes,
  dateFromDays: (days) => timeText(BigInt(days) * 86_400n, 0).replace(/T.*/, ''),
  timestampFromMilliseconds: (count) => timeText(count, 3),
  timestampFromMicroseconds: (count) => timeText(count, 6),
  timestampFromNanoseconds: (count) => timeText(count, 9),
}

export function isDecimal(element: SchemaElement): boolean {
  return element.converted_type === 'DECIMAL'
}

function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
}

function decimalOf(unscaled: Uint8Array | number | bigint, scale: number): unknown {
  const digits =
    unscaled instanceof Uint8Array
      ? BigInt.asIntN(8 * unscaled.length, BigInt(`0x0${bufferOf(unscaled).toString('hex')}`))
      : BigInt(unscaled)
  return scale === 0 ? plainValue(digits) : Number(`${digits}e-${scale}`)
}

/** Gives a function that makes a column's values what JSON would give. Bytes that are not text stay bytes. */
export function valueReader(element: SchemaElement, column: string): (value: unknown) => unknown {
  const { converted_type, logical_type, type, scale = 0 } = element
  const declaredText = converted_type === 'UTF8' || logical_type?.type === 'STRING'
  const read = (value: unknown): unknown => {
    if (value == null) return null
    if (Array.isArray(value)) return value.map(read)
    if (isDecimal(element)) return decimalOf(value as Uint8Array | number | bigint, scale)
    if (!(value instanceof Uint8Array)) return plainValue(value)
    const text = bufferOf(value).toString()
    if (type === 'BYTE_ARRAY' && (!text.includes('\ufffd') || isUtf8(value))) return text
    if (declaredText) throw new Error(`the column "${column}" holds text that is not UTF-8.`)
    return value
  }
  return read
}
