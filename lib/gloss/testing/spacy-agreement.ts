import { readFileSync } from 'node:fs'
import { createTagger } from '../../align/tagger.ts'
import { realPath } from '../../testing/files.ts'
import { phraseLine } from '../phrased-line.ts'

/** The F1 of our phrases' exact spans against spaCy's, on MAFAND's dev set. */
export function agreementWithSpacy(): number {
  const lines = readFileSync(realPath('data/twi/mafand/dev.spacy-phrases.jsonl'), 'utf8').trim().split('\n')
  const tag = createTagger()
  let [shared, total] = [0, 0]
  for (const line of lines) {
    const { text, spans } = JSON.parse(line) as { text: string; spans: number[][] }
    const ours = phraseLine(text, '', tag).phrases.map(({ start, end }) => `${start},${end}`)
    shared += spans.filter((span) => ours.includes(span.join())).length
    total += spans.length + ours.length
  }
  return (2 * shared) / total
}
