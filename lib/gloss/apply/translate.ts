import { bracketedTerms, cleanBrackets } from '../../base/brackets.ts'
import { groupBy } from '../../base/collections.ts'
import { counted, formatCount, listed } from '../../base/format.ts'
import { describeFailures } from '../../models/failures.ts'
import { translateAll } from '../../models/translate-all.ts'
import { TERMS_NOTE } from '../../models/translator-options.ts'
import type { TranslatorSettings } from '../../models/translator.ts'
import type { TaskContext } from '../../workspace/task.ts'
import { locateTerms, plainOutput } from '../evaluation.ts'
import type { AppliedChunk } from './bracket.ts'

function withOutput(chunk: AppliedChunk, output: string | undefined): AppliedChunk {
  if (output === undefined) return { ...chunk, translation: null, dropped: [] }
  const terms = bracketedTerms(chunk.english_dictionary)
  const spans = locateTerms(terms, plainOutput(output))
  const cleaned = cleanBrackets(output).trim()
  // One line stays one, so that a text file and its translation pair by line. A model's answer has lost its indent.
  const text = chunk.english.includes('\n') ? cleaned : cleaned.split(/[\r\n]+/).join(' ')
  const [indent] = /^\s*/.exec(chunk.english)!
  return { ...chunk, translation: indent + text, dropped: terms.filter((_, index) => !spans[index]) }
}

function describeDrops(chunks: readonly AppliedChunk[]): string {
  const translated = chunks.filter(({ translation }) => translation !== null)
  const given = translated.flatMap(({ english_dictionary }) => bracketedTerms(english_dictionary)).length
  const drops = translated.flatMap(({ id, dropped = [] }) => dropped.map((term) => ({ id, term })))
  if (drops.length === 0) return `The translator dropped none of the ${counted(given, 'term')}.`
  const named = [...groupBy(drops, ({ term }) => term)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([term, places]) => `${term} (${listed([...new Set(places.map(({ id }) => id))], 3)})`)
  return `The translator dropped ${formatCount(drops.length)} of the ${counted(given, 'term')}: ${listed(named, 20)}.`
}

export async function translateChunks(
  chunks: readonly AppliedChunk[],
  to: string,
  settings: TranslatorSettings,
  context: TaskContext,
): Promise<{ chunks: AppliedChunk[]; notes: string[] }> {
  // A chunk without letters, such as a rule, is its own translation.
  const hasWords = ({ english }: AppliedChunk): boolean => /\p{L}/u.test(english)
  const sources = chunks.filter(hasWords).map(({ id, english_dictionary: text }) => ({ id, text }))
  const outputs = new Map<string, string>()
  const save = (id: string, output: string): unknown => outputs.set(id, output)
  const work = { sources, total: sources.length, from: 'en', to, note: TERMS_NOTE, save }
  const { failures, notes } = await translateAll(work, settings, context)
  const translated = chunks.map((chunk) =>
    withOutput(chunk, hasWords(chunk) ? outputs.get(chunk.id) : chunk.english_dictionary),
  )
  const advice =
    'Those chunks stay in English in the text, and have no translation in the rows. Run again to retry them.'
  return {
    chunks: translated,
    notes: [
      describeDrops(translated),
      ...describeFailures(failures, 'chunk'),
      ...(failures.length > 0 ? [advice] : []),
      ...notes,
    ],
  }
}
