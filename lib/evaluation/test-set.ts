import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Row } from '../base/row.ts'
import { literal } from '../base/sql.ts'
import { rowsIn, type Sample, type TextColumn } from '../dataset/manifest.ts'
import { readIndex, readRowsAt } from '../dataset/read.ts'
import { languageOfName } from '../input/column-languages.ts'
import { languageByScript } from '../metrics/tokenizers.ts'
import { referencesOf } from './direction.ts'
import type { Scope } from './scope.ts'

/** As stored, in all columns: about forty long documents, or some thousands of sentences. */
const BATCH_BYTES = 4_000_000

const SAMPLED_ROWS = 50

/** Rows with references, of a dataset or of bare files. A row is known by its place in `ids`. */
export interface TestSet extends Pick<Scope, 'noun' | 'hooks'> {
  name: string
  hash: string
  /** Absent for bare files. */
  scope?: Scope
  target: TextColumn
  /** The columns that outputs are held against. */
  references: string[]
  /** What BLEU is tokenized as. */
  language: string
  /** What was decided, to tell the user. */
  notes: string[]
  ids: string[]
  /** The name of the facet that gives each row's document. */
  document?: string
  facets: string[]
  /** How many rows to read at a time. */
  batchSize: number
  splitOf(row: number): string
  /** Every row's value of a facet or a measure. */
  valuesOf(column: string): Promise<string[]>
  /** The rows of a filtered view, in its order. */
  select(view: string): Promise<number[]>
  read(rows: readonly number[], columns: string[]): Promise<Row[]>
}

export interface TestSetOptions {
  /** What the user called the target, which may name a language that the dataset does not. */
  target?: string
  referenceColumn?: readonly string[]
  /** Keeps to a few rows, without reading the whole index. */
  ids?: readonly string[]
}

export const textIn = (row: Row, column: string): string => String(row[column] ?? '')

/** A language that nobody has stated is told by its script, where that decides BLEU's tokenizer. */
export async function settleLanguage(
  stated: string | undefined,
  sample: () => Promise<string[]> | string[],
): Promise<Pick<TestSet, 'language' | 'notes'>> {
  if (stated !== undefined && stated !== UNKNOWN_LANGUAGE) return { language: stated, notes: [] }
  const guessed = languageByScript((await sample()).join(' '))
  if (!guessed) return { language: UNKNOWN_LANGUAGE, notes: [] }
  return {
    language: guessed,
    notes: [
      `Going by the reference’s script, BLEU is tokenized for "${guessed}". --target names another language.`,
    ],
  }
}

function chosenReferences(offered: string[], chosen: readonly string[] = []): string[] {
  const unknown = chosen.find((column) => !offered.includes(column))
  if (unknown === undefined) return offered.filter((column) => chosen.length === 0 || chosen.includes(column))
  throw new InputError(`--reference-column cannot be "${unknown}". Choose from: ${listed(offered)}.`)
}

// DuckDB is loaded only where it is needed, since that takes as long as scoring a small test set.
const engine = (): Promise<typeof import('../query/native.ts')> => import('../query/native.ts')

export async function openTestSet(
  scope: Scope,
  target: TextColumn,
  options: TestSetOptions = {},
): Promise<TestSet> {
  const { dataset, noun, hooks } = scope
  const { manifest } = dataset
  const indexed = async (columns: string[]): Promise<Sample[]> =>
    options.ids
      ? (await engine()).nativeQuery(dataset)<Sample>(
          `FROM samples WHERE id IN (${options.ids.map(literal).join(', ') || 'NULL'}) ORDER BY _shard, _row`,
        )
      : readIndex(dataset, columns)
  const samples = await indexed(['id', '_shard', '_row'])
  const ids = samples.map(({ id }) => id)
  const references = chosenReferences(referencesOf(manifest, target), options.referenceColumn)
  const read: TestSet['read'] = (rows, columns) =>
    readRowsAt(
      dataset,
      rows.map((row) => samples[row]!),
      [...new Set(columns)],
    )
  const stated = target.language === UNKNOWN_LANGUAGE ? languageOfName(options.target ?? '') : target.language
  const { document } = manifest.roles
  return {
    name: dataset.name,
    hash: manifest.hash,
    scope,
    noun,
    hooks,
    target,
    references,
    ...(await settleLanguage(stated, async () =>
      (await read([...ids.keys()].slice(0, SAMPLED_ROWS), references)).map((row) =>
        textIn(row, references[0]!),
      ),
    )),
    ids,
    document,
    facets: [...new Set([...manifest.facets, ...(document === undefined ? [] : [document])])],
    batchSize: rowsIn(manifest, BATCH_BYTES),
    splitOf: (row) => manifest.shards[samples[row]!._shard]!.split,
    valuesOf: async (column) => (await indexed([column])).map((sample) => textIn(sample, column)),
    async select(view) {
      if (!view) return [...ids.keys()]
      const rows = rowsById(ids)
      return (await (await engine()).selectSamples(dataset, view)).flatMap(({ id }) => rows.get(id) ?? [])
    },
    read,
  }
}

const places = new WeakMap<readonly string[], Map<string, number>>()

export function rowsById(ids: readonly string[]): ReadonlyMap<string, number> {
  if (!places.has(ids)) places.set(ids, new Map(ids.map((id, row) => [id, row])))
  return places.get(ids)!
}
