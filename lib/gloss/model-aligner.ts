import { z } from 'zod'
import type { Aligner, LineMatches, PhrasedLine } from '../align/aligner.ts'
import { InputError } from '../base/errors.ts'
import { counted } from '../base/format.ts'
import { Claims, findWholeWords, fold, lengthOf, phraseKey, textOf } from '../base/words.ts'
import type { Chat } from '../models/chat.ts'
import { describeFailures, type Failure, failureOf } from '../models/failures.ts'

const answerSchema = z.record(z.string(), z.string().nullable())

/** Each phrase, by its key, with the span that the model gave for it, folded. */
type Spans = Map<string, string>

function promptFor(language: string): string {
  return [
    `You are given JSON with a "text" in ${language} and some English "phrases".`,
    'For each phrase, find the words of the text that translate it, and copy them exactly as they are written there.',
    'Copy whole words, as few as carry the meaning, from one line. Never translate the phrase yourself.',
    'Answer with one JSON object and nothing else. Its keys are the phrases. Its values are the copied words, or null where the text has none.',
  ].join('\n')
}

function readAnswer(text: string, phrases: readonly string[]): Spans {
  // Models like to wrap their JSON in a code fence.
  const parsed = answerSchema.safeParse(JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)))
  if (!parsed.success) throw new Error('it does not map each phrase to a text or to null')
  const entries = Object.entries(parsed.data).map(
    ([phrase, span]) => [phraseKey(phrase), fold(span?.trim() ?? '')] as const,
  )
  const spans = new Map(entries)
  if (!phrases.some((phrase) => spans.has(phraseKey(phrase)))) throw new Error('it names none of the phrases')
  return spans
}

/** Finds the model's spans on one line. Longer spans choose first, and a repeated phrase takes the next free place. */
function locate({ english, twi, phrases }: PhrasedLine, spans: Spans): LineMatches {
  const [folded, claims] = [fold(twi), new Claims(twi)]
  const indices = phrases.map((phrase) =>
    findWholeWords(folded, spans.get(phraseKey(textOf(english, phrase))) ?? ''),
  )
  const matches: LineMatches = phrases.map(() => undefined)
  const found = [...indices.entries()].filter(([, candidates]) => candidates.length > 0)
  for (const [index, candidates] of found.sort(([, a], [, b]) => lengthOf(b[0]!) - lengthOf(a[0]!))) {
    const position = candidates.find((span) => claims.claim(span)) ?? candidates[0]!
    matches[index] = { ...position, confidence: null }
  }
  return matches
}

/** Asks a language model, once for each chunk. The model sees the Twi and the phrases, but not the English. */
export function languageModelAligner(chat: Chat, language: string): Aligner {
  const prompt = promptFor(language)
  return async (chunks, onProgress) => {
    const matches = new Map<PhrasedLine, LineMatches>()
    const failures: Failure[] = []
    let invented = 0

    async function alignChunk(lines: readonly PhrasedLine[]): Promise<void> {
      const phrases = [
        ...new Set(lines.flatMap((line) => line.phrases.map((span) => textOf(line.english, span)))),
      ]
      const text = lines.map((line) => line.twi).join('\n')
      const input = JSON.stringify({ text, phrases })
      const spans = await chat.ask({ prompt, input, check: (answer) => readAnswer(answer, phrases) })
      for (const line of lines) matches.set(line, locate(line, spans))
      const folded = fold(text)
      invented += [...spans.values()].filter(
        (span) => span && findWholeWords(folded, span).length === 0,
      ).length
    }

    const asked = chunks.filter((lines) => lines.some((line) => line.phrases.length > 0))
    let done = 0
    await Promise.all(
      asked.map(async (lines) => {
        // A chunk has no id yet, so its first words stand for it.
        const name = `“${lines[0]!.english.slice(0, 24)}…”`
        await alignChunk(lines).catch((error: unknown) => failures.push(failureOf(name, error)))
        onProgress(++done / asked.length)
      }),
    )
    const reasons = describeFailures(failures, 'chunk')
    if (failures.length > 0 && failures.length === asked.length)
      throw new InputError(['No chunk could be aligned.', ...reasons].join('\n'))
    const notes = [
      invented > 0 && `Dropped ${counted(invented, 'span')} that the model gave but the text does not have.`,
      failures.length > 0 &&
        `Left without terms, because the model gave no usable answer: ${counted(failures.length, 'chunk')}. Building again asks only about those.`,
      ...reasons,
    ]
    return { matches, notes: notes.filter((note) => note !== false) }
  }
}
