import type { ColumnType } from '../dataset/parquet-writer.ts'

const MAX_FACET_VALUES = 200
const MAX_FACET_VALUE_LENGTH = 80
const SAMPLED_VALUES = 500
const INT32_LIMIT = 2 ** 31

/** No leading zero and no plus sign, so that `007` and `+233` stay text; and so does `12e4`, which is a code. */
const NUMERAL = /^-?(?:0|[1-9]\d{0,14})(?:\.(\d{1,20}))?(e[+-]\d{1,2})?$/i

/** As R, pandas and spreadsheets write a number that is missing. */
export const NO_NUMBER = /^(?:na|nan|#?n\/a|null)$/i

type Kind = 'integer' | 'long' | 'fraction' | 'boolean' | 'string' | 'bytes' | 'other'

function kindOf(value: unknown): Kind {
  if (typeof value === 'string') return 'string'
  if (typeof value === 'boolean') return 'boolean'
  if (typeof value !== 'number') return value instanceof Uint8Array ? 'bytes' : 'other'
  return !Number.isSafeInteger(value) ? 'fraction' : Math.abs(value) < INT32_LIMIT ? 'integer' : 'long'
}

function typeOfKinds(
  kinds: ReadonlySet<Kind>,
): 'int32' | 'int64' | 'double' | 'boolean' | 'string' | undefined {
  const only = (...allowed: Kind[]): boolean => [...kinds].every((kind) => allowed.includes(kind))
  if (only('string')) return 'string'
  if (only('boolean')) return 'boolean'
  if (only('integer')) return 'int32'
  if (only('integer', 'long')) return 'int64'
  return only('integer', 'long', 'fraction') ? 'double' : undefined
}

/** Mostly letters, and not one token of the kind that names are made of, such as `doc_12` or an address. */
function isProse(value: string): boolean {
  const start = value.slice(0, 200).trim()
  if (/^[!-~]+$/.test(start) && /[\d_/]/.test(start)) return false
  const letters = start.replace(/[^\p{L}\p{M}]/gu, '').length
  return letters > 0.5 * start.replace(/\s/g, '').length
}

/** What one column holds, learnt from every one of its values. */
export class ColumnProfile {
  filled = 0
  readonly #kinds = new Set<Kind>()
  /** The kinds of the items of its lists, if it has lists. */
  #itemKinds: Set<Kind> | undefined
  #distinct: Set<unknown> | undefined = new Set()
  readonly #decimalPlaces = new Set<number>()
  #padded = false
  #hasNoNumber = false
  /** A cell that keeps the column from being one of numbers. */
  #firstWord: string | undefined
  #numeric = 0
  #sampled = 0
  #prose = 0
  #sentences = 0

  /** An untyped value is a cell of text, which may spell a number. */
  observe(value: unknown, typed: boolean): void {
    if (value == null || value === '') return
    this.filled++
    if (Array.isArray(value)) {
      this.#itemKinds ??= new Set()
      for (const item of value) if (item != null) this.#itemKinds.add(kindOf(item))
      return
    }
    if (typed) this.#kinds.add(kindOf(value))
    else if (!this.#kinds.has('string')) this.#observeCell((value as string).trim())
    const isLong = typeof value === 'string' && value.length > MAX_FACET_VALUE_LENGTH
    if (isLong || (this.#distinct?.add(value).size ?? 0) > MAX_FACET_VALUES) this.#distinct = undefined
    if (this.#sampled < SAMPLED_VALUES && typeof value === 'string') {
      this.#sampled++
      if (isProse(value)) this.#prose++
      if (!typed && /^\s*-?\d+([.,]\d+)?\s*$/.test(value) && !/^0\d/.test(value)) this.#numeric++
      if (/\p{STerm}$|( \S+){4}/u.test(value.slice(-200))) this.#sentences++
    }
  }

  /** A column of mixed or nested values is stored as text, with JSON for what is not a string. */
  get type(): ColumnType {
    if (this.#itemKinds) {
      const item = this.#kinds.size === 0 && typeOfKinds(this.#itemKinds)
      return item ? `${item}[]` : 'string'
    }
    // Beside 1.1, 1.10 is a section or a version. Beside 2.25, it is a number to two places.
    if (this.#padded && this.#decimalPlaces.size > 1) return 'string'
    if (this.#hasNoNumber && this.#kinds.has('boolean')) return 'string'
    return typeOfKinds(this.#kinds) ?? 'string'
  }

  /** Where most cells look like numbers and yet the column is text, the cell that made it so. */
  get spoiler(): string | undefined {
    return this.#numeric > 0.5 * this.#sampled ? this.#firstWord : undefined
  }

  get isBinary(): boolean {
    return this.#kinds.has('bytes') || this.#itemKinds?.has('bytes') === true
  }

  get isProse(): boolean {
    return this.type === 'string' && this.#prose > 0.5 * this.#sampled
  }

  get hasSentences(): boolean {
    return this.#sentences > 0.5 * this.#sampled
  }

  /** The number of different values, where they are few and recur. */
  get categories(): number | undefined {
    const count = this.#distinct?.size
    return count && !this.#itemKinds && 2 * count <= this.filled ? count : undefined
  }

  #observeCell(cell: string): void {
    if (cell === '') return
    const [numeral, decimals = '', exponent] = NUMERAL.exec(cell) ?? []
    if (!numeral) {
      if (NO_NUMBER.test(cell)) return void (this.#hasNoNumber = true)
      this.#firstWord ??= cell.slice(0, MAX_FACET_VALUE_LENGTH)
      return void this.#kinds.add(/^(true|false)$/i.test(cell) ? 'boolean' : 'string')
    }
    this.#kinds.add(kindOf(Number(cell)))
    if (decimals && !exponent) this.#decimalPlaces.add(decimals.length)
    this.#padded ||= !exponent && /[1-9]0+$/.test(decimals)
  }
}
