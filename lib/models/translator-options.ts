import { z } from 'zod'
import { endpointUrl } from './endpoint.ts'

/** `{from}` and `{to}` stand for the languages' names. */
export const TRANSLATION_PROMPT =
  'Translate the text from {from} into {to}. Keep its numbers, symbols and line breaks. ' +
  'Do not answer it, explain it or add to it: reply with the translation alone.'

/** For a text with a dictionary's terms in it. */
export const TERMS_NOTE =
  'Words in angle brackets are already translated. Use them as they stand, and translate the rest around them.'

export const concurrencyOption = z.int().min(1).max(256).default(4).meta({
  description: 'How many requests the endpoint gets at once',
  advanced: true,
})

/** These are set by Hexapla, or would change the shape of the answer. */
const RESERVED_PARAMETER = /^(model|messages|stream|n)\s*=/

/** A value that is not JSON is a word, unless it looks like JSON with a slip in it. */
function parseParameter(text: string): [name: string, value: unknown] | undefined {
  const [, name, value = ''] = /^([\w.-]+)\s*=\s*(.+)$/s.exec(text) ?? []
  if (!name) return undefined
  try {
    return [name, JSON.parse(value)]
  } catch {
    return /^([[{"]|-?\d*[.,]\d+$|(True|False|None)$)/.test(value) ? undefined : [name, value]
  }
}

/** The fields of a request, from values of `--parameter`. */
export function parametersOf(given: readonly string[] = []): Record<string, unknown> {
  return Object.fromEntries(given.map((text) => parseParameter(text)!))
}

/** How an endpoint is asked, for any task that asks one. */
export const requestOptions = {
  parameter: z
    .array(
      z
        .string()
        .trim()
        .refine(parseParameter, 'write NAME=VALUE, with a word or valid JSON as the value, as in top_p=0.9')
        .refine((text) => !RESERVED_PARAMETER.test(text), 'model, messages, stream and n cannot be set'),
    )
    .optional()
    .meta({
      label: 'Request parameters',
      description:
        'A field of each request to the endpoint, as in max_tokens=8000. The value null leaves one out',
      placeholder: 'NAME=VALUE',
      advanced: true,
    }),
  refresh: z.boolean().default(false).meta({
    description: 'Ask the model again, in place of taking its earlier answers from the cache',
    advanced: true,
  }),
}

/** The options that name a translation system, for any task that translates. */
export const translatorOptions = {
  translator: z.string().trim().min(1).optional().meta({
    description:
      'The translation system: the model’s name at the endpoint, or hf:OWNER/REPOSITORY:QUANTISATION to run it here',
    placeholder: 'NAME',
  }),
  translatorUrl: endpointUrl.optional().meta({
    label: 'Translator’s endpoint',
    description: 'An OpenAI-compatible endpoint. Its key, if any, is read from HEXAPLA_API_KEY',
    placeholder: 'URL',
  }),
  translatorFile: z.string().min(1).optional().meta({
    label: 'Translator’s GGUF file',
    description: 'A GGUF model to translate with on this machine',
    placeholder: 'FILE',
    path: 'read',
  }),
  ...requestOptions,
}

export type RequestSettings = Partial<z.output<z.ZodObject<typeof requestOptions>>>
export type TranslatorOptions = Partial<z.output<z.ZodObject<typeof translatorOptions>>>
