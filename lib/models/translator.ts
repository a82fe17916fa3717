import pLimit from 'p-limit'
import { describeFile } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'
import { formatCount } from '../base/format.ts'
import { languageName } from '../base/languages.ts'
import { answerCacheFolder, cachePath, type ModelContext, readCached, writeCached } from './cache.ts'
import { openChat, RejectedAnswer } from './chat.ts'
import { isHubName } from './endpoint.ts'
import { loadModel, locateModel } from './llama.ts'
import { TRANSLATION_PROMPT, type TranslatorOptions } from './translator-options.ts'

/** Room for the chat template's own tokens. */
const TEMPLATE_TOKENS = 64

export interface TranslationRequest {
  text: string
  /** Language codes. */
  from: string
  to: string
  /** A sentence for the prompt on where the text comes from. */
  note?: string
}

export interface Translator {
  concurrency: number
  /** Throws RejectedAnswer for a text that this system cannot translate. Any other error is fatal. */
  translate(request: TranslationRequest): Promise<string>
  close(): Promise<void>
}

export interface TranslatorSettings extends TranslatorOptions {
  prompt?: string
  /** Part of the cache's key, since a name may stand for different weights over time. */
  version?: string
  concurrency?: number
  threads?: number
  /** Takes output that ran into the length limit as it stands. */
  keepCutOff?: boolean
}

function promptOf({ from, to, note }: TranslationRequest, template = TRANSLATION_PROMPT): string {
  const prompt = template.replaceAll('{from}', languageName(from)).replaceAll('{to}', languageName(to))
  return note ? `${prompt}\n\n${note}` : prompt
}

function endpointTranslator(
  url: string,
  model: string,
  settings: TranslatorSettings,
  context: ModelContext,
): Translator {
  const { prompt, version, concurrency = 4, keepCutOff } = settings
  const cacheFolder = answerCacheFolder(context.workspace)
  // A text goes in one request, however long, so the wait has to allow for a slow model on a long one.
  const chat = openChat({ url, model, version, cacheFolder, concurrency, timeoutMsPerCharacter: 50 })
  return {
    concurrency,
    translate: (request) =>
      chat.ask({
        prompt: promptOf(request, prompt),
        input: request.text,
        check: (text) => text.trim(),
        keepCutOff,
      }),
    close: async () => {},
  }
}

async function localTranslator(
  source: string,
  settings: TranslatorSettings,
  context: ModelContext,
): Promise<Translator> {
  const path = await locateModel(source, context)
  const { library, model, sequenceFor, close } = await loadModel(path, settings.threads)
  const { xxh3 } = await describeFile(path)

  async function generate(systemPrompt: string, text: string): Promise<string> {
    const length = model.tokenize(text).length
    const promptLength = model.tokenize(systemPrompt).length + length + TEMPLATE_TOKENS
    const room = model.trainContextSize - promptLength
    if (room < length) {
      throw new RejectedAnswer(
        `${formatCount(length)} tokens and their translation do not fit in the model’s ${formatCount(model.trainContextSize)}.`,
      )
    }
    // Some languages take several times the tokens of others. Past that, the model is repeating itself.
    const maxTokens = Math.min(4 * length + 32, room)
    const session = new library.LlamaChatSession({
      contextSequence: await sequenceFor(promptLength + maxTokens),
      systemPrompt,
    })
    const { responseText, stopReason } = await session
      .promptWithMeta(text, { maxTokens })
      .finally(() => session.dispose())
    if (stopReason === 'maxTokens' && !settings.keepCutOff) {
      throw new RejectedAnswer('The translation ran on to over four times the length of its source.')
    }
    return responseText.trim()
  }

  async function translate(request: TranslationRequest): Promise<string> {
    const prompt = promptOf(request, settings.prompt)
    const file = cachePath(answerCacheFolder(context.workspace), [
      xxh3,
      prompt,
      request.text,
      Boolean(settings.keepCutOff),
    ])
    const cached = await readCached(file)
    if (cached !== undefined) return cached
    const translation = await generate(prompt, request.text)
    await writeCached(file, translation)
    return translation
  }
  const oneAtATime = pLimit(1)
  return { concurrency: 1, translate: (request) => oneAtATime(translate, request), close }
}

/** Opens an OpenAI-compatible endpoint or a local GGUF model. Both decode greedily, and cache what they give. */
export async function openTranslator(
  settings: TranslatorSettings,
  context: ModelContext,
): Promise<Translator> {
  const { translator: name, translatorUrl: url, translatorFile: file } = settings
  if (url && file) throw new InputError('Give the translator an endpoint or a file, not both.')
  if (url && name) return endpointTranslator(url, name, settings, context)
  if (file) return localTranslator(file, settings, context)
  if (name && isHubName(name)) return localTranslator(name, settings, context)
  throw new InputError(
    'Name the translation system: --translator NAME with --translator-url URL, or --translator hf:OWNER/REPOSITORY, or --translator-file FILE.',
  )
}
