import type { Dataset } from '../dataset/manifest.ts'
import { readIndex, readRowBytes } from '../dataset/read.ts'
import { isInRange, type Tier, tiersOf } from '../dataset/tiers.ts'
import type { TaskContext } from '../workspace/task.ts'
import type { ChainSample } from './columns.ts'
import { LINE_FEED } from './lines.ts'
import { countWords, isBlank } from './words.ts'

const NOTHING = Buffer.alloc(0)

function countLines(text: Buffer): number {
  let lines = 1
  for (let at = text.indexOf(LINE_FEED); at >= 0; at = text.indexOf(LINE_FEED, at + 1)) lines++
  return lines
}

function* textProblems(texts: Map<string, Buffer>, sample: ChainSample): Generator<string> {
  const counts = [...texts].map(([language, text]) => ({ language, lines: countLines(text) }))
  if (counts.some(({ lines }) => lines !== sample.lines)) {
    const found = counts.map(({ language, lines }) => `${language} ${lines}`).join(', ')
    yield `its languages should each have ${sample.lines} lines, and have ${found}`
  }
  for (const [language, text] of texts) if (isBlank(text)) yield `its ${language} text is blank`
  const words = countWords(texts.get('en') ?? NOTHING)
  if (words !== sample.word_count_en) yield `it has ${words} English words, not ${sample.word_count_en}`
}

function* tierProblems(tier: Tier | undefined, sample: ChainSample): Generator<string> {
  const { word_count_en: words, closed_by: closedBy } = sample
  if (!tier) return
  if (words > tier.ceiling) yield `its ${words} words pass the ${tier.name} ceiling of ${tier.ceiling}`
  if (words < tier.floor && closedBy === 'floor')
    yield `it closed at the ${tier.name} floor without reaching it`
  if (sample.in_range !== isInRange(tier, words)) yield 'the index is wrong about whether it is in range'
}

/** Proves on the output that no language advanced apart from the others, and that lengths and tiers are true. */
export async function* chainProblems(dataset: Dataset, { progress }: TaskContext): AsyncGenerator<string> {
  const { manifest } = dataset
  const index = await readIndex<ChainSample>(dataset)
  let done = 0
  for await (const row of readRowBytes(dataset)) {
    const sample = index[done]!
    const texts = new Map(
      manifest.texts.map(({ column }) => [column, (row[column] as Buffer | null) ?? NOTHING]),
    )
    const tier = tiersOf(manifest).find(({ name }) => name === sample.difficulty)
    const problems = [...textProblems(texts, sample), ...tierProblems(tier, sample)]
    const sameTier = String(row.difficulty).trim().toLowerCase() === sample.difficulty.toLowerCase()
    if (!sameTier || Number(String(row.word_count_en)) !== sample.word_count_en) {
      problems.push('its tier or word count differs from the index')
    }
    yield* problems.map((problem) => `${sample.id}: ${problem}.`)
    progress({ stage: 'Checking chains', done: ++done, total: index.length })
  }
}
