import { seededDraw } from '../../base/random.ts'
import { openDataset } from '../../dataset/open.ts'
import { readRows } from '../../dataset/read.ts'
import { collect } from '../../testing/collect.ts'
import { fileWith, jsonLines } from '../../testing/files.ts'
import type { EvaluationHooks } from '../../workspace/evaluation-hooks.ts'
import { inspect } from '../flags.ts'

export type TextRow = Record<string, string> & { id: string }

export async function rowsIn(folder: string, columns?: string[]) {
  return collect(readRows<TextRow>(await openDataset(folder), columns))
}

/** Writes FOLDER/NAME.jsonl. A row for which `translate` gives undefined is left out. */
export function writeSystem(
  folder: string,
  name: string,
  rows: readonly TextRow[],
  translate: (row: TextRow, index: number) => string | undefined,
) {
  const outputs = rows.map((row, index) => ({ id: row.id, translation: translate(row, index) }))
  const given = outputs.filter(({ translation }) => translation !== undefined)
  return fileWith(`${name}.jsonl`, jsonLines(given), folder)
}

/** Stands in for a system: the reference, with about one run of four characters in `oneIn` reversed. */
export function garbled(reference: string, oneIn: number, seed = 1) {
  const draw = seededDraw(seed)
  return reference.replace(/.{4}/gu, (run) => (draw(oneIn) === 0 ? [...run].reverse().join('') : run))
}

/** What a kind sees in an output, with the output as it cleans it. */
export const inspectedBy =
  (hooks: EvaluationHooks) => (texts: Record<'source' | 'reference' | 'output', string>) => {
    const output = hooks.clean?.(texts.output, texts.source) ?? texts.output
    return { output, ...inspect(hooks, { ...texts, input: texts.source, output }) }
  }
