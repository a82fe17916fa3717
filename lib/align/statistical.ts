import { groupBy, sum } from '../base/collections.ts'
import { counted, formatCount } from '../base/format.ts'
import { fold, textOf, tokenTextsOf } from '../base/words.ts'
import type { Aligner, LineMatches, PhrasedLine } from './aligner.ts'
import { Corpus, type Sentence } from './corpus.ts'
import { type Evidence, evidenceOf } from './evidence.ts'
import { MAX_TOKENS } from './grid.ts'
import { LinkModel } from './link-model.ts'
import { dictionarySpans, type Translations } from './similarity.ts'
import { chooseSpan } from './span-choice.ts'

/** Memory grows with the cells that are learnt together. This many hold some 25,000 sentences of news. */
const MAX_CELLS = 16_000_000
/** Counts change after every sentence, so with this many cells they settle in fewer passes. */
const LARGE = 3_000_000

/** The line’s cells, or 0 for a line that is too long to align. */
function cellsOf({ classes, twi }: PhrasedLine): number {
  const [rows, columns] = [classes.length, tokenTextsOf(twi).length]
  return Math.max(rows, columns) > MAX_TOKENS ? 0 : rows * columns
}

/** Cuts a corpus into runs of lines of about equal work, none above the limit by more than a line. */
function partsOf(lines: readonly PhrasedLine[]): PhrasedLine[][] {
  const cells = lines.map(cellsOf)
  const total = sum(cells, Number)
  const parts = Array.from({ length: Math.ceil(total / MAX_CELLS) }, (): PhrasedLine[] => [])
  let before = 0
  lines.forEach((line, index) => {
    if (cells[index]) parts[Math.floor((before / total) * parts.length)]!.push(line)
    before += cells[index]!
  })
  return parts
}

/** Trains on some lines, then yields the evidence for the phrases of each. */
export function* weighLines(
  lines: readonly PhrasedLine[],
  translations?: Translations,
  onPass?: (share: number) => void,
): Generator<[Sentence, Evidence[]]> {
  const corpus = new Corpus()
  for (const line of lines) corpus.add(line)
  const model = new LinkModel(corpus, translations)
  const passes = corpus.cells > LARGE ? 2 : 4
  for (let pass = 1; pass <= passes; pass++) {
    model.learn()
    onPass?.(pass / (passes + 1))
  }
  for (const sentence of corpus.sentences) {
    if (sentence.line.phrases.length === 0) continue
    model.weigh(sentence)
    yield [sentence, evidenceOf(model, sentence)]
  }
}

/** The built-in aligner. It learns from the corpus itself, and abstains below `threshold`. */
export function statisticalAligner(threshold: number, translations?: Translations): Aligner {
  function matchesOf({ english, twi, phrases }: PhrasedLine, evidence: Evidence[]): LineMatches {
    const folded = fold(twi)
    return phrases.map((phrase, index) => {
      const listed = translations ? dictionarySpans(folded, translations(textOf(english, phrase))) : []
      const match = chooseSpan(evidence[index]!, listed)
      return match && match.confidence! >= threshold ? match : undefined
    })
  }

  return async (chunks, onProgress) => {
    const lines = chunks.flat()
    // A repeated line is learnt once, or its copies would vouch for each other's mistakes.
    const copies = new Map(
      [...groupBy(lines, ({ english, twi }) => `${english}\n${twi}`).values()].map((same) => [
        same[0]!,
        same,
      ]),
    )
    const parts = partsOf([...copies.keys()])
    const matches = new Map<PhrasedLine, LineMatches>()
    for (const [done, part] of parts.entries()) {
      const weighed = weighLines(part, translations, (share) => onProgress((done + share) / parts.length))
      for (const [{ line }, evidence] of weighed) {
        const found = matchesOf(line, evidence)
        for (const copy of copies.get(line)!) matches.set(copy, found)
      }
    }
    const tooLong = lines.length - sum(parts.flat(), (line) => copies.get(line)!.length)
    const note = `Not aligned, for having over ${formatCount(MAX_TOKENS)} words and signs: ${counted(tooLong, 'line')}.`
    return { matches, notes: tooLong > 0 ? [note] : [] }
  }
}
