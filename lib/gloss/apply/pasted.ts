import type { Dataset } from '../../dataset/manifest.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { bracketDocuments, joinChunks } from './bracket.ts'
import { glossaryLookup } from './dataset-terms.ts'
import type { TermSource } from './options.ts'

export interface BracketedText {
  text: string
  /** The phrases that have no translation. */
  missing: string[]
}

/** Brackets a text with a dataset's terms. Brackets do not depend on where chunks end, so it needs no tokenizer. */
export async function bracketPasted(
  workspace: Workspace,
  dataset: Dataset,
  { text, terms }: { text: string; terms: TermSource },
): Promise<BracketedText> {
  const { chunks, missing } = await bracketDocuments(
    [{ id: 'text', english: text }],
    glossaryLookup(workspace, dataset, terms),
    { tokenizer: 'words', maxTokens: Infinity },
    { workspace, progress: () => {} },
  )
  return { text: joinChunks(chunks, (chunk) => chunk.english_dictionary), missing }
}
