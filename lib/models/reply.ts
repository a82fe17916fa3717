import { z } from 'zod'
import { RejectedAnswer } from './failures.ts'

/** No language takes this many times the bytes or tokens of another. Past it, a model is repeating itself. */
export const MAX_GROWTH = 4

const REASONING_START = /^\s*(<(think|thinking|seed:think)>|\[THINK\]|<\|channel\|>analysis)/i
const REASONING_END = /<\/(think|thinking|seed:think)>|\[\/THINK\]|<\|channel\|>final<\|message\|>/gi
/** Servers name a natural end in several ways. */
const NATURAL_END = /^(stop|stop_sequence|eos|eos_token|end|end_turn|complete|completed|)$/i

const parts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((all) => all.map(({ type, text = '' }) => (type === 'text' ? text : '')).join(''))

export const completionSchema = z.object({
  choices: z
    .array(
      z.object({
        message: z
          .object({ content: z.string().or(parts).nullish(), refusal: z.string().nullish() })
          .nullish(),
        finish_reason: z.string().nullish(),
      }),
    )
    .min(1),
  usage: z
    .object({ prompt_tokens: z.number(), total_tokens: z.number().optional() })
    .optional()
    .catch(undefined),
  system_fingerprint: z.string().nullish(),
})

export type Completion = z.output<typeof completionSchema>

/**
 * The answer that follows a model's reasoning. The opening tag may be absent, since many chat templates put it in the
 * prompt. Tags that the input itself has belong to the answer.
 */
export function withoutReasoning(text: string, input: string): string {
  const quoted = input.match(REASONING_END)?.length ?? 0
  const end = [...text.matchAll(REASONING_END)].at(-1 - quoted)
  if (end) return text.slice(end.index + end[0].length)
  return REASONING_START.test(text) && !REASONING_START.test(input) ? '' : text
}

function isLooping(text: string, input: string): boolean {
  const isLong = Buffer.byteLength(text) > MAX_GROWTH * Buffer.byteLength(input)
  return isLong && text.split(text.slice(-30)).length > 3
}

/** What a model said. `ranOn` if it would never have stopped, which is its own doing, unlike a server's cap. */
export interface Reply {
  text: string
  ranOn: boolean
}

/** Throws RejectedAnswer unless the text is all that the model had to say. */
export function replyOf({ choices, usage }: Completion, input: string): Reply {
  const { message, finish_reason: ending } = choices[0]!
  const text = withoutReasoning(message?.content ?? '', input)
  if (message?.refusal)
    throw new RejectedAnswer('refused', `The refusal reads: ${message.refusal.slice(0, 200)}`)
  if (/filter|refus|safety/i.test(ending ?? ''))
    throw new RejectedAnswer('refused', `The server gave the reason "${ending}".`)
  if (ending === 'length') {
    if (isLooping(text, input)) return { text, ranOn: true }
    throw new RejectedAnswer(
      'cut',
      'The server stopped the reply at its limit. Raise its output cap or its context, or ask for more with --parameter max_tokens=N.',
    )
  }
  // When Ollama gives up on a reply, it names no reason and counts no tokens.
  if (!NATURAL_END.test(ending ?? '') || (ending === null && usage?.total_tokens === 0))
    throw new RejectedAnswer('aborted', `The server gave ${ending ? `the reason "${ending}"` : 'no reason'}.`)
  if (!text.trim()) throw new RejectedAnswer('empty', 'The reply was empty, or held only reasoning.')
  return { text, ranOn: false }
}
