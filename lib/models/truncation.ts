import { z } from 'zod'
import { formatCount } from '../base/format.ts'
import { RejectedAnswer } from './failures.ts'
import type { Completion } from './reply.ts'

/** The smallest default context of any server that cuts prompts. */
const MIN_DEFAULT_CONTEXT = 2048
/** A count under this is more likely a placeholder than a context's size. */
const MIN_CONTEXT = 128
/** Prose has at most five or six characters a token. */
const MAX_CHARACTERS_PER_TOKEN = 7

const ADVICE =
  'In Ollama, raise it with OLLAMA_CONTEXT_LENGTH when you start the server, or with num_ctx in the Modelfile.'

const loadedModels = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.int() })) })

/** The context that Ollama gave a model, from its answer to /api/ps. */
export function ollamaContext(answer: unknown, model: string): number | undefined {
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase())
  const { models = [] } = loadedModels.safeParse(answer).data ?? {}
  return models.find(({ name }) => names.includes(name.toLowerCase()))?.context_length
}

interface Evidence {
  characters: number
  contextSize?: number
  /** The tokens that the server counts for the same prompt with more text after it. */
  countLonger: () => Promise<number | undefined>
}

const isNear = (count: number, limit: number): boolean => Math.abs(count - limit) <= 4

/** Some releases of Ollama cut a prompt to the context, and others to half of it. */
function looksCut(count: number, { characters, contextSize = Infinity }: Evidence): boolean {
  const powerOfTwo = Math.max(MIN_DEFAULT_CONTEXT, 2 ** Math.round(Math.log2(count)))
  const isTooFew = count >= MIN_CONTEXT && count * MAX_CHARACTERS_PER_TOKEN < characters
  return isTooFew || isNear(count, powerOfTwo) || isNear(count, contextSize / 2)
}

/** Ollama drops the start of what does not fit, with no error. Only its counts of tokens show that. */
export async function refuseIfTruncated({ usage }: Completion, evidence: Evidence): Promise<void> {
  if (!usage) return
  const { prompt_tokens: count, total_tokens: total = count } = usage
  const { contextSize = Infinity, countLonger } = evidence
  if (count >= contextSize || (looksCut(count, evidence) && (await countLonger()) === count)) {
    throw new RejectedAnswer(
      'too-long',
      `The server cut the prompt to ${formatCount(count)} tokens, to fit its context. ${ADVICE}`,
    )
  }
  if (total > contextSize + 1) {
    throw new RejectedAnswer(
      'too-long',
      `The server dropped part of the prompt as the reply outgrew its context of ${formatCount(contextSize)} tokens. ${ADVICE}`,
    )
  }
}
