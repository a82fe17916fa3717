import pLimit from 'p-limit'
import { messageOf } from '../base/errors.ts'
import { AnswerCache } from './cache.ts'
import { Completions, type EndpointOptions } from './completions.ts'
import { RejectedAnswer } from './failures.ts'
import { parametersOf, type RequestSettings } from './translator-options.ts'

const TRIES_FOR_A_GOOD_ANSWER = 3

export interface ChatOptions extends EndpointOptions, RequestSettings {
  /** Keeps apart the cached answers of different weights under one name. */
  version?: string
  /** Usually `answerCacheFolder(workspace)`. */
  cacheFolder: string
  /** How many requests may be in flight. */
  concurrency?: number
}

export interface Question<Answer> {
  prompt: string
  input: string
  /** Turns the model's text into the answer. If it throws, the model is asked again, and nothing is cached. */
  check: (text: string) => Answer
  /** Takes an answer in which the model repeats itself without end as it stands. */
  keepRunOn?: boolean
}

export interface Chat {
  cache: AnswerCache
  /** Throws RejectedAnswer if this question got no usable answer. Any other error is fatal. */
  ask<Answer>(question: Question<Answer>): Promise<Answer>
  /** For the summary: what came from the cache, and what was changed to suit the server. */
  notes(): string[]
}

/** A client of any OpenAI-compatible endpoint. Once the server itself has failed, what is queued fails at once. */
export function openChat(options: ChatOptions): Chat {
  const { model, version, concurrency = 4 } = options
  const endpoint = new Completions(options)
  const cache = new AnswerCache(options.cacheFolder, options.refresh)
  const parameters = parametersOf(options.parameter)
  const limit = pLimit(concurrency)
  let failure: unknown

  async function usableText({ prompt, input, check, keepRunOn }: Question<unknown>): Promise<string> {
    for (let tried = 1; ; tried++) {
      if (failure) throw failure
      const { text, ranOn } = await endpoint
        .complete({ prompt, input, parameters })
        .catch((error: unknown) => {
          if (!(error instanceof RejectedAnswer)) failure = error
          throw error
        })
      if (ranOn && !keepRunOn) throw new RejectedAnswer('ran-on', `${model} kept repeating itself.`)
      try {
        check(text)
        return text
      } catch (error) {
        if (tried < TRIES_FOR_A_GOOD_ANSWER) continue
        throw new RejectedAnswer(
          'unusable',
          `${model} gave no usable answer in ${tried} tries: ${messageOf(error)}`,
        )
      }
    }
  }

  async function answer<Answer>(question: Question<Answer>): Promise<Answer> {
    const { prompt, input, check, keepRunOn = false } = question
    const key = [endpoint.address, model, version, parameters, prompt, input, keepRunOn]
    return check(await cache.answer(key, () => usableText(question)))
  }

  return {
    cache,
    ask: (question) => limit(() => answer(question)),
    notes: () => [...cache.notes(), ...endpoint.notes()],
  }
}
