import pLimit from 'p-limit'
import { InputError } from '../base/errors.ts'
import { RejectedAnswer } from './failures.ts'
import { DEFAULT_TIMEOUT_MS, RequestFailure, requestJson, type RequestOptions } from './http.ts'
import { type Completion, completionSchema, type Reply, replyOf } from './reply.ts'
import { ollamaContext, refuseIfTruncated } from './truncation.ts'

/** The only place that a key is read from. */
const KEY_VARIABLE = 'HEXAPLA_API_KEY'
/** After this many requests in a row have failed with 500, the fault is the server's and not theirs. */
const MAX_FAULTS = 3

const OVERFLOW =
  /context[ _-]?(size|length|window|limit)|maximum context|max_model_len|kv cache|(prompt|input) is too (long|large)|too many tokens/i
const FILTERED = /content[ _](filter|policy|management)/i

export interface EndpointOptions extends Pick<RequestOptions, 'timeoutMs' | 'backoffMs' | 'wait'> {
  /** The API's base, such as http://localhost:8080/v1. */
  url: string
  model: string
  /** Added to the time-out for each character of the input. */
  timeoutMsPerCharacter?: number
}

export interface CompletionRequest {
  prompt: string
  input: string
  /** Further fields of the request. One that is null is not sent. */
  parameters: Record<string, unknown>
}

/** An OpenAI-compatible endpoint, and what has been learnt of its ways. */
export class Completions {
  readonly address: string
  readonly #options: EndpointOptions
  readonly #inFlight = new Set<Promise<unknown>>()
  readonly #inTurn = pLimit(1)
  #crowded = false
  #refusesTemperature = false
  #faults = 0
  #contextSize?: number

  constructor(options: EndpointOptions) {
    this.#options = options
    this.address = `${options.url.replace(/(\/chat\/completions)?\/*$/, '')}/chat/completions`
  }

  /** What was changed to suit the server. */
  notes(): string[] {
    return [
      this.#crowded && 'The server’s context could not hold several requests, so it got one at a time.',
      this.#refusesTemperature &&
        `${this.#options.model} does not take a temperature of 0, so it ran at its own, and may answer otherwise another time.`,
    ].filter((note) => note !== false)
  }

  /** Throws RejectedAnswer where the trouble lies with this request alone. */
  async complete(request: CompletionRequest): Promise<Reply> {
    const { prompt, input, parameters } = request
    const completion = await this.#negotiate(request).catch((error: unknown) => {
      throw (error instanceof RequestFailure && this.#rejectionOf(error)) || error
    })
    this.#faults = 0
    const longer = {
      prompt,
      input: input + ' and so on'.repeat(8),
      parameters: { ...parameters, max_tokens: 1 },
    }
    await refuseIfTruncated(completion, {
      characters: prompt.length + input.length,
      contextSize: completion.system_fingerprint === 'fp_ollama' ? await this.#ollamaContext() : undefined,
      countLonger: async () => (await this.#negotiate(longer).catch(() => undefined))?.usage?.prompt_tokens,
    })
    return replyOf(completion, input)
  }

  #rejectionOf({ status, body, message }: RequestFailure): RejectedAnswer | undefined {
    if (status === 429) return undefined
    if (status === 413 || OVERFLOW.test(body)) return new RejectedAnswer('too-long', message)
    if (FILTERED.test(body)) return new RejectedAnswer('refused', message)
    return status === 500 && ++this.#faults < MAX_FAULTS ? new RejectedAnswer('aborted', message) : undefined
  }

  /** Asks again in another way where the server's error calls for one. */
  async #negotiate(request: CompletionRequest): Promise<Completion> {
    const [alone, greedy] = [
      this.#crowded,
      !this.#refusesTemperature && !('temperature' in request.parameters),
    ]
    const post = (): Promise<Completion> => this.#post(request, greedy ? { temperature: 0 } : {})
    try {
      return await (alone ? this.#inTurn(() => Promise.allSettled(this.#inFlight).then(post)) : post())
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error
      const { status = 0, body } = error
      // llama.cpp's slots share one context, and all fail when it is full.
      if (!alone && status >= 500 && OVERFLOW.test(body)) this.#crowded = true
      else if (greedy && [400, 422].includes(status) && /temperature/i.test(body))
        this.#refusesTemperature = true
      else throw error
      return this.#negotiate(request)
    }
  }

  async #post({ prompt, input, parameters }: CompletionRequest, defaults: object): Promise<Completion> {
    const {
      model,
      timeoutMs = DEFAULT_TIMEOUT_MS,
      timeoutMsPerCharacter = 0,
      backoffMs,
      wait,
    } = this.#options
    const messages = [
      { role: 'system', content: prompt },
      { role: 'user', content: input },
    ]
    const given = Object.entries(parameters).filter(([, value]) => value !== null)
    const answer = requestJson(
      this.address,
      { model, messages, ...defaults, ...Object.fromEntries(given) },
      {
        keyVariable: KEY_VARIABLE,
        timeoutMs: timeoutMs + timeoutMsPerCharacter * input.length,
        isLasting: (body) => OVERFLOW.test(body),
        backoffMs,
        wait,
      },
    )
    this.#inFlight.add(answer)
    const parsed = completionSchema.safeParse(await answer.finally(() => this.#inFlight.delete(answer)))
    if (!parsed.success) throw new InputError(`${this.address} did not answer with a chat completion.`)
    return parsed.data
  }

  /** A gateway before Ollama may not pass this request on, and then the counts of tokens must do. */
  async #ollamaContext(): Promise<number | undefined> {
    const url = this.address.replace(/(\/v1)?\/chat\/completions$/, '/api/ps')
    const options = { keyVariable: KEY_VARIABLE, isLasting: () => true }
    return (this.#contextSize ??= ollamaContext(
      await requestJson(url, undefined, options).catch(() => undefined),
      this.#options.model,
    ))
  }
}
