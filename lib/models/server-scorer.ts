import { z } from 'zod'
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { requestJson } from './http.ts'
import type { Read, Scorer, ScorerOptions } from './likelihood.ts'
import type { Wait } from './waits.ts'

/** Apart from the translator's key, which is often a paid service's and must not go to other machines. */
const KEY_VARIABLE = 'HEXAPLA_SCORER_KEY'
const TIMEOUT_MS = 600_000
/** llama.cpp gives the likeliest tokens only. The last of these is more than any vocabulary. */
const LLAMA_LIST_LENGTHS = [40, 2000, 2_000_000]
/** vLLM's default for `--max-logprobs`. */
const VLLM_LIST_LENGTH = 20
const VLLM_CONCURRENCY = 16

type Call = <Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  body?: object,
) => Promise<z.output<Schema>>

const modelCard = z.object({
  id: z.string(),
  owned_by: z.string().optional(),
  max_model_len: z.int().nullish(),
})
const tokenList = z.object({ tokens: z.array(z.int()) })
const llamaSettings = z.object({
  total_slots: z.int(),
  default_generation_settings: z.object({ n_ctx: z.int() }),
})
const llamaCompletion = z.object({
  completion_probabilities: z
    .array(z.object({ top_logprobs: z.array(z.object({ id: z.int(), logprob: z.number().nullable() })) }))
    .default([]),
})
const vllmCompletion = z.object({
  choices: z.array(
    z.object({ logprobs: z.object({ top_logprobs: z.array(z.record(z.string(), z.number())) }) }),
  ),
})

/** One after another, so that each finds the one before it in the server's prefix cache. */
function inTurn(readNext: (read: Read) => Promise<Map<number, number>>): Scorer['read'] {
  return async (reads) => {
    const answers: Map<number, number>[] = []
    for (const read of reads) answers.push(await readNext(read))
    return answers
  }
}

async function llamaScorer(
  call: Call,
  { reusePrefix = true }: ScorerOptions,
): Promise<Omit<Scorer, 'close'>> {
  const settings = await call('/props', llamaSettings)
  return {
    runner: 'llama.cpp server',
    contextSize: settings.default_generation_settings.n_ctx - 1,
    concurrency: settings.total_slots,
    tokenize: async (content) =>
      (await call('/tokenize', tokenList, { content, add_special: true, parse_special: false })).tokens,
    read: inTurn(async ({ context, tokens }) => {
      const found = new Map<number, number>()
      for (const length of LLAMA_LIST_LENGTHS) {
        const reply = await call('/completion', llamaCompletion, {
          prompt: context,
          n_predict: 1,
          n_probs: length,
          post_sampling_probs: false,
          cache_prompt: reusePrefix,
          temperature: 0,
          // The list is withheld if the sampled token is half a character. A bias steers that token, not the list.
          logit_bias: tokens.map((token) => [token, 100]),
        })
        for (const { id, logprob } of reply.completion_probabilities[0]?.top_logprobs ?? []) {
          if (logprob !== null) found.set(id, logprob)
        }
        if (tokens.every((token) => found.has(token))) break
      }
      return found
    }),
  }
}

function vllmScorer(
  call: Call,
  { id: model, max_model_len }: z.infer<typeof modelCard>,
): Omit<Scorer, 'close'> {
  return {
    runner: 'vLLM server',
    contextSize: max_model_len ?? Infinity,
    concurrency: VLLM_CONCURRENCY,
    tokenize: async (prompt) =>
      (await call('/tokenize', tokenList, { model, prompt, add_special_tokens: true })).tokens,
    read: inTurn(async ({ context, tokens }) => {
      const found = new Map<number, number>()
      async function ask(fields: object): Promise<void> {
        const request = {
          model,
          prompt: context,
          max_tokens: 1,
          temperature: 0,
          return_tokens_as_token_ids: true,
        }
        const { choices } = await call('/v1/completions', vllmCompletion, { ...request, ...fields })
        for (const [name, log] of Object.entries(choices[0]?.logprobs.top_logprobs[0] ?? {})) {
          found.set(Number(name.replace('token_id:', '')), log)
        }
      }
      await ask({ logprobs: VLLM_LIST_LENGTH, logprob_token_ids: tokens })
      // Releases without `logprob_token_ids` ignore it, but give the raw probability of a token that is forced.
      for (const token of tokens)
        if (!found.has(token)) await ask({ logprobs: 1, allowed_token_ids: [token] })
      return found
    }),
  }
}

/** A model's name without the folder, hub prefix or extension that one server shows and another does not. */
export function bareModelName(name: string): string {
  return name.replace(/^.*[/\\]/, '').replace(/\.gguf$/i, '')
}

/** Connects to a llama.cpp or vLLM server, and refuses one that does not serve the named model. */
export async function openServerScorer(
  url: string,
  name: string,
  { wait, ...options }: ScorerOptions & { wait?: Wait } = {},
): Promise<Scorer> {
  const base = url.replace(/(\/v1)?\/*$/, '')
  const call: Call = async (path, schema, body) => {
    const reply = await requestJson(base + path, body, {
      keyVariable: KEY_VARIABLE,
      timeoutMs: TIMEOUT_MS,
      wait,
    })
    const parsed = schema.safeParse(reply)
    if (parsed.success) return parsed.data
    throw new InputError(`${base + path} gave an answer without "${parsed.error.issues[0]!.path.join('.')}".`)
  }
  const { data: cards } = await call('/v1/models', z.object({ data: z.array(modelCard) }))
  // Two owners' models may share a name, so an owner that was given must match.
  const card = cards.find(({ id }) => id === name.replace(/^hf:/, '') || bareModelName(id) === name)
  if (!card) {
    throw new InputError(
      `${base} serves ${listed(cards.map(({ id }) => id)) || 'no model'}, not ${name}. ` +
        'If it is the same model, name it so with --alias (llama.cpp) or --served-model-name (vLLM).',
    )
  }
  const close = async (): Promise<void> => {}
  if (card.owned_by === 'llamacpp') return { ...(await llamaScorer(call, options)), close }
  if (card.owned_by === 'vllm') return { ...vllmScorer(call, card), close }
  throw new InputError(`${base} is neither llama.cpp's server nor vLLM's, so it cannot score by likelihood.`)
}
