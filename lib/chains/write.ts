import { Readable } from 'node:stream'
import { groupBy, sum } from '../base/collections.ts'
import type { Row } from '../base/row.ts'
import { type Draft, SHARD_BYTES } from '../dataset/draft.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import { isInRange } from '../dataset/tiers.ts'
import type { TaskContext } from '../workspace/task.ts'
import { type Chain, spansOf } from './chaining.ts'
import { CHAIN_METADATA } from './columns.ts'
import type { Identity } from './corpus.ts'
import type { ByteRange, ShardJob, WrittenShard } from './shard.ts'
import type { CorpusSurvey } from './survey.ts'
import type { ChainWorker } from './worker.ts'

/** A chain with its place in the dataset, from 0. */
type NumberedChain = [position: number, chain: Chain]

function metadataOf(
  [position, { pieces, words, tier }]: NumberedChain,
  identity: Identity,
): Row & { id: string } {
  return {
    id: `${identity.idPrefix}-${String(position + 1).padStart(7, '0')}`,
    organization: identity.organization,
    year: pieces[0]!.document.year,
    domain: pieces[0]!.document.domain,
    source_documents: [...new Set(pieces.map(({ document }) => document.symbol))].join('; '),
    word_count_en: words,
    difficulty: tier.name,
  }
}

function structureOf({ pieces, words, tier, closedBy }: Chain): Row {
  const starts: { name: string; inChain: number; inCorpus: number }[] = []
  let lines = 0
  for (const { document, start, end } of pieces) {
    if (starts.at(-1)?.name !== document.name)
      starts.push({ name: document.name, inChain: lines + 1, inCorpus: start + 1 })
    lines += end - start
  }
  return {
    in_range: isInRange(tier, words),
    closed_by: closedBy,
    lines,
    documents: starts.map(({ name }) => name),
    first_lines: starts.map(({ inChain }) => inChain),
    corpus_lines: starts.map(({ inCorpus }) => inCorpus),
  }
}

function rangesOf(chain: Chain, { sources, cutOf }: CorpusSurvey): ByteRange[][] {
  const cuts = spansOf(chain).map(({ start, end }) => [cutOf.get(start)!, cutOf.get(end)!] as const)
  return sources.map(({ offsets }) => cuts.map(([first, last]) => [offsets[first]!, offsets[last]!]))
}

/** Shards of about equal size. Only the chains decide them, so the bytes are the same for any thread count. */
function intoShards(chains: readonly Chain[], survey: CorpusSurvey): NumberedChain[][] {
  const words = sum(chains, (chain) => chain.words)
  const bytesPerWord =
    sum(survey.inputs.slice(1), ({ bytes }) => bytes) / sum(survey.documents, (document) => document.words)
  const min = Math.ceil((words * bytesPerWord) / SHARD_BYTES)
  // A multiple of four keeps two or four threads busy to the end.
  const wordsPerShard = words / (min === 1 ? 1 : 4 * Math.ceil(min / 4))
  let wordsBefore = 0
  const shards = groupBy([...chains.entries()], ([, chain]) =>
    Math.floor(((wordsBefore += chain.words) - chain.words) / wordsPerShard),
  )
  return [...shards.values()]
}

/** Has the workers copy the chains into shards, and indexes them in order. */
export async function writeChains(
  draft: Draft,
  chains: readonly Chain[],
  survey: CorpusSurvey,
  workers: { call: ChainWorker; threads: number },
  { progress }: TaskContext,
): Promise<void> {
  const { identity } = survey
  const columns = [
    ...columnsOf(CHAIN_METADATA),
    ...identity.languages.map((name) => ({ name, type: 'text' as const })),
  ]
  const sources = survey.sources.map(({ language, path, hasCrLf }) => ({ language, path, hasCrLf }))
  const shards = intoShards(chains, survey)

  const jobOf = (shard: NumberedChain[], position: number): ShardJob => ({
    path: draft.shardPath(position),
    columns,
    sources,
    chains: shard.map((placed) => ({
      metadata: metadataOf(placed, identity),
      ranges: rangesOf(placed[1], survey),
    })),
  })
  const written: AsyncIterable<WrittenShard> = Readable.from(shards.entries()).map(
    ([position, shard]: [number, NumberedChain[]]) => workers.call('writeShard', jobOf(shard, position)),
    { concurrency: workers.threads + 1 },
  )
  let done = 0
  progress({ stage: 'Writing chains', done, total: shards.length })
  for await (const { file, parts, previews } of written) {
    const entries = shards[done]!.map((placed, row) =>
      Object.assign(metadataOf(placed, identity), structureOf(placed[1]), { _preview: previews[row]! }),
    )
    draft.addShard('train', file, entries, parts)
    progress({ stage: 'Writing chains', done: ++done, total: shards.length })
  }
}
