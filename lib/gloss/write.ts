import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { counted } from '../base/format.ts'
import { foldLookAlikes } from '../base/look-alikes.ts'
import { createDataset, type Description } from '../dataset/create.ts'
import type { Draft, IndexEntry } from '../dataset/draft.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { type Column, columnsOf } from '../dataset/parquet-writer.ts'
import type { Destination } from '../dataset/staging.ts'
import { builtResult } from '../workspace/destination.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { glossCard } from './card.ts'
import { type Chunk, type ChunkRow, rowOf, type TermRow, termRowsOf } from './chunk.ts'
import { DATA_COLUMNS, TERM_COLUMNS } from './columns.ts'
import { problemsOf } from './invariants.ts'
import { type SplitStatistics, SplitTally, statisticsTable } from './statistics.ts'

export const INDEX_COLUMNS = columnsOf({
  split: 'string',
  dictionary_hit: 'boolean',
  look_alikes: 'boolean',
  over_limit: 'boolean',
  broken: 'boolean',
  tokens: 'int32',
  terms: 'int32',
  confidence: 'double',
})

const MEASURES = ['tokens', 'terms', 'confidence']
const FLAG_NOTES = {
  look_alikes: 'With look-alike letters, such as ε for ɛ, left as written',
  over_limit: 'A single line over the token limit',
  broken: 'Breaking an invariant, as `hexapla verify` lists',
}
const TALLIED = [...MEASURES, ...Object.keys(FLAG_NOTES)]

export interface ChunkToWrite extends Chunk {
  /** Unknown for an imported chunk. */
  tokens: number | null
  overLimit: boolean
  /** Columns that are taken as they are, not made from the terms. */
  given?: Partial<ChunkRow>
}

export interface SplitToWrite {
  name: string
  chunks: Iterable<ChunkToWrite> | AsyncIterable<ChunkToWrite>
}

interface FillOptions {
  language: string
  /** Those that are not ours are taken from each chunk's `given`. */
  columns?: readonly Column[]
  /** Whether a row that breaks an invariant is flagged, as in an import, and not an error. */
  keepBroken?: boolean
  onRow?: (done: number) => void
}

/** What the rows say of a dataset. `notes` are its table of statistics and its flags, as text. */
export type Filled = Pick<Description, 'texts' | 'facets' | 'measures' | 'statistics'> & { notes: string[] }

export interface GlossDescription extends Pick<
  Description,
  'title' | 'description' | 'license' | 'attribution' | 'options' | 'inputs' | 'statistics'
> {
  language: string
  columns?: FillOptions['columns']
  /** How many chunks there will be. */
  rows: number
  method: string
  /** Sentences for the summary and the card. */
  notes: string[]
}

function entryOf(chunk: ChunkToWrite, language: string, broken: boolean): IndexEntry {
  const bracketed = chunk.terms.filter((term) => term.bracketed)
  const confidences = bracketed.flatMap((term) => term.confidence ?? [])
  return {
    id: chunk.id,
    _preview: chunk.english,
    split: chunk.split,
    dictionary_hit: chunk.terms.some((term) => term.found),
    // In Greek, say, the same characters are ordinary letters.
    look_alikes: /^(tw|ak)/.test(language) && foldLookAlikes(chunk.twi) !== chunk.twi,
    over_limit: chunk.overLimit,
    broken,
    tokens: chunk.tokens,
    terms: bracketed.length,
    confidence: confidences.length > 0 ? Math.min(...confidences) : null,
  }
}

/** `counts` says how many rows have each flag, and a value for each measure. */
function summarise(splits: SplitStatistics[], counts: Record<string, number>, language: string): Filled {
  const flags = Object.entries(FLAG_NOTES).filter(([flag]) => counts[flag])
  return {
    texts: [
      { column: 'english', language: 'en' },
      { column: 'twi', language },
    ],
    facets: ['split', 'dictionary_hit', ...flags.map(([flag]) => flag)],
    measures: MEASURES.filter((measure) => counts[measure]),
    statistics: { splits, flagged: Object.fromEntries(flags.map(([flag]) => [flag, counts[flag]])) },
    notes: [
      statisticsTable(splits),
      ...flags.map(([flag, note]) => `${note}: ${counted(counts[flag]!, 'chunk')}.`),
    ],
  }
}

/** Streams the splits and the terms into a draft, checking each row against the invariants. */
export async function fillGloss(
  draft: Draft,
  splits: readonly SplitToWrite[],
  { language, columns = [], keepBroken, onRow }: FillOptions,
): Promise<Filled> {
  const further = columns.filter(({ name }) => !DATA_COLUMNS.some((own) => own.name === name))
  const statistics: SplitStatistics[] = []
  const counts: Record<string, number> = {}
  // The chunks go by once, so their terms are handed over to a table that is written meanwhile.
  const terms = new PassThrough({ objectMode: true, highWaterMark: 256 })
  let entry: IndexEntry
  let done = 0

  async function* rowsOf({ name, chunks }: SplitToWrite): AsyncGenerator<ChunkRow> {
    const tally = new SplitTally(name)
    for await (const chunk of chunks) {
      const row = Object.assign(rowOf(chunk), chunk.given)
      const [problem] = problemsOf(row)
      if (problem && !keepBroken) throw new Error(`The chunk ${chunk.id} came out wrong. ${problem}`)
      entry = entryOf(chunk, language, problem !== undefined)
      for (const column of TALLIED) if (entry[column]) counts[column] = (counts[column] ?? 0) + 1
      if (!terms.write(termRowsOf(chunk))) await once(terms, 'drain')
      tally.add(chunk)
      onRow?.(++done)
      yield row
    }
    statistics.push(tally.statistics)
  }

  async function writeSplits(): Promise<void> {
    for (const split of splits)
      await draft.writeSplit(split.name, [...DATA_COLUMNS, ...further], rowsOf(split), () => entry)
    terms.end()
  }

  async function* termRows(): AsyncGenerator<TermRow> {
    for await (const rows of terms) yield* rows as TermRow[]
  }

  await Promise.all([writeSplits(), draft.writeTable('terms', TERM_COLUMNS, termRows())])
  return summarise(statistics, counts, language)
}

/** Makes a dataset of chunks, with its card. */
export async function writeGloss(
  destination: Destination,
  splits: readonly SplitToWrite[],
  { language, columns, rows, method, notes, statistics, ...description }: GlossDescription,
  { workspace, progress }: TaskContext,
): Promise<TaskResult<Dataset>> {
  const onRow = (done: number): void => progress({ stage: 'Writing', done, total: rows })
  let report = ''
  const dataset = await createDataset(destination, INDEX_COLUMNS, async (draft) => {
    const { notes: counts, ...filled } = await fillGloss(draft, splits, { language, columns, onRow })
    report = [...counts, ...notes].join('\n\n')
    const card = glossCard(method, report)
    return {
      ...description,
      ...filled,
      kind: 'gloss',
      statistics: { ...filled.statistics, ...statistics },
      card,
    }
  })
  return builtResult(dataset, report, workspace)
}
