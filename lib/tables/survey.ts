import { InputError } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import { hashOf, HashSet, idOf } from '../input/ids.ts'
import { checkWidth } from '../input/source.ts'
import { ColumnProfile } from './column-profile.ts'
import type { Inputs } from './inputs.ts'

/** What the rows read so far tell. Each row counts once, however often it is read. */
export class Survey {
  rows = 0
  /** By the column's key in the rows, in the order met. */
  readonly profiles = new Map<string, ColumnProfile>()
  rowsWithoutId = 0
  repeatedId: string | undefined
  readonly #inputs: Inputs
  readonly #ids = new HashSet()
  readonly #seenBySplit = new Map<string, number>()

  constructor(inputs: Inputs) {
    this.#inputs = inputs
  }

  get splits(): string[] {
    return this.#inputs.splits
  }

  /** Streams a split's rows from its start, each batch once it has been taken into account. */
  async *read(split: string, stage: string, limit = Infinity): AsyncGenerator<Row[]> {
    let position = 0
    for await (const { rows, typed } of this.#inputs.read(split, stage)) {
      const seen = this.#seenBySplit.get(split) ?? 0
      const unseen = rows.slice(seen - position, limit - position)
      for (const row of unseen) this.#observe(row, typed)
      this.#seenBySplit.set(split, seen + unseen.length)
      yield rows
      if ((position += rows.length) >= limit) return
    }
  }

  /** Takes in so many rows of each split, or all of them. */
  async readAhead(limit?: number): Promise<void> {
    for (const split of this.splits) {
      const batches = this.read(split, 'Reading', limit)
      while (!(await batches.next()).done);
    }
    if (this.rows === 0) throw new InputError('There are no rows to import.')
  }

  #observe(row: Row, typed: boolean): void {
    this.rows++
    for (const key in row) (this.profiles.get(key) ?? this.#addColumn(key)).observe(row[key], typed)
    const id = idOf(row.id)
    if (id === '') this.rowsWithoutId++
    else if (this.repeatedId === undefined && !this.#ids.add(hashOf(id))) this.repeatedId = id
  }

  #addColumn(key: string): ColumnProfile {
    checkWidth('The table', this.profiles.size + 1)
    const profile = new ColumnProfile()
    this.profiles.set(key, profile)
    return profile
  }
}
