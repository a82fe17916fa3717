import { setImmediate } from 'node:timers/promises'
import type { PhrasedLine } from '../align/aligner.ts'
import { createTagger } from '../align/tagger.ts'
import { type Call, withWorkers } from '../base/workers.ts'
import type { TaskContext } from '../workspace/task.ts'
import type { Document } from './input/document.ts'
import type { GlossOptions } from './options.ts'
import type { PackingWorker } from './packing-worker.ts'
import { type EnglishLine, type LinePair, type Pack, packDocuments } from './packing.ts'
import { phraseLine } from './phrased-line.ts'
import { countWords, tokenizerFile } from './tokenizer.ts'

/** The tokenizer's thread works on this many lines while this one finds their phrases. */
const LINES_AT_ONCE = 1000

export type ChunkingOptions = Pick<GlossOptions, 'tokenizer' | 'maxTokens'>

export interface PairedDocument extends Document {
  lines: LinePair[]
}

/** A chunk before it is aligned. */
export interface ChunkDraft {
  id: string
  document: Document
  lines: (PhrasedLine & LinePair)[]
  tokens: number
}

function* batchesOf(documents: readonly PairedDocument[]): Generator<PairedDocument[]> {
  let [first, lines] = [0, 0]
  for (const [index, document] of documents.entries()) {
    lines += document.lines.length
    if (lines < LINES_AT_ONCE && index < documents.length - 1) continue
    yield documents.slice(first, index + 1)
    first = index + 1
    lines = 0
  }
}

async function draftWith(
  pack: (documents: EnglishLine[][]) => Promise<Pack[][]>,
  documents: readonly PairedDocument[],
  { progress }: TaskContext,
): Promise<ChunkDraft[]> {
  const batches = [...batchesOf(documents)]
  async function packAll(): Promise<Pack[][]> {
    const packs: Pack[][][] = []
    for (const batch of batches)
      packs.push(
        await pack(batch.map(({ lines }) => lines.map(({ english, breaks }) => ({ english, breaks })))),
      )
    return packs.flat()
  }
  const packing = packAll()
  // Gives the tokenizer's thread its next batch, or stops at its failure.
  const pause = (): Promise<unknown> => Promise.race([packing, setImmediate()])
  await pause()
  const tag = createTagger()
  const phrased: ChunkDraft['lines'][] = []
  for (const batch of batches) {
    progress({ stage: 'Finding chunks and phrases', done: phrased.length, total: documents.length })
    await pause()
    for (const { lines } of batch)
      phrased.push(
        lines.map(({ english, twi, breaks }) => Object.assign(phraseLine(english, twi, tag), { breaks })),
      )
  }
  return (await packing).flatMap((packs, index) =>
    packs.map(({ from, to, tokens }, number) => {
      const document = documents[index]!
      return { id: `${document.id}-${number + 1}`, document, lines: phrased[index]!.slice(from, to), tokens }
    }),
  )
}

/** Packs each document's lines into chunks, and finds their phrases. */
export async function draftChunks(
  documents: readonly PairedDocument[],
  { tokenizer, maxTokens: limit }: ChunkingOptions,
  context: TaskContext,
): Promise<ChunkDraft[]> {
  if (tokenizer === 'words')
    return draftWith((batch) => packDocuments(batch, limit, countWords), documents, context)
  const file = await tokenizerFile(tokenizer, context.workspace)
  return withWorkers(new URL('./packing-worker', import.meta.url), 1, (call: Call<PackingWorker>) =>
    draftWith((batch) => call('pack', { file, documents: batch, limit }), documents, context),
  )
}
