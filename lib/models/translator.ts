import pLimit from 'p-limit'
import { describeFile } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'
import { languageName } from '../base/languages.ts'
import { AnswerCache, answerCacheFolder, type ModelContext } from './cache.ts'
import { type Chat, openChat } from './chat.ts'
import { isHubName } from './endpoint.ts'
import { RejectedAnswer } from './failures.ts'
import { loadModel, locateModel } from './llama.ts'
import { localChat } from './local-chat.ts'
import { TRANSLATION_PROMPT, type TranslatorOptions } from './translator-options.ts'

export interface TranslationRequest {
  text: string
  /** Language codes. */
  from: string
  to: string
  /** A sentence for the prompt on where the text comes from. */
  note?: string
}

export interface Translator extends Pick<Chat, 'cache' | 'notes'> {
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
  /** Takes output in which the model repeats itself without end as it stands. */
  keepRunOn?: boolean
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
  const { prompt, concurrency = 4, keepRunOn } = settings
  const { ask, cache, notes } = openChat({
    ...settings,
    url,
    model,
    cacheFolder: answerCacheFolder(context.workspace),
    wait: context.wait,
    // A text goes in one request, however long, so the wait has to allow for a slow model on a long one.
    timeoutMsPerCharacter: 50,
  })
  return {
    concurrency,
    cache,
    notes,
    translate: (request) =>
      ask({
        prompt: promptOf(request, prompt),
        input: request.text,
        check: (text) => text.trim(),
        keepRunOn,
      }),
    close: async () => {},
  }
}

async function localTranslator(
  source: string,
  settings: TranslatorSettings,
  context: ModelContext,
): Promise<Translator> {
  const { threads, refresh, parameter, keepRunOn = false } = settings
  if (parameter?.length) throw new InputError('--parameter is for an endpoint, and this model runs here.')
  const path = await locateModel(source, context)
  const loaded = await loadModel(path, threads)
  const reply = localChat(loaded)
  const { xxh3 } = await describeFile(path)
  const cache = new AnswerCache(answerCacheFolder(context.workspace), refresh)

  function translate(request: TranslationRequest): Promise<string> {
    const prompt = promptOf(request, settings.prompt)
    return cache.answer([xxh3, prompt, request.text, keepRunOn], async () => {
      const { text, ranOn } = await reply(prompt, request.text)
      if (!ranOn || keepRunOn) return text.trim()
      throw new RejectedAnswer('ran-on', 'The translation grew to over four times the length of its source.')
    })
  }
  const oneAtATime = pLimit(1)
  return {
    concurrency: 1,
    cache,
    notes: () => cache.notes(),
    translate: (request) => oneAtATime(translate, request),
    close: loaded.close,
  }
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
