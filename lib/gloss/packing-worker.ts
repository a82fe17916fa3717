// The tokenizer's results hold native memory until a full garbage collection. A thread with a small heap has those
// often. On the main thread they would pile up by the gigabyte.
import { serveCalls } from '../base/workers.ts'
import { type EnglishLine, type Pack, packDocuments } from './packing.ts'
import { loadTokenizer, type TokenCounter } from './tokenizer.ts'

let count: TokenCounter | undefined

const functions = {
  async pack({
    file,
    documents,
    limit,
  }: {
    file: string
    documents: EnglishLine[][]
    limit: number
  }): Promise<Pack[][]> {
    return packDocuments(documents, limit, (count ??= await loadTokenizer(file)))
  },
}

export type PackingWorker = typeof functions

export default serveCalls(functions)
