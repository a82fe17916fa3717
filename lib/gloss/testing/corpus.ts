import { readFileSync } from 'node:fs'
import type { z } from 'zod'
import { readRows, readStored } from '../../dataset/read.ts'
import { chatReply, startJsonServer } from '../../models/testing/json-server.ts'
import { collect } from '../../testing/collect.ts'
import { fileOf, scratchFolder } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import type { ChunkRow, TermRow } from '../chunk.ts'
import { buildGlossTask } from '../kind.ts'
import type { glossOptions } from '../options.ts'

type Options = Partial<z.input<typeof glossOptions>>

export const documentsFile = (rows: object[]) => fileOf('docs.jsonl', rows)

export async function build(
  files: string[],
  options: Options = {},
  workspace = openWorkspace(scratchFolder()),
) {
  const { data: dataset, summary } = await runTask(
    buildGlossTask,
    { files, tokenizer: 'words', ...options },
    { workspace },
  )
  const rows = await collect(readRows<ChunkRow>(dataset))
  return {
    dataset,
    summary,
    workspace,
    rows,
    terms: await collect(readStored<TermRow>(dataset, 'terms.parquet')),
  }
}

/** The options for a model that gives these spans whenever it is asked about their phrases. */
export async function modelThatSays(spans: Record<string, string>) {
  const { url } = await startJsonServer(({ body }) => {
    const { phrases } = JSON.parse(body.messages[1].content) as { phrases: string[] }
    return chatReply(
      JSON.stringify(Object.fromEntries(phrases.map((phrase) => [phrase, spans[phrase] ?? null]))),
    )
  })
  return { aligner: 'model', endpoint: url, model: 'mock' } as const
}

export const readJsonLines = (path: string) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export const EXAMPLE = {
  id: 'a',
  english: 'The man loves the nation and Kumasi.',
  twi: 'Ɔbarima no dɔ ɔman no ne Kumasi.',
}
