import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { seededDraw } from '../../base/random.ts'
import { readIndex, readRows } from '../../dataset/read.ts'
import { collect } from '../../testing/collect.ts'
import { scratchFolder } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { type ChainSample, UN_LANGUAGES } from '../columns.ts'
import { buildChainsTask } from '../kind.ts'

/** Each file's lines, by its extension. */
export type CorpusLines = Record<string, string[]>

const WORDS: Record<string, string> = {
  en: 'word',
  fr: 'été',
  es: 'año',
  zh: '安全',
  ru: 'слово',
  ar: 'كلمة',
}

/** A made-up six-way corpus. Every line starts with its number, and has as many words as its document lists. */
export function corpusOf(documents: [name: string, wordsByLine: number[]][]): CorpusLines {
  const lines = documents.flatMap(([name, words]) => words.map((count) => ({ name, count })))
  const textOf = (language: string) =>
    lines.map(({ count }, position) => [position + 1, ...Array(count - 1).fill(WORDS[language])].join(' '))
  return {
    ids: lines.map(({ name }) => `${name} en:1:1 fr:1:1`),
    ...Object.fromEntries(UN_LANGUAGES.map((language) => [language, textOf(language)])),
  }
}

/** Runs of documents from a few bodies and years, of up to `maxLines` lines each. */
export function randomCorpus(documents: number, maxLines = 12, seed = 1): CorpusLines {
  const draw = seededDraw(seed)
  return corpusOf(
    Array.from({ length: documents }, (_, position) => [
      `${2000 + (position >> 6)}/${['a', 's', 'a/hrc'][(position >> 4) % 3]}/${position}`,
      Array.from({ length: 1 + draw(maxLines) }, () => 2 + draw(30)),
    ]),
  )
}

export function writeCorpus(
  corpus: CorpusLines,
  save: (lines: string[], extension: string) => string | Buffer = (lines) => `${lines.join('\n')}\n`,
) {
  const prefix = join(scratchFolder(), 'corpus')
  for (const [extension, lines] of Object.entries(corpus))
    writeFileSync(`${prefix}.${extension}`, save(lines, extension))
  return prefix
}

/** A twentieth of the published tiers. */
export const SMALL_TIERS = { tiers: 'easy:100-200,medium:200-400,hard:400-750', minWords: 10 }

export async function buildFrom(prefix: string, options: object = {}) {
  const out = join(scratchFolder(), 'chains')
  const { data: dataset, summary } = await runTask(buildChainsTask, {
    prefix,
    out,
    threads: 1,
    ...SMALL_TIERS,
    ...options,
  })
  const rows = await collect(readRows<Record<string, string>>(dataset))
  return { dataset, summary, rows, index: await readIndex<ChainSample>(dataset) }
}
