import { basename, join } from 'node:path'
import { existsSync } from 'node:fs'
import { InputError } from '../base/errors.ts'
import type { OnProgress } from '../base/progress.ts'
import { type Location, MANIFEST_FILE } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { readRows } from '../dataset/read.ts'
import { withInput } from '../input/input.ts'
import { fingerprintOf, hashOf } from './fingerprint.ts'
import type { Assessment } from './flags.ts'
import { type AuditScope, isHeldOut } from './scope.ts'
import { readUnits, type Unit } from './units.ts'

const SUSPICION = { duplicate: 0.2, leaked: 0.4 }
const SHARD = 2 ** 32

const packed = ({ _shard, _row }: Location): number => _shard * SHARD + _row
const unpacked = (place: number): Location => ({ _shard: Math.floor(place / SHARD), _row: place % SHARD })

/** Finds the rows that repeat an earlier one. Between training and a held-out split, a repeat is a leak instead. */
export class Duplicates {
  readonly #exact = new Map<number, number>()
  readonly #alike = new Map<number, number>()

  check(unit: Unit, fingerprints: readonly number[], assessment: Assessment): void {
    const exact = hashOf([unit.split, ...unit.texts].join('\0'))
    const alike = fingerprints.some(Boolean) ? hashOf([isHeldOut(unit.split), ...fingerprints].join()) : exact
    const [same, similar] = [this.#exact.get(exact), this.#alike.get(alike)]
    if (same === undefined) this.#exact.set(exact, packed(unit))
    if (similar === undefined) return void this.#alike.set(alike, packed(unit))
    if (!unit.texts.some((text) => text.trim())) return
    assessment.add(SUSPICION.duplicate, {
      flag: 'duplicate',
      note:
        same === undefined
          ? 'An earlier row is the same, but for case, spacing, punctuation, look-alike letters or its split.'
          : 'An earlier row is exactly the same.',
      twin: unpacked(same ?? similar),
      certain: same !== undefined,
    })
  }
}

/** Every text of a dataset or of files. A table's columns need not be named as the audited ones are. */
async function eachText(path: string, visit: (text: string) => void): Promise<void> {
  if (existsSync(join(path, MANIFEST_FILE))) {
    const dataset = await openDataset(path)
    const columns = dataset.manifest.texts.map(({ column }) => column)
    for await (const row of readRows(dataset, columns))
      for (const column of columns) visit(String(row[column] ?? ''))
    return
  }
  const visitCell = (cell: unknown): void => {
    // A bare number is an id or a score.
    if (typeof cell === 'string' && /\p{L}/u.test(cell)) visit(cell)
    else if (cell && typeof cell === 'object') Object.values(cell).forEach(visitCell)
  }
  await withInput([path], {}, async ({ parts }) => {
    for (const part of parts) for await (const { values } of part.rows()) visitCell(values)
  })
}

/** Finds the texts that training shares with a held-out split, or that are in an outside set. */
export class Leaks {
  /** By fingerprint, the first held-out row that has it, and the first training row that has it too. */
  readonly #heldOut = new Map<number, number>()
  readonly #training = new Map<number, number>()
  readonly #outside = new Set<number>()
  #outsideName = ''

  async addOutside(path: string, progress: OnProgress): Promise<void> {
    this.#outsideName = basename(path)
    await eachText(path, (text) => {
      for (const part of text.includes('\n') ? [text, ...text.split('\n')] : [text])
        this.#outside.add(fingerprintOf(part))
      progress({ stage: `Reading ${this.#outsideName}`, done: this.#outside.size })
    })
    this.#outside.delete(0)
    if (this.#outside.size === 0) throw new InputError(`${path} has no text to compare with.`)
  }

  async compareSplits(scope: AuditScope, progress: OnProgress): Promise<void> {
    let done = 0
    for (const seen of [this.#heldOut, this.#training]) {
      const isFirst = seen === this.#heldOut
      for await (const { units, rows } of readUnits(scope, (split) => isHeldOut(split) === isFirst)) {
        for (const unit of units)
          for (const key of unit.texts.map(fingerprintOf))
            if (key && !seen.has(key) && (isFirst || this.#heldOut.has(key))) seen.set(key, packed(unit))
        progress({ stage: 'Comparing the splits', done: (done += rows), total: scope.dataset.manifest.rows })
      }
    }
  }

  check(unit: Unit, fingerprints: readonly number[], columns: string[], assessment: Assessment): void {
    const heldOut = isHeldOut(unit.split)
    const others = heldOut ? this.#training : this.#heldOut
    const side = fingerprints.findIndex((key) => others.has(key) || this.#outside.has(key))
    if (side < 0) return
    const twin = others.get(fingerprints[side]!)
    const place = twin === undefined ? this.#outsideName : heldOut ? 'training' : 'a held-out split'
    assessment.add(SUSPICION.leaked, {
      flag: 'leaked',
      column: columns[side],
      note: `This text is also in ${place}.`,
      twin: twin === undefined ? undefined : unpacked(twin),
      certain: !heldOut,
    })
  }
}
