import { type Call, serveCalls } from '../base/workers.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { scoreChain } from './chain-score.ts'
import { scoreChunk } from './chunk-score.ts'
import { type Direction, isGloss } from './direction.ts'
import type { RowFacts } from './rows.ts'
import type { ScoredOutput } from './score.ts'
import { readTexts } from './texts.ts'

export interface Batch {
  dataset: Dataset
  direction: Direction
  rows: (RowFacts & { output: string })[]
}

export async function scoreBatch({ dataset, direction, rows }: Batch): Promise<ScoredOutput[]> {
  const texts = await readTexts(dataset, direction, rows)
  const score = isGloss(dataset) ? scoreChunk : scoreChain
  return rows.map(({ id, output }, index) => score(id, { ...texts[index]!, output }))
}

const functions = { scoreBatch }

export type ScoreWorker = Call<typeof functions>

export default serveCalls(functions)
