import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, messageOf } from '../base/errors.ts'
import { writeCached } from '../models/cache.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** Counts the tokens of each text, with the special tokens that the model adds. */
export type TokenCounter = (texts: string[]) => Promise<number[]>

const MODEL_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?$/
const DOWNLOAD_TIMEOUT_MS = 300_000
const ADVICE =
  'Give --tokenizer another model’s name, a tokenizer.json file, or "words" to count words instead.'

export const countWords: TokenCounter = async (texts) => texts.map((text) => text.match(/\S+/g)?.length ?? 0)

/** HF_ENDPOINT and HF_TOKEN mean what they do to Hugging Face's own clients. */
async function download(name: string): Promise<string> {
  const { HF_ENDPOINT: hub = 'https://huggingface.co', HF_TOKEN: token } = process.env
  try {
    const response = await fetch(`${hub}/${name}/resolve/main/tokenizer.json`, {
      headers: token ? { Authorization: `Bearer ${encodeURIComponent(token.trim())}` } : {},
      signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS),
    })
    if (!response.ok) throw new Error(`Hugging Face answered ${response.status}`)
    const json = await response.text()
    JSON.parse(json)
    return json
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error)
    throw new InputError(`The tokenizer of ${name} cannot be downloaded: ${cause}. ${ADVICE}`)
  }
}

/** `name` is a `tokenizer.json`, a folder with one, or a model on Hugging Face. */
export async function tokenizerFile(name: string, workspace: Workspace): Promise<string> {
  if (existsSync(join(name, 'tokenizer.json'))) return join(name, 'tokenizer.json')
  if (existsSync(name)) return name
  if (!MODEL_NAME.test(name) || name.endsWith('.json'))
    throw new InputError(`${name} does not exist. ${ADVICE}`)
  const cached = join(workspace.cache, 'tokenizers', name, 'tokenizer.json')
  if (!existsSync(cached)) await writeCached(cached, await download(name))
  return cached
}

export async function loadTokenizer(file: string): Promise<TokenCounter> {
  // The Rust library that Python calls too. The JavaScript port ignores byte fallback, which umT5 uses.
  const { Tokenizer } = await import('tokenizers')
  try {
    const tokenizer = Tokenizer.fromFile(file)
    tokenizer.disableTruncation()
    tokenizer.disablePadding()
    return async (texts) => (await tokenizer.encodeBatch(texts)).map((encoding) => encoding.getLength())
  } catch (error) {
    throw new InputError(`${file} is not a tokenizer.json that can be read: ${messageOf(error)}`)
  }
}
