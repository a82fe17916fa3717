import type { ValueType } from './scan.ts'

type Kind = 'string' | 'boolean' | 'int32' | 'int64' | 'double' | 'other'

function kindOf(value: unknown): Kind {
  if (typeof value === 'string') return 'string'
  if (typeof value === 'boolean') return 'boolean'
  if (typeof value !== 'number') return 'other'
  return !Number.isSafeInteger(value) ? 'double' : Math.abs(value) < 2 ** 31 ? 'int32' : 'int64'
}

/** The one type that holds values of all these kinds, if there is one. */
export function commonType<Name extends string>(kinds: ReadonlySet<Name>): Name | undefined {
  if (kinds.size <= 1) return [...kinds][0]
  const numbers = (['double', 'int64', 'int32'] as Name[]).filter((kind) => kinds.has(kind))
  return numbers.length === kinds.size ? numbers[0] : undefined
}

/** Learns the type of a column of JSON values. One of mixed or nested values is text. */
export class ValueTypes {
  readonly #kinds = new Set<Kind>()
  #itemKinds: Set<Kind> | undefined

  observe(value: unknown): void {
    if (value == null || value === '') return
    if (!Array.isArray(value)) return void this.#kinds.add(kindOf(value))
    this.#itemKinds ??= new Set()
    for (const item of value) if (item != null) this.#itemKinds.add(kindOf(item))
  }

  get type(): ValueType | undefined {
    if (this.#itemKinds) {
      const item = this.#itemKinds.size === 0 ? 'string' : commonType(this.#itemKinds)
      return this.#kinds.size === 0 && item && item !== 'other' ? `${item}[]` : 'string'
    }
    if (this.#kinds.size === 0) return undefined
    const kind = commonType(this.#kinds) ?? 'other'
    return kind === 'string' || kind === 'other' ? 'string' : kind === 'double' ? kind : 'cell'
  }
}
