import { InputError } from '../base/errors.ts'
import { formatCount } from '../base/format.ts'
import { fold, phraseKey, textOf, wordsOf } from '../base/words.ts'
import type { Chat } from '../models/chat.ts'
import { RejectedAnswer } from '../models/failures.ts'
import type { Dictionary } from './input/dictionary.ts'

/** How the entries with several candidates were settled. */
export interface ChoiceCounts {
  byModel: number
  byFrequency: number
  byOrder: number
}

export interface Choices {
  /** The one translation of each phrase, by its `phraseKey`. */
  translations: Map<string, string>
  counts: ChoiceCounts
}

export interface ChoiceOptions {
  /** The target side of the training split. No other split may sway a choice. */
  trainingTexts: readonly string[]
  language: string
  chat?: Chat
}

function wordList(text: string): string[] {
  const folded = fold(text)
  return wordsOf(folded).map((word) => textOf(folded, word))
}

/** Counts how often each candidate stands in the texts, in one pass. */
function frequenciesOf(
  candidates: readonly string[],
  texts: readonly string[],
): (candidate: string) => number {
  // Every beginning of a candidate is a key too, which tells the scan how far to read on.
  const counts = new Map<string, number>()
  for (const words of candidates.map(wordList))
    words.forEach((_, last) => counts.set(words.slice(0, last + 1).join(' '), 0))
  for (const text of counts.size > 0 ? texts : []) {
    const words = wordList(text)
    words.forEach((word, first) => {
      for (let run = word, next = first + 1; counts.has(run); run += ` ${words[next++] ?? ''}`) {
        counts.set(run, counts.get(run)! + 1)
      }
    })
  }
  return (candidate) => counts.get(wordList(candidate).join(' ')) ?? 0
}

/** Undefined if the model keeps answering with something that is not a candidate. */
async function askModel(
  chat: Chat,
  language: string,
  phrase: string,
  candidates: string[],
): Promise<string | undefined> {
  const prompt = `You are given JSON with an English noun "phrase" and "candidates" for its translation into ${language}. Answer with the best candidate, copied exactly, and nothing else.`
  const check = (answer: string): string => {
    const keys = [answer, answer.replace(/^[\s"'`]+|[\s"'`.]+$/g, '')].map(phraseKey)
    const chosen = candidates.find((candidate) => keys.includes(phraseKey(candidate)))
    if (chosen === undefined) throw new Error('it is not one of the candidates')
    return chosen
  }
  return chat
    .ask({ prompt, input: JSON.stringify({ phrase, candidates }), check })
    .catch((error: unknown) => {
      if (error instanceof RejectedAnswer) return undefined
      throw error
    })
}

/** A table without a header cannot say which of its columns is the English. The corpus can. */
function refuseReversed(dictionary: Dictionary, phraseKeys: ReadonlySet<string>, found: number): void {
  const reversed = new Set<string>()
  for (const [first] of dictionary.values()) if (phraseKeys.has(fold(first!))) reversed.add(fold(first!))
  if (reversed.size <= 3 * found + 1) return
  throw new InputError(
    `The dictionary seems to be the wrong way round: ${formatCount(reversed.size)} of the English phrases are among its translations, and ${formatCount(found)} among its entries. Put the English first, or give its columns the names "english" and "twi".`,
  )
}

/** Settles on one translation for each of the corpus's phrases that the dictionary has. */
export async function chooseTranslations(
  phraseKeys: ReadonlySet<string>,
  dictionary: Dictionary,
  { trainingTexts, language, chat }: ChoiceOptions,
): Promise<Choices> {
  const entries = [...dictionary].filter(([key]) => phraseKeys.has(key))
  refuseReversed(dictionary, phraseKeys, entries.length)
  const translations = new Map(entries.map(([key, candidates]) => [key, candidates[0]!]))
  const contested = entries.filter(([, candidates]) => candidates.length > 1)
  const frequencyOf = frequenciesOf(
    contested.flatMap(([, candidates]) => candidates),
    trainingTexts,
  )
  const answers = chat ? await Promise.all(contested.map((entry) => askModel(chat, language, ...entry))) : []
  const counts = { byModel: 0, byFrequency: 0, byOrder: 0 }
  contested.forEach(([key, candidates], index) => {
    const [best, second] = candidates.toSorted((one, other) => frequencyOf(other) - frequencyOf(one))
    translations.set(key, answers[index] ?? best!)
    counts[
      answers[index] ? 'byModel' : frequencyOf(best!) > frequencyOf(second!) ? 'byFrequency' : 'byOrder'
    ]++
  })
  return { translations, counts }
}
