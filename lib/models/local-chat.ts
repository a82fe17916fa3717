import { formatCount } from '../base/format.ts'
import { RejectedAnswer } from './failures.ts'
import type { ChatWrapper, LoadedModel } from './llama.ts'
import { MAX_GROWTH, type Reply, withoutReasoning } from './reply.ts'

/** Room for the chat template's own tokens. */
const TEMPLATE_TOKENS = 64
/** For a model that reasons, apart from its answer. Past this, it is made to answer. */
const THOUGHT_TOKENS = 4096

/**
 * The file's own template, with BOS only where that or the tokenizer asks for it, as in llama.cpp's server. Left to
 * itself, the library picks a look-alike of its own, which always starts with BOS.
 */
function templateOf({ library, model }: LoadedModel): ChatWrapper {
  const template = model.fileInfo.metadata.tokenizer.chat_template
  const lacksBos = template && model.tokens.shouldPrependBosToken && !template.includes('bos_token')
  return library.resolveChatWrapper(model, {
    type: 'jinjaTemplate',
    customWrapperSettings: {
      jinjaTemplate: { template: lacksBos ? `{{ bos_token }}${template}` : template },
    },
  })
}

/** Gives greedy replies of about their input's length, one at a time. */
export function localChat(loaded: LoadedModel): (prompt: string, input: string) => Promise<Reply> {
  const { library, model, sequenceFor } = loaded
  const chatWrapper = templateOf(loaded)
  const tooLong = (length: number): RejectedAnswer =>
    new RejectedAnswer(
      'too-long',
      `${formatCount(length)} tokens and their translation do not fit in the model’s ${formatCount(model.trainContextSize)}.`,
    )

  return async (systemPrompt, input) => {
    const length = model.tokenize(input).length
    const promptLength = model.tokenize(systemPrompt).length + length + TEMPLATE_TOKENS
    const room = model.trainContextSize - promptLength
    if (room < length) throw tooLong(length)
    const answerTokens = MAX_GROWTH * length + 32
    const thoughtTokens = chatWrapper.settings.segments?.thought ? Math.min(THOUGHT_TOKENS, room - length) : 0
    const maxTokens = Math.min(answerTokens + thoughtTokens, room)
    const contextSequence = await sequenceFor(promptLength + maxTokens)
    const session = new library.LlamaChatSession({ contextSequence, systemPrompt, chatWrapper })
    const overrun = new AbortController()
    let answered = 0
    const { responseText, stopReason } = await session
      .promptWithMeta(input, {
        maxTokens,
        budgets: { thoughtTokens },
        // On by default here, but not in servers. A translation must repeat what its source repeats.
        repeatPenalty: false,
        signal: overrun.signal,
        stopOnAbortSignal: true,
        onResponseChunk({ type, tokens }) {
          if (type !== 'segment') answered += tokens.length
          if (answered >= answerTokens) overrun.abort()
        },
      })
      .finally(() => session.dispose())
    if (stopReason === 'maxTokens' && maxTokens === room && !overrun.signal.aborted) throw tooLong(length)
    const text = withoutReasoning(responseText, input)
    if (!text.trim()) throw new RejectedAnswer('empty', 'The reply was empty, or held only reasoning.')
    return { text, ranOn: overrun.signal.aborted || stopReason === 'maxTokens' }
  }
}
