import { availableParallelism } from 'node:os'
import { Readable } from 'node:stream'
import { withWorkers } from '../base/workers.ts'
import type { Dataset } from '../dataset/manifest.ts'
import type { Direction } from './direction.ts'
import { type CheckedOutputs, readOutputs } from './outputs.ts'
import { byLocation, type RowFacts } from './rows.ts'
import type { ScoredOutput } from './score.ts'
import { batchSizeOf } from './texts.ts'
import { type Batch, scoreBatch, type ScoreWorker } from './worker.ts'

const MAX_THREADS = 8

/** A thread takes about as long to start as this many batches take to score. */
const BATCHES_PER_THREAD = 2

/** How much of a table that is out of order is held and sorted at a time. */
const SORTED_CHARACTERS = 50_000_000

/** What systems were set to translate. Each row of it is scored, whether or not it has an output. */
export interface Assignment {
  dataset: Dataset
  direction: Direction
  rows: ReadonlyMap<string, RowFacts>
}

/** Scores one system, a batch at a time. */
export type OutputScorer = (outputs: CheckedOutputs) => AsyncIterable<ScoredOutput[]>

/** In the dataset's order as far as memory allows, since a scattered batch reads far more than its own rows. */
async function* pairedRows(
  { rows }: Assignment,
  { table, ids }: CheckedOutputs,
): AsyncGenerator<Batch['rows'][number]> {
  const named = Array.from(ids, (id) => rows.get(id)!)
  const inOrder = named.every((row, index) => index === 0 || byLocation(named[index - 1]!, row) < 0)
  const held: Batch['rows'] = []
  let characters = 0
  for await (const { id, translation } of readOutputs(table)) {
    held.push({ ...rows.get(id)!, output: translation })
    characters += translation.length
    if (!inOrder && characters < SORTED_CHARACTERS) continue
    yield* held.splice(0).sort(byLocation)
    characters = 0
  }
  yield* held.sort(byLocation)
  for (const row of rows.values()) if (!ids.has(row.id)) yield { ...row, output: '' }
}

async function* batchesOf(assignment: Assignment, outputs: CheckedOutputs): AsyncGenerator<Batch> {
  const { dataset, direction } = assignment
  const size = batchSizeOf(dataset)
  const rows: Batch['rows'] = []
  for await (const row of pairedRows(assignment, outputs)) {
    if (rows.push(row) === size) yield { dataset, direction, rows: rows.splice(0) }
  }
  if (rows.length > 0) yield { dataset, direction, rows }
}

/** Runs `work` with a scorer on as many threads as the job is worth. */
export function withScorer<Result>(
  assignment: Assignment,
  work: (scorer: OutputScorer) => Promise<Result>,
): Promise<Result> {
  const batches = assignment.rows.size / batchSizeOf(assignment.dataset)
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(batches / BATCHES_PER_THREAD))
  const scorerOn =
    (score: typeof scoreBatch): OutputScorer =>
    (outputs) =>
      Readable.from(batchesOf(assignment, outputs), { highWaterMark: 1 }).map(score, {
        concurrency: 2 * threads,
      })
  if (threads === 1) return work(scorerOn(scoreBatch))
  return withWorkers(new URL('./worker', import.meta.url), threads, (call: ScoreWorker) =>
    work(scorerOn((batch) => call('scoreBatch', batch))),
  )
}
