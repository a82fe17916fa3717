import { availableParallelism } from 'node:os'
import { Readable } from 'node:stream'
import { sum } from '../base/collections.ts'
import type { OnProgress } from '../base/progress.ts'
import { withWorkers } from '../base/workers.ts'
import { CHRF } from '../metrics/chrf.ts'
import { METRICS } from '../metrics/metrics.ts'
import type { Inspection } from '../workspace/evaluation-hooks.ts'
import { inspect } from './flags.ts'
import { type Contestant, readTranslated, type TranslatedRow } from './segments.ts'
import type { TestSet } from './test-set.ts'
import { countBatch, type CountWorker } from './worker.ts'

const MAX_THREADS = 8
const YOUNG_MEGABYTES = 32

/** Threads take about as long to start and warm up as this many characters take to score. */
const CHARACTERS_FOR_THREADS = 8_000_000

/** What is known of one output, beside its counts. A missing one is measured as an empty text. */
export interface OutputFacts extends Omit<Inspection, 'parts'> {
  row: number
  /** chrF's counts of each part, end to end. */
  parts?: Int32Array
  /** Its accents are characters of their own, and the reference's are not. */
  isDecomposed: boolean
}

/** A system's scores, on each row that it was set to translate. */
export interface SystemScores {
  outputs: OutputFacts[]
  /** For each metric, the outputs' counts, end to end. */
  counts: Int32Array[]
}

type Counter = (batch: Parameters<typeof countBatch>[0]) => Promise<ReturnType<typeof countBatch>>

const hasLooseAccents = (text: string): boolean => text.normalize() !== text

function copyRow(from: Int32Array, fromRow: number, to: Int32Array, toRow: number, width: number): void {
  for (let index = 0; index < width; index++) to[toRow * width + index] = from[fromRow * width + index]!
}

/** All systems are counted together, so that each reference is indexed once. */
async function scoreBatch(
  { hooks, language }: TestSet,
  batch: TranslatedRow[],
  count: Counter,
): Promise<SystemScores[]> {
  const inspected = batch.flatMap(({ row, translations }) =>
    translations.flatMap((texts, system) =>
      texts
        ? {
            system,
            row,
            found: inspect(hooks, texts),
            isDecomposed: hasLooseAccents(texts.output) && !hasLooseAccents(texts.reference),
          }
        : [],
    ),
  )
  const counted = await count({
    rows: batch.map(({ references, translations }) => ({
      references,
      outputs: translations.flatMap((texts) => texts?.output ?? []),
      language,
    })),
    parts: inspected.flatMap(({ found: { parts = [] } }) =>
      parts.map(({ output, reference }) => ({ references: [reference], outputs: [output], language })),
    ),
  })
  const scores = batch[0]!.translations.map((_, system): SystemScores => {
    const size = sum(batch, ({ translations }) => (translations[system] ? 1 : 0))
    return { outputs: [], counts: METRICS.map(({ width }) => new Int32Array(size * width)) }
  })
  let partsEnd = 0
  for (const [index, { system, row, found, isDecomposed }] of inspected.entries()) {
    const { outputs, counts } = scores[system]!
    METRICS.forEach(({ width }, metric) =>
      copyRow(counted.rows[metric]!, index, counts[metric]!, outputs.length, width),
    )
    const parts = found.parts && counted.parts.slice(partsEnd, (partsEnd += found.parts.length * CHRF.width))
    outputs.push({ row, isDecomposed, flags: found.flags, terms: found.terms, parts })
  }
  return scores
}

function joined(pieces: readonly SystemScores[]): SystemScores {
  const counts = METRICS.map((_, metric) => {
    const whole = new Int32Array(sum(pieces, (piece) => piece.counts[metric]!.length))
    let end = 0
    for (const piece of pieces) {
      whole.set(piece.counts[metric]!, end)
      end += piece.counts[metric]!.length
    }
    return whole
  })
  return { outputs: pieces.flatMap(({ outputs }) => outputs), counts }
}

const charactersIn = (batch: readonly TranslatedRow[]): number =>
  sum(
    batch,
    ({ references, translations }) =>
      3 * references[0]!.length + sum(translations, (texts) => texts?.output.length ?? 0),
  )

/** Scores systems, on as many threads as the job is worth. */
export function scoreSystems(
  set: TestSet,
  systems: readonly Contestant[],
  progress?: OnProgress,
): Promise<SystemScores[]> {
  const threads = Math.min(availableParallelism(), MAX_THREADS)
  const work = async (call: CountWorker): Promise<SystemScores[]> => {
    const score = async (batch: TranslatedRow[]): Promise<SystemScores[]> => {
      const isLarge =
        threads > 1 && (charactersIn(batch) * set.ids.length) / set.batchSize > CHARACTERS_FOR_THREADS
      const scores = await scoreBatch(set, batch, async (texts) =>
        isLarge ? call('countBatch', texts) : countBatch(texts),
      )
      progress?.({ stage: 'Scoring', done: batch.at(-1)!.row + 1, total: set.ids.length })
      return scores
    }
    const batches = Readable.from(readTranslated(set, systems), { highWaterMark: 1 })
    const scored: SystemScores[][] = await batches.map(score, { concurrency: 2 * threads }).toArray()
    return systems.map((_, system) => joined(scored.map((pieces) => pieces[system]!)))
  }
  return withWorkers(new URL('./worker', import.meta.url), threads, work, YOUNG_MEGABYTES)
}
