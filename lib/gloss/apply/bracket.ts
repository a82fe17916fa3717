import { counted, formatCount } from '../../base/format.ts'
import type { TaskContext } from '../../workspace/task.ts'
import { rowOf } from '../chunk.ts'
import { describeLongLines } from '../describe.ts'
import { type ChunkingOptions, draftChunks } from '../drafts.ts'
import { finishChunk, phraseKeysOf } from '../finish.ts'
import { nonBlankLines } from '../packing.ts'
import type { Lookup } from './lookup.ts'

export interface EnglishDocument {
  id: string
  english: string
}

export interface AppliedRow {
  id: string
  document: string
  english: string
  english_dictionary: string
  /** With a translator: its output without brackets, or null if it gave none. */
  translation?: string | null
  /** With a translator: the terms that its output lacks. */
  dropped?: string[]
}

export interface AppliedChunk extends AppliedRow {
  /** The line breaks before it in its document. */
  breaks: number
}

export interface Bracketed {
  chunks: AppliedChunk[]
  /** The phrases that have no translation, as written. */
  missing: string[]
  notes: string[]
}

/** Chunks and brackets English by the steps of the build, with an empty reference. */
export async function bracketDocuments(
  documents: readonly EnglishDocument[],
  lookUp: Lookup,
  options: ChunkingOptions,
  context: TaskContext,
): Promise<Bracketed> {
  const paired = documents.map(({ id, english }) => ({
    id,
    english,
    twi: '',
    lines: nonBlankLines(english).map(({ text, breaks }) => ({ english: text, twi: '', breaks })),
  }))
  const drafts = await draftChunks(paired, options, context)
  const { translations, notes } = await lookUp(phraseKeysOf(drafts))
  const [missing, matches, termOptions] = [[] as string[], new Map(), { translations, keepCopies: false }]
  let found = 0
  const chunks = drafts.map((draft) => {
    const chunk = finishChunk(draft, '', matches, termOptions)
    for (const term of chunk.terms) {
      if (term.found) found++
      else missing.push(term.translation)
    }
    const { id, document, english, english_dictionary } = rowOf(chunk)
    return { id, document, english, english_dictionary, breaks: draft.lines[0]!.breaks }
  })
  const blank = paired.filter(({ lines }) => lines.length === 0).length
  const long = drafts.filter(({ tokens }) => tokens > options.maxTokens).length
  return {
    chunks,
    missing: [...new Set(missing)],
    notes: [
      `Bracketed ${formatCount(found)} of ${counted(found + missing.length, 'phrase')}, in ${counted(chunks.length, 'chunk')} of ${counted(documents.length - blank, 'document')}.`,
      ...(blank > 0 ? [`Without text: ${counted(blank, 'row or line', 'rows or lines')}.`] : []),
      ...(long > 0 ? [`A single line over the token limit: ${counted(long, 'chunk')}.`] : []),
      ...describeLongLines(drafts.flatMap(({ lines }) => lines)),
      ...notes,
    ],
  }
}

/** Puts a document together again from its chunks, with its blank lines. */
export function joinChunks(chunks: readonly AppliedChunk[], textOf: (chunk: AppliedChunk) => string): string {
  return chunks.map((chunk) => '\n'.repeat(chunk.breaks) + textOf(chunk)).join('')
}
