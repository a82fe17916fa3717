// Fits the built-in aligner's span weights to XL-WA's dev split, and prints them. Test links are never read.
// Name one language, es or hu, to fit to it alone.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tokensWithin } from '../lib/align/corpus.ts'
import { candidatesOf, type Features, scoreOf, WEIGHTS } from '../lib/align/span-choice.ts'
import { weighLines } from '../lib/align/statistical.ts'
import { createTagger } from '../lib/align/tagger.ts'
import { groupBy, sum } from '../lib/base/collections.ts'
import type { Span } from '../lib/base/words.ts'
import { phraseLine } from '../lib/gloss/phrased-line.ts'
import { realPath } from '../lib/testing/files.ts'

const STEPS = 2000
const NAMES = Object.keys(WEIGHTS) as (keyof Features)[]

/** A phrase's candidates, with the one that the human links give, if any. */
type Example = { features: Features; right: boolean }[]

function rowsOf(language: string, split: string): string[][] {
  const text = readFileSync(join(realPath('data/alignment', language), `${split}.tsv`), 'utf8')
  return text
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
}

function spaced(text: string): Span[] {
  return [...text.matchAll(/[^ ]+/g)].map(({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }))
}

function* examplesOf(language: string): Generator<Example> {
  const [dev, train] = [rowsOf(language, 'dev'), rowsOf(language, 'train')]
  const byWord = groupBy(
    train.flatMap((row) => row[1]!.toLowerCase().split(' ')),
    String,
  )
  const commonest = [...byWord]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, 30)
    .map(([word]) => word)
  const tag = createTagger()
  const lines = [...dev, ...train].map(([english, target]) => phraseLine(english!, target!, tag))
  for (const [{ line }, evidence] of weighLines(lines)) {
    const links = dev[lines.indexOf(line)]?.[2]!.split(' ').map((link) => link.split('-').map(Number))
    if (!links) return
    const words = line.twi.toLowerCase().split(' ')
    for (const [index, phrase] of line.phrases.entries()) {
      const source = tokensWithin(spaced(line.english), phrase)
      const linked = links
        .filter(([from]) => from! >= source.start && from! < source.end)
        .map(([, to]) => to!)
      const content = linked.filter((position) => !commonest.includes(words[position]!))
      const truth = content.length > 0 ? content : linked
      yield candidatesOf(evidence[index]!).map((candidate) => {
        const { start, end } = tokensWithin(spaced(line.twi), candidate)
        return {
          features: candidate.features,
          right: start === Math.min(...truth) && end - 1 === Math.max(...truth),
        }
      })
    }
  }
}

/** The slope of the log likelihood, with a penalty that keeps the weights small. */
function slopeOf(examples: readonly Example[], weights: Features): Features {
  const slope = { ...weights }
  for (const name of NAMES) slope[name] *= -1
  for (const example of examples) {
    const odds = example.map(({ features }) => Math.exp(scoreOf(features, weights)))
    const [all, ofRight] = [
      1 + sum(odds, Number),
      sum(
        odds.filter((_, index) => example[index]!.right),
        Number,
      ),
    ]
    example.forEach(({ features, right }, index) => {
      const pull = (right ? odds[index]! / ofRight : 0) - odds[index]! / all
      for (const name of NAMES) slope[name] += pull * features[name]
    })
  }
  return slope
}

const languages = process.argv.length > 2 ? process.argv.slice(2) : ['es', 'hu']
const examples = languages.flatMap((language) => [...examplesOf(language)])
const weights = { ...WEIGHTS }
for (const name of NAMES) weights[name] = 0
for (let step = 0; step < STEPS; step++) {
  const slope = slopeOf(examples, weights)
  for (const name of NAMES) weights[name] += (0.5 * slope[name]) / examples.length
}
console.log(`Fitted to ${examples.length} phrases:`)
for (const name of NAMES) console.log(`  ${name}: ${weights[name].toFixed(2)},`)
