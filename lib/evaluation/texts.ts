import { type Dataset, rowsIn } from '../dataset/manifest.ts'
import { readRowsAt } from '../dataset/read.ts'
import { type BracketedSources, modelInput } from '../dataset/splits.ts'
import { type Direction, isGloss } from './direction.ts'
import type { RowFacts } from './rows.ts'

/** As stored, in all languages: about forty chains, or some thousands of chunks. */
const BATCH_BYTES = 4_000_000

/** How many rows to read at a time. */
export function batchSizeOf({ manifest }: Dataset): number {
  return rowsIn(manifest, BATCH_BYTES)
}

/** What a system is given of each row, and what its output is held against. */
export async function readTexts(
  dataset: Dataset,
  { source, target, input }: Direction,
  rows: readonly RowFacts[],
): Promise<{ source: string; reference: string }[]> {
  if (isGloss(dataset)) {
    const chunks = await readRowsAt<BracketedSources & { twi: string }>(dataset, rows, [
      'english_pretranslated',
      'english_dictionary',
      'twi',
    ])
    return chunks.map((chunk, index) => ({
      source: (input ? chunk[input] : modelInput(chunk, rows[index]!.split)) ?? '',
      reference: chunk.twi ?? '',
    }))
  }
  const chains = await readRowsAt(dataset, rows, [source.column, target.column])
  return chains.map((chain) => ({
    source: String(chain[source.column] ?? ''),
    reference: String(chain[target.column] ?? ''),
  }))
}
