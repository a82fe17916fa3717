import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { parse } from 'yaml'
import { InputError, messageOf } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { CARD_FILE } from '../dataset/manifest.ts'
import { readLines } from '../input/lines.ts'
import { mayRead } from '../workspace/readable.ts'

/** What an import keeps of the Hugging Face card that came with its files. */
export interface SourceCard {
  title?: string
  license?: string
  attribution?: string
  /** The card's prose, which may hold further terms. */
  body: string
}

interface Header {
  pretty_name?: unknown
  license?: unknown
  license_name?: unknown
  configs?: { config_name?: string }[]
}

const CREDIT_SECTION = /^#+ .*(?:attribution|citation|credit|acknowledg).*\n+((?:(?!#+ ).*\n?)+)/im
const MAX_CREDIT_LENGTH = 2000

async function readCard(path: string): Promise<[header: Header, body: string] | undefined> {
  if (!existsSync(path) || !mayRead(path)) return undefined
  const [, header, body] = /^\s*---\n(.*?)\n---(?:\n|$)(.*)/s.exec((await readLines(path)).join('\n')) ?? []
  try {
    return header === undefined ? undefined : [(parse(header) as Header | null) ?? {}, body!.trim()]
  } catch (error) {
    throw new InputError(`The header of ${path} is not valid YAML: ${messageOf(error)}`)
  }
}

/** A card has no field for it, so it is the line or section on credit, or else the dataset's own name. */
function attributionOf(body: string, title?: string): string | undefined {
  const credit = /^\W*Attribution:\W*? (.+)/im.exec(body)?.[1] ?? CREDIT_SECTION.exec(body)?.[1]
  const text = credit
    ?.replace(/^```.*$/gm, '')
    .replace(/\s+/g, ' ')
    .trim()
  if (text && text.length <= MAX_CREDIT_LENGTH && !/More Information Needed/i.test(text)) return text
  return title && `${title}; see its card`
}

/** The card in an input's folder, or one folder up, where a Hugging Face repository keeps it. */
export async function findSourceCard(input: string): Promise<SourceCard | undefined> {
  const path = resolve(input)
  const folder = statSync(path).isDirectory() ? path : dirname(path)
  const own = await readCard(join(folder, CARD_FILE))
  const card = own ?? (await readCard(join(dirname(folder), CARD_FILE)))
  if (!card) return undefined
  const [header, body] = card
  const configs = Array.isArray(header.configs)
    ? header.configs.map((config) => String(config?.config_name))
    : []
  if (!own && ![...configs, 'data'].includes(basename(folder))) return undefined
  if (own && folder === path && configs.length > 1 && !existsSync(join(folder, 'data')))
    throw new InputError(
      `${input} holds several subsets (${listed(configs)}). Import the folder or the files of one.`,
    )

  const title = header.pretty_name ? String(header.pretty_name) : /^# (.+)/m.exec(body)?.[1]
  const licenses = [header.license_name ?? header.license ?? []].flat().filter((name) => name !== 'unknown')
  return { title, license: licenses.join(', ') || undefined, attribution: attributionOf(body, title), body }
}
