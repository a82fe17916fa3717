import pLimit from 'p-limit'
import { z } from 'zod'
import { InputError, messageOf } from '../base/errors.ts'
import { cachePath, readCached, writeCached } from './cache.ts'
import { DEFAULT_TIMEOUT_MS, requestJson, type RequestOptions } from './http.ts'

/** The only place that a key is read from. */
const KEY_VARIABLE = 'HEXAPLA_API_KEY'
const TRIES_FOR_A_GOOD_ANSWER = 3

export interface ChatOptions extends Omit<RequestOptions, 'keyVariable'> {
  /** The API's base, such as http://localhost:8080/v1. */
  url: string
  model: string
  /** Keeps apart the cached answers of different weights under one name. */
  version?: string
  /** Added to the time-out for each character of the input. */
  timeoutMsPerCharacter?: number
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
  /** Further fields of the request, such as `response_format`. */
  parameters?: Record<string, unknown>
  /** Takes an answer that ran into the length limit as it stands. */
  keepCutOff?: boolean
}

export interface Chat {
  ask<Answer>(question: Question<Answer>): Promise<Answer>
}

/** The server works, but the model kept giving answers that the caller's check refused. */
export class RejectedAnswer extends InputError {}

const completion = z.object({
  choices: z
    .array(
      z.object({
        message: z.object({ content: z.string().nullish() }),
        finish_reason: z.string().nullish(),
      }),
    )
    .min(1),
})

/** A client of any OpenAI-compatible endpoint. Once the server itself has failed, what is queued fails at once. */
export function openChat(options: ChatOptions): Chat {
  const { url, model, version, cacheFolder, concurrency = 4, timeoutMsPerCharacter = 0, ...retries } = options
  const address = `${url.replace(/(\/chat\/completions)?\/*$/, '')}/chat/completions`
  const limit = pLimit(concurrency)
  let failure: unknown

  async function complete(body: object, input: string): Promise<{ text: string; cutShort: boolean }> {
    if (failure) throw failure
    const timeoutMs = (retries.timeoutMs ?? DEFAULT_TIMEOUT_MS) + timeoutMsPerCharacter * input.length
    try {
      const reply = completion.safeParse(
        await requestJson(address, body, { ...retries, timeoutMs, keyVariable: KEY_VARIABLE }),
      )
      if (!reply.success) throw new InputError(`${address} did not answer with a chat completion.`)
      const { message, finish_reason: ending } = reply.data.choices[0]!
      return { text: message.content ?? '', cutShort: ending === 'length' }
    } catch (error) {
      failure = error
      throw error
    }
  }

  async function answer<Answer>(question: Question<Answer>): Promise<Answer> {
    const { prompt, input, check, parameters, keepCutOff } = question
    const messages = [
      { role: 'system', content: prompt },
      { role: 'user', content: input },
    ]
    const body = { model, messages, temperature: 0, ...parameters }
    const path = cachePath(cacheFolder, [body, version, Boolean(keepCutOff)])
    const cached = await readCached(path)
    let problem = ''
    for (let tried = cached === undefined ? 1 : 0; tried <= TRIES_FOR_A_GOOD_ANSWER; tried++) {
      const { text, cutShort } =
        tried === 0 ? { text: cached!, cutShort: false } : await complete(body, input)
      let checked: Answer
      try {
        if (cutShort && !keepCutOff) throw new Error('it was cut off at the length limit')
        checked = check(text)
      } catch (error) {
        problem = messageOf(error)
        continue
      }
      if (tried > 0) await writeCached(path, text)
      return checked
    }
    throw new RejectedAnswer(`${model} gave no usable answer in ${TRIES_FOR_A_GOOD_ANSWER} tries: ${problem}`)
  }

  return { ask: (question) => limit(() => answer(question)) }
}
